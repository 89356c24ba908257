import pytest
from fixtures.room.table_client import http

import beiz

SHEET = "Contract,Factor,Vreni,=1+1,Ruedi\nAcorns,1,88,104,Match\nRoses,1,71+,71,40\nTotal,,9,9,9\n"


def imported(server, content, **options):
    return http.post(f"{server.url}/api/sheets/import", content=content, params=options)


def exported(server, file_type="csv", **changes):
    view = beiz.new_game("coiffeur", seed=1).view(None)
    body = {name: view[name] for name in ("game", "players", "rules", "standing")}
    body |= {"names": ["Vreni", "=1+1", "Käthi"]} | changes
    return http.post(f"{server.url}/api/sheets/export?format={file_type}", json=body)


def test_a_sheet_is_read_with_its_cuts_and_warnings(server):
    found = imported(server, SHEET.encode("utf-16")).json()
    assert found["names"] == ["Vreni", "=1+1", "Ruedi"]
    assert found["result"]["totals"] == [-1, -1, 2]
    assert found["cuts"] == {"roses": [0, 1]}
    assert found["warnings"][0]["detail"].startswith("Cell C4 says")


@pytest.mark.parametrize("file_type", ["csv", "xlsx"])
def test_an_export_comes_back_with_its_names(server, file_type):
    file = exported(server, file_type, evening={"id": "a"})
    found = imported(server, file.content).json()
    assert (found["names"], found["evening"]) == (["Vreni", "=1+1", "Käthi"], {"id": "a"})


def test_tens_and_rules_are_options(server):
    sheet = "Jass;Faktor;Wir;Ihr\nEicheln;1;9;Match\nRosen;2;7;12\n"
    assert imported(server, sheet).json()["warnings"][0]["params"]["offer"]["tens"] is True
    found = imported(server, sheet, tens=True, rule=["match_points=207", "match_bonus=5"]).json()
    assert found["result"]["totals"] == [23, 49]


def test_bad_requests_are_refused_with_their_cause(server):
    refusals = {
        "D2": imported(server, SHEET.replace("104", "lots")),
        "preset": imported(server, SHEET, preset="five"),
        "rounding": imported(server, SHEET, rule="rounding=up"),
        "5 MB": imported(server, b" " * 5_000_001),
        "names": exported(server, names=["Vreni"]),
        "cells": exported(server, standing={"cells": 3}),
    }
    for cause, answer in refusals.items():
        assert answer.status_code == 422
        assert cause in answer.json()["detail"]
