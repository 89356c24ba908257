from concurrent.futures import ThreadPoolExecutor

import pytest
from fixtures.room.club_client import ONE_ROW, TEAMS, THREE, Club, refusal, slate_of
from fixtures.web.slate_page import evening


@pytest.fixture
def club(lenient):
    return Club(lenient, "ABCDEFG")


def sizes(drawn):
    return [len(table["seats"]) for table in drawn["tables"]]


def test_seatings_come_from_the_house_rules_or_else_from_the_game(club):
    usual = club.tournament(seatings=None).get()
    assert ([it["players"] for it in usual["seatings"]], usual["rank_by"]) == ([4, 3], "places")
    club.do("PATCH", house_rules={"coiffeur": [THREE, TEAMS]})
    own = club.tournament(seatings=None).get()
    assert (own["fit"]["tables"], own["rank_by"]) == ([3, 4], "points")


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"seatings": [{"players": 4}, {"players": 3}], "rank_by": "points"}, "unlike-scores"),
        ({"seatings": [{"players": 4}, THREE], "rank_by": "points"}, "unlike-scores"),
        ({"seatings": [TEAMS, TEAMS]}, "bad-option"),
        ({"seatings": [{"players": 5}]}, "bad-option"),
        ({"seatings": [{"players": 4, "rules": {"seed": 1}}]}, "bad-option"),
        ({"game": "chess"}, "bad-option"),
        ({"date": "2027-02-30"}, "bad-field"),
        ({"drop": -1}, "bad-field"),
    ],
)
def test_a_tournament_that_cannot_be_played_is_refused(club, fields, code):
    body = {"name": "May", "date": "2027-05-01", "game": "coiffeur"} | fields
    assert refusal(club.ask("POST", "/tournaments", **body)) == (422, code)


def test_the_organiser_chooses_between_byes_and_bots(club):
    tournament = club.tournament(seatings=[TEAMS])
    asked = tournament.ask("POST", "/rounds")
    assert refusal(asked) == (422, "does-not-fit")
    assert asked.json()["params"] == {"players": 7, "byes": 3, "bots": 1}
    with_byes, with_bots = (tournament.do("POST", "/rounds", fill=it) for it in ("byes", "bots"))
    assert (sizes(with_byes), len(with_byes["byes"])) == ([4], 3)
    assert [seat for table in with_bots["tables"] for seat in table["seats"]].count(None) == 1


def test_late_arrivals_and_early_leavers_miss_their_rounds(club):
    tournament = club.tournament(members=[club.ids[name] for name in "ABC"])
    tournament.seat("ABC")[0].type_in(30, 20, 10)
    tournament.do("PATCH", arrive=club.add("Guest", guest=True), leave=[club.ids["A"]])
    [table] = tournament.do("POST", "/rounds")["tables"]
    tournament.table(table["id"]).type_in(5, 5, 5)
    assert tournament.rows("name", "rank", "total", "rounds") == [
        ("A", 1, 30, [30, None]),
        ("B", 2, 25, [20, 5]),
        ("C", 3, 15, [10, 5]),
        ("Guest", 4, 5, [None, 5]),
    ]


def test_fixed_pairs_sit_opposite_each_other(club):
    pair = [club.ids["A"], club.ids["G"]]
    tournament = club.tournament(pairs=[pair])
    for _ in range(2):
        seats = tournament.do("POST", "/rounds")["tables"][0]["seats"]
        assert set(pair) in ({*seats[::2]}, {*seats[1::2]})
    assert refusal(tournament.ask("PATCH", seatings=[THREE])) == (422, "no-partners")
    assert refusal(tournament.ask("PATCH", pairs=[pair, pair])) == (422, "named-twice")


def test_of_two_organisers_who_draw_at_once_one_wins_and_the_other_is_told(club):
    tournament, organisers = club.tournament(), [club.organiser, club.second_organiser()]
    with ThreadPoolExecutor() as threads:
        answers = threads.map(
            lambda by: tournament.ask("POST", "/rounds", by, number=1), organisers
        )
    won, lost = sorted(answers, key=lambda answer: answer.status_code)
    assert refusal(lost) == (409, "drawn")
    assert lost.json()["params"] == {"name": won.json()["by"], "number": 1}
    assert tournament.get()["rounds"] == [won.json()]


def test_reseating_makes_all_its_changes_or_none(club):
    tournament = club.tournament()
    four, three = tournament.seat("ABCD", "EFG")
    club.add("H")

    def reseat(*wanted, **fields):
        tables = [
            {"id": it and it.id, "seats": [*map(club.ids.get, names)]} for it, names in wanted
        ]
        return tournament.ask("PATCH", "/rounds/1", tables=tables, **fields)

    before = tournament.get()["rounds"]
    assert refusal(reseat((four, "ABCE"))) == (422, "named-twice")
    assert refusal(reseat((four, "ABCDH"))) == (422, "no-seating")
    assert refusal(reseat((None, "???"))) == (422, "only-bots")
    assert refusal(reseat((three, "EFGH"), revision=7)) == (409, "stale")
    assert tournament.get()["rounds"] == before
    assert sizes(reseat((three, "EFGH"), revision=before[0]["revision"]).json()) == [4, 4]
    assert club.ids["H"] in tournament.get()["members"]
    moved = reseat((four, ""), (None, "ABC")).json()
    assert ([it["number"] for it in moved["tables"]], moved["byes"]) == ([2, 3], [club.ids["D"]])
    three.type_in(90, 80)
    assert refusal(reseat((three, "EFG"))) == (409, "has-result")
    assert reseat((three, "DFGH")).json()["tables"][0]["corrected"]
    assert tournament.rows("name", "total")[:2] == [("D", 90), ("G", 90)]


def test_only_the_last_round_can_be_withdrawn_and_only_without_results(club):
    tournament = club.tournament()
    first, _ = tournament.seat("ABCD", "EFG")
    first.type_in(90, 80)
    tournament.do("POST", "/rounds")
    assert refusal(tournament.ask("DELETE", "/rounds/1")) == (409, "not-last")
    tournament.do("DELETE", "/rounds/2")
    assert refusal(tournament.ask("DELETE", "/rounds/1")) == (409, "has-result")
    tournament.do("PATCH", finished=True)
    assert refusal(tournament.ask("POST", "/rounds")) == (409, "finished")


def test_kept_evenings_become_rounds_and_are_added_once(club):
    def game(names, **fields):
        return {"members": [club.ids[name] for name in names], **fields}

    def add(*games):
        return tournament.ask("POST", "/games", games=games)

    tournament = club.tournament(members=[])
    kept = game("ABCD", evening=slate_of(90, 80))
    sheet = game("EFG", rules=ONE_ROW, totals=[3, 2, 1])
    assert add(kept, sheet, game("AEF", evening=slate_of(7, 8, 9, players=3))).status_code == 201
    before = tournament.rows("name", "rounds")
    assert before[:2] == [("A", [90, 7]), ("C", [90, None])]
    assert before[4:] == [("F", [2, 9]), ("E", [3, 8]), ("G", [1, None])]
    new = game("BCD", rules=ONE_ROW, totals=[1, 2, 3])
    assert refusal(add(new, kept)) == refusal(add(sheet)) == (409, "added-already")
    assert refusal(add(new, game("ABC", totals=[1, 0, -1]))) == (422, "unlike-scores")
    assert refusal(add(game("ABCD", evening=slate_of(90)))) == (422, "unfinished")
    ribs = evening("ribs", 4, [{"kind": "end"}])
    assert refusal(add(game("ABCD", evening=ribs))) == (422, "other-game")
    assert tournament.rows("name", "rounds") == before


def test_correcting_an_earlier_rounds_seats_does_not_tick_anybody(club):
    tournament = club.tournament(members=[club.ids[name] for name in "ABC"])
    [table], _ = tournament.seat("ABC"), tournament.seat("ABC")
    seats = [club.ids[name] for name in "ABD"]
    tournament.do("PATCH", "/rounds/1", tables=[{"id": table.id, "seats": seats}])
    assert tournament.get()["members"] == [club.ids[name] for name in "ABC"]
    assert tournament.rows("name") == [(name,) for name in "ABCD"]
