import io

import httpx
import pytest
from fixtures.games.playing import from_standing, play_at_random
from fixtures.paths import FORMATS
from openpyxl import load_workbook

import beiz
from beiz.games.coiffeur.presets import PRESETS
from beiz.sheets.coiffeur.reading import read_sheet
from beiz.sheets.writing import write_sheet

NAMES = ["=1+1", "Total", "'@Rose", 'Sepp; "Gustav", 2']
OWN_ROWS = [
    {"id": "Total", "factor": 5, "contracts": ["roses", "bells"]},
    {"id": "slalom", "contracts": ["slalom-obenabe"]},
    {"id": "joker2", "contracts": ["misere"]},
    {"id": "joker1"},
]
NAMED_ROWS = [
    {"id": "oma", "name": "Oma's [Liebling]; x2", "factor": 3, "contracts": ["misere-undenufe"]},
    {"id": "roses", "name": "Total"},
    {"id": "bells", "name": "Total"},
    {"id": "gustav", "name": "Mery"},
    {"id": "joker1", "name": "=Wunsch"},
]
TIES = {
    "cells": {"acorns": [70, 70, 70], "bells": [0, 0, 157], "roses": [9, 9, 1]},
    "cuts": {"acorns": [2, 0, 1], "bells": [1, 0]},
    "sweeps": [{"row": "bells", "side": 0, "kind": "no-trick"}],
}


def export(game, file_type):
    view = game.view(None)
    names = NAMES[: game.sides]
    return write_sheet(game.name, game.players, view["rules"], view["standing"], names, file_type)


def games():
    for preset in PRESETS:
        yield play_at_random(beiz.new_game("coiffeur", preset=preset, seed=1), deals=9)
    yield play_at_random(beiz.new_game("coiffeur", rows=OWN_ROWS, match_points=207, seed=1))
    house = {"match_points": 300, "match_bonus": 50, "no_trick_penalty": 20, "rows": NAMED_ROWS}
    sweeps = [{"row": "oma", "side": 1, "kind": "no-trick"}]
    yield from_standing(
        "coiffeur", {"cells": {"oma": [300, 0]}, "sweeps": sweeps}, teams=True, **house
    )
    yield from_standing("coiffeur", TIES, match_points=157)


@pytest.mark.parametrize("file_type", ["csv", "xlsx"])
def test_an_export_comes_back_unchanged(file_type):
    for game in games():
        sheet = read_sheet(export(game, file_type))
        assert (sheet.names, sheet.remarks) == (NAMES[: game.sides], [])
        assert sheet.slate.rules == game.rules
        assert sorted(sheet.slate.sweeps) == sorted(game.standing.sweeps)
        assert sheet.slate.result() | {"sweeps": 0} == game.result() | {"sweeps": 0}


@pytest.mark.parametrize("file_type", ["csv", "xlsx"])
def test_scored_only_rows_and_the_evening_come_back(file_type):
    rows = [{"id": "baum", "name": "Tannenbaum", "contracts": []}, {"id": "x", "contracts": []}]
    rules, standing = {"preset": "teams", "rows": rows}, {"cells": {"baum": [9, 12], "x": [5, 8]}}
    evening = {"id": "a;b", "started": 1_800_000_000_000, "names": ["Käthi", "=1"], "ended": True}
    sheet = read_sheet(write_sheet("coiffeur", 4, rules, standing, ["A", "B"], file_type, evening))
    assert [row.to_json() for row in sheet.slate.rules.rows] == [
        row | {"factor": 1} for row in rows
    ]
    assert (sheet.slate.totals(), sheet.evening, sheet.remarks) == ([0, 1], evening, [])
    with pytest.raises(beiz.BeizError, match="4000"):
        write_sheet("coiffeur", 4, rules, standing, ["A", "B"], file_type, {"id": "x" * 4000})


@pytest.mark.parametrize("name", ["sheet-1-en.csv", "sheet-1-ja.csv", "sheet-1-de.xlsx"])
def test_an_export_of_the_first_release_opens(name):
    sheet = read_sheet((FORMATS / name).read_bytes())
    assert (sheet.names, sheet.remarks) == (NAMES[:3], [])
    assert sheet.slate.cells["Total"] == [207, 0, 64]
    assert sheet.slate.cut_orders() == {"slalom": [1, 0]}
    assert (sheet.slate.totals(), sheet.slate.rules.six_eleven) == ([7, -4, -3], True)


def test_a_name_is_never_a_formula():
    game = beiz.new_game("coiffeur")
    assert export(game, "csv").decode("utf-8-sig").startswith("Contract;Factor;'=1+1;")
    cell = load_workbook(io.BytesIO(export(game, "xlsx"))).active["C1"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_a_ribs_match_has_a_line_for_each_deal():
    game = from_standing("ribs", {"deals": [[12, 7, 0, 9]]})
    assert export(game, "csv").decode().splitlines()[1:] == ["1;12;7;0;9", "Games;1;0;0;0"]


def test_the_server_exports_and_imports(server):
    view = from_standing("coiffeur", TIES).view(None)
    body = {key: view[key] for key in ("game", "players", "rules", "standing")}
    with httpx.Client(base_url=f"{server.url}/api/sheets", trust_env=False, timeout=60) as api:
        file = api.post("/export?format=xlsx", json=body | {"names": NAMES[:3]})
        back = api.post("/import", content=file.content).json()
        refused = api.post("/import", content=b"Contract,A,B\nBells,999,\n")
    assert (back["names"], back["cuts"]) == (NAMES[:3], TIES["cuts"])
    assert back["result"]["totals"] == view["standing"]["totals"]
    assert (refused.status_code, refused.json()["params"]["cell"]) == (422, "B2")
