import csv
import io
import json

import pytest
from fixtures.room.club_client import SEASON, Club, refusal
from fixtures.room.table_client import hear
from openpyxl import load_workbook
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

FORMULA = '=HYPERLINK("x";1)'


@pytest.fixture
def club(lenient):
    return Club(lenient, "ABC")


def hold(club, order, date, **fields):
    """A tournament of one table, whose players finish in this order."""
    members = [club.ids[name] for name in order]
    tournament = club.tournament(date=date, members=members, **fields)
    tournament.seat(order)[0].type_in(3, 2, 1)
    return tournament


def test_places_compare_tables_of_three_and_four(lenient):
    seatings = [{"players": 4}, {"players": 3}]
    tournament = Club(lenient, "ABCDEFG").tournament(seatings=seatings, rank_by="places", drop=1)
    four, three = tournament.seat("ABCD", "EFG")
    four.type_in(400, 400)
    three.type_in(-3, 5, -2)
    tournament.seat("AECG", "BDF")[0].type_in(1, 2)
    assert tournament.get("/ranking")["waiting"] == 1
    assert tournament.rows("name", "rank", "total", "rounds", "dropped") == [
        ("G", 1, 100, [50, 100], [1]),
        ("E", 2, 100, [0, 100], [1]),
        ("F", 3, 100, [100, None], [2]),
        ("A", 4, 50, [50, 0], [2]),
        ("C", 4, 50, [50, 0], [2]),
        ("B", 6, 50, [50, None], [2]),
        ("D", 6, 50, [50, None], [2]),
    ]


def test_a_season_counts_the_best_few_and_a_weighted_final_between_its_dates(club):
    club.add("G", guest=True)
    hold(club, "CBA", "2026-12-31")
    first = hold(club, "ABC", "2027-01-01")
    hold(club, "GBA", "2027-06-01")
    club.tournament(date="2027-07-01")
    hold(club, "CAB", "2027-12-31", weight=1.5, final=True)
    season = club.season(best=1)
    assert season.rows("name", "rank", "total", "course", "ranks") == [
        ("C", 1, 52.5, [15, 15, 52.5], [3, 3, 1]),
        ("A", 2, 52, [25, 25, 52], [1, 1, 2]),
        ("B", 3, 40.5, [18, 18, 40.5], [2, 2, 3]),
    ]
    assert season.rows("results")[1][0][1] == {"rank": 3, "points": 15, "counts": False}
    first.do("DELETE")
    season.do("PATCH", guests=True, best=None)
    assert season.rows("name", "total") == [("A", 42), ("B", 40.5), ("C", 37.5), ("G", 25)]
    assert refusal(season.ask("PATCH", to="2026-01-01")) == (422, "bad-dates")
    assert refusal(club.ask("POST", "/seasons", **SEASON | {"points": []})) == (422, "bad-field")


def test_names_stay_text_in_an_export(club):
    tournament = hold(club, "ABC", "2027-01-01", name="+Cup")
    for name, new in {"A": FORMULA, "B": "007"}.items():
        club.do("PATCH", f"/members/{club.ids[name]}", name=new)
    text = tournament.ask("GET", "/ranking/export?language=de").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text), delimiter=";"))[:2] == [
        ["Rang", "Name", "Total", "Passe 1"],
        ["1", f"'{FORMULA}", "3", "3"],
    ]
    data = club.season().ask("GET", "/ranking/export?format=xlsx").content
    tab = load_workbook(io.BytesIO(data)).active
    assert list(tab.values)[:3] == [
        ("Rank", "Name", "Total", "+Cup (2027-01-01)"),
        (1, FORMULA, 25, 25),
        (2, "007", 18, 18),
    ]
    assert tab["B2"].data_type == "s"


def test_a_follower_hears_of_each_change_and_of_the_end(club):
    tournament = club.tournament()
    url = f"{club.server.url.replace('http', 'ws')}{tournament.path}/events"
    with connect(url, proxy=None, open_timeout=None) as socket:
        socket.send(json.dumps({"token": club.organiser.token}))
        assert hear(socket, lambda message: True) == {"revision": club.get()["revision"]}
        revision = tournament.do("PATCH", drop=1)["revision"]
        assert hear(socket, lambda message: True) == {"revision": revision}
        club.do("DELETE")
        with pytest.raises(ConnectionClosed, match="4404"):
            hear(socket, lambda message: False)
