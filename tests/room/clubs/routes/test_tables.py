import pytest
from fixtures.room.club_client import TEAMS, Club, ask, refusal, slate_of
from fixtures.room.table_client import Table
from fixtures.web.slate_page import cell, evening


@pytest.fixture
def club(lenient):
    return Club(lenient)


@pytest.fixture
def table(club):
    return club.tournament().seat("ABCD")[0]


def verdict(table):
    shown = table.get()
    return shown["totals"], shown["corrected"], shown["disputed"], len(shown["reports"])


def history(player):
    return [game["totals"] for game in player.get("/api/me/games")["games"]]


def online_table(table, *phones):
    """The online table, with a token for each of these players' seats."""
    online = object.__new__(Table)
    online.server, online.tokens = table.organiser.server, {None: None}
    for phone in phones:
        taken = table.do("POST", "/seat", phone)
        online.id, online.tokens[taken["seat"]] = taken["table"], phone.token
    return online


def test_a_correction_is_there_for_everybody_to_see(club, table):
    table.type_in(90, 80)
    table.type_in(90, 80)
    table.type_in(80, 90, by=club.second_organiser(), note="Swapped")
    table.tournament.do("PATCH", shared=True)
    ranking = ask(club.server, None, "GET", f"{table.tournament.path}/ranking").json()
    assert table.tournament.rows("name", "total", "corrected")[0] == ("B", 90, [1])
    [correction] = ranking["corrections"]
    assert [(it["by"], it["totals"], it["note"], it["counts"]) for it in correction["reports"]] == [
        ("Secretary", [90, 80], None, False),
        ("Treasurer", [80, 90], "Swapped", True),
    ]


def test_totals_need_one_number_a_side_and_do_not_overwrite_what_was_not_seen(table):
    assert refusal(table.ask("PUT", "/result", totals=[1, 2, 3, 4])) == (422, "bad-totals")
    table.report(slate_of(90, 80))
    assert refusal(table.ask("PUT", "/result", totals=[1, 2], seen=0)) == (409, "stale")
    table.type_in(90, 80, seen=0)
    assert verdict(table) == ([90, 80], False, False, 2)


def test_a_result_that_is_taken_away_leaves_ranking_and_history(club, table):
    phone = club.phone_of("A")
    table.type_in(90, 80)
    table.type_in()
    assert (table.tournament.rows("rounds"), history(phone)) == ([([None],)] * 4, [])


def test_the_card_gives_names_and_rules_and_the_server_scores_the_slate(club, table):
    shown = ask(club.server, table.card, "GET", table.path).json()
    assert (shown["names"], shown["rules"]) == ([*"ABCD"], slate_of()["rules"])
    first = slate_of(90, 80, totals=[999, 0])
    corrected = slate_of(entries=[*first["entries"], cell("obenabe", 1, 257, "match")])
    for slate in (first, first, corrected, first, corrected):
        assert table.report(slate).status_code == 200
    assert verdict(table) == ([90, 257], True, False, 2)
    kept = table.get("/reports/2")
    assert (kept["names"], kept["entries"]) == ([*"ABCD"], corrected["entries"])


def test_a_slate_that_cannot_count_is_refused(table):
    assert refusal(table.report(slate_of(90))) == (422, "unfinished")
    assert refusal(table.report(slate_of(90, 158))) == (422, "bad-option")
    assert refusal(table.report(evening(players=4, entries=[{"kind": "end"}]))) == (
        422,
        "other-rules",
    )
    assert refusal(table.report(slate_of(90, 80, names=[*"ACBD"]))) == (409, "other-seats")
    assert verdict(table) == (None, False, False, 0)


def test_a_slate_is_read_by_its_names_if_people_sat_otherwise(table):
    table.report(slate_of(90, 80, names=["b", "A", "D", "Somebody else"]))
    assert table.get()["totals"] == [80, 90]


def test_a_slate_that_disagrees_with_typed_totals_is_kept_and_counted_nowhere(club, table):
    phone = club.phone_of("A")
    table.type_in(90, 80)
    table.report(slate_of(91, 80))
    assert (verdict(table), history(phone)) == (([90, 80], False, True, 2), [[90, 80]])
    table.type_in(91, 80)
    assert (verdict(table), history(phone)) == (([91, 80], True, False, 3), [[91, 80]])


def test_an_online_game_reports_itself_and_can_be_corrected(lenient):
    club = Club(lenient, "AB")
    [table] = club.tournament(seatings=[TEAMS]).seat("A?B?", fill="bots")
    early = club.phone_of("A")
    assert refusal(table.ask("POST", "/seat", early)) == (409, "not-online")
    opened = [table.do("PUT", "/online", pace=0, level="book")["online"] for _ in range(2)]
    assert refusal(table.ask("POST", "/seat")) == (403, "no-seat")
    assert refusal(table.tournament.ask("DELETE", "/rounds/1")) == (409, "playing")
    online = online_table(table, early, club.phone_of("B"))
    assert opened == [online.id] * 2
    assert [seat["name"] for seat in online.state()["table"]["seats"]] == ["A", None, "B", None]
    totals = online.finish()["result"]["totals"]
    assert verdict(table) == (totals, False, False, 1)
    assert table.tournament.rows("total") == [(totals[0],)] * 2
    table.type_in(-1, -2)
    assert (history(early), table.tournament.rows("total")) == ([[-1, -2]], [(-1,)] * 2)
    table.type_in()
    assert (history(early), table.tournament.rows("total")) == ([totals], [(0,)] * 2)


@pytest.mark.parametrize("gives_up", [False, True])
def test_an_online_game_that_ends_after_typed_totals_does_not_count(lenient, gives_up):
    club = Club(lenient, "A")
    [table] = club.tournament(seatings=[TEAMS]).seat("A???", fill="bots")
    table.do("PUT", "/online", pace=0, level="book")
    phone = club.phone_of("A")
    online = online_table(table, phone)
    table.type_in(-1, -2)
    if gives_up:
        table.do("DELETE", "/online")
    totals = online.finish()["result"]["totals"]
    assert verdict(table) == ([-1, -2], False, not gives_up, 1 if gives_up else 2)
    assert sorted(history(phone)) == ([[-1, -2], totals] if gives_up else [[-1, -2]])


def test_a_new_phone_takes_the_seat_from_a_lost_one(club, table):
    lost = club.phone_of("A")
    table.do("PUT", "/online")
    online = online_table(table, club.phone_of("A"))
    assert (online.state(0)["seat"], online.state(lost.token)["seat"]) == (0, None)


def test_an_online_game_that_is_stopped_before_any_deal_can_be_opened_anew(lenient):
    club = Club(lenient, "A")
    [table] = club.tournament(seatings=[TEAMS]).seat("A???", fill="bots")
    table.do("PUT", "/online", pace=0, level="book")
    online = online_table(table, club.phone_of("A"))
    assert online.ask("POST", "/votes", 0, kind="stop").is_success
    assert verdict(table) == (None, False, False, 0)
    assert table.do("PUT", "/online", level="book")["online"] != online.id


def test_house_rules_reach_a_table_with_real_cards(club):
    rows = [{"id": "tanne", "name": "Tannenbaum", "factor": 2, "contracts": []}]
    rules = {"rows": rows, "rounding": "tens-nearest", "match_points": 157}
    rules |= {"match_bonus": 50, "no_trick_penalty": 20}
    [table] = club.tournament(seatings=[{"players": 4, "rules": rules}]).seat("ABCD")
    assert refusal(table.ask("PUT", "/online")) == (422, "bad-option")
    cells = [cell("tanne", 0, 157, "match"), cell("tanne", 1, 0, "no-trick")]
    slate = slate_of(entries=cells)
    assert table.report(slate | {"rules": table.get()["rules"]}).status_code == 200
    assert table.get()["totals"] == [16 * 2 + 50, -20]
