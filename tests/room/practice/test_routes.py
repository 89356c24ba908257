from dataclasses import replace

import pytest
from fixtures.coach.blunders import let_a_day_pass, plain_puzzle, table_with_blunder
from fixtures.room.player_client import Player
from fixtures.room.table_client import Table, http, until
from fixtures.room.table_states import seated
from sqlalchemy import func, select

from beiz.room.db.engines import open_engine, reading, writing
from beiz.room.db.schema import puzzles, reviewed_deals, reviews
from beiz.room.practice import puzzle_store
from beiz.room.practice.reviewing import seat_to_keep
from beiz.room.practice.schedule import Progress
from beiz.room.tables.model.log import Duplicate

pytestmark = pytest.mark.usefixtures("compiled_coach")


def keep(player, table, **body):
    return player.ask("POST", f"/api/me/reviews/{table.id}", **body)


def answer(player, puzzle, action):
    return player.ask("POST", f"/api/puzzles/{puzzle}/answers", action=action)


def due(player, game):
    return player.get("/api/puzzles")["games"][game]["due"]


@pytest.mark.parametrize(("game", "theme"), [("coiffeur", "leading"), ("ribs", "bidding")])
def test_a_mistake_comes_back_until_it_is_solved_on_two_days(server, game, theme):
    player, other = Player(server), Player(server)
    table, puzzle, blunder = table_with_blunder(player, game, theme)
    assert player.get("/api/puzzles")["unreviewed"] == [table.id]
    assert keep(other, table).status_code == 403
    assert other.get(f"/api/me/reviews/{table.id}")["seat"] is None
    assert keep(player, table, deal=1).status_code == 422
    kept = keep(player, table).json()
    assert keep(player, table, deal=0).json() == kept
    assert (kept["kept"], kept["deals"], kept["puzzles"]) == ([0], 1, len(due(player, game)))
    assert player.get("/api/puzzles")["unreviewed"] == []

    assert due(player, game)[0] == puzzle.id
    shown = player.get(f"/api/puzzles/{puzzle.id}")
    assert shown.pop("view") == puzzle.view()
    assert shown == {"id": puzzle.id, "game": game, "theme": theme, "difficulty": None}
    assert answer(player, puzzle.id, "play nothing").status_code == 422
    best = puzzle.choices[0].action
    for day in (
        [(blunder, 2), (best, 2)],
        [(best, 1), (best, 1)],
        [(best, 0)],
    ):
        assert puzzle.id in due(player, game)
        for number, (action, days_left) in enumerate(day):
            verdict = answer(player, puzzle.id, action).json()
            assert (verdict["is_right"], verdict["days_left"]) == (action == best, days_left)
            assert (verdict["counted"], verdict["origin"]["played"]) == (number == 0, blunder)
            assert puzzle.id not in due(player, game)
        let_a_day_pass(player)
    assert puzzle.id not in due(player, game)

    # The kept review is the one that anybody gets. Its losses leave out the moves of the record.
    (deal,) = player.get(f"/api/me/reviews/{table.id}")["decisions"]
    outline = http.post(f"{server.url}/api/reviews", json=table.ask("GET", "/record").json()).json()
    question = {"record": outline["deals"][0]["record"], "seat": puzzle.view()["seat"]}
    assert player.ask("POST", "/api/deals/decisions", **question).json() | {"deal": 0} == deal
    first = len(puzzle.position["deals"][0]["actions"])
    own = [each["loss"] for each in deal["decisions"] if each["move"] >= first]
    (step,) = player.get("/api/me/losses")["games"][game]["history"]
    assert sum(each["decisions"] for each in step["game"].values()) == len(own)
    lost = sum(each["decisions"] * each["loss"] for each in step["game"].values())
    assert lost == pytest.approx(sum(own), abs=0.005 * len(own))


def test_only_a_players_own_moves_count_and_nobody_else_gets_the_puzzles(server):
    player, other = Player(server), Player(server)
    table = player.table_with_bots(practice={"seed": 1})
    assert keep(player, table).json()["detail"] == "No deal of this game is finished yet."
    table.ask("PATCH", "/seats/me", 0, stand_in=True)
    until(lambda: table.state()["is_over"])
    assert keep(player, table).json()["puzzles"] == 0
    assert player.get(f"/api/me/reviews/{table.id}")["decisions"][0]["decisions"]
    assert player.get("/api/me/losses") == {"games": {}}

    puzzle = replace(plain_puzzle("ribs", "bidding")[0], id=(own := "0" * 16))
    with writing(engine := open_engine(server.db)) as connection:
        puzzle_store.add(connection, player.id, puzzle_store.Kept(puzzle, Progress()))
    assert player.get(f"/api/puzzles/{own}")["view"] == puzzle.view()
    assert other.ask("GET", f"/api/puzzles/{own}").status_code == 404
    assert answer(other, own, "pass").status_code == 404
    assert http.get(f"{server.url}/api/puzzles/{own}").status_code == 404

    exported = player.get("/api/me/export")["practice"]
    assert own in [each["id"] for each in exported["puzzles"]]
    assert [each["table_id"] for each in exported["reviews"]] == [table.id]
    assert player.ask("DELETE", "/api/me").is_success
    with reading(engine) as connection:
        for stored in reviews, reviewed_deals, puzzles:
            assert not connection.scalar(
                select(func.count()).where(stored.c.player_id == player.id)
            )
    engine.dispose()


def test_a_table_that_was_played_on_and_stopped_at_once_is_not_offered_for_ever(server):
    player, record = Player(server), plain_puzzle("ribs", "bidding")[0].position
    table = Table(server, practice={"record": record}, bots=dict.fromkeys([1, 2, 3], "book"))
    player.sit(table)
    table.turn()
    assert table.ask("POST", "/votes", 0, kind="stop").json()["is_over"]
    assert keep(player, table).json() == {"kept": [], "deals": 0, "puzzles": 0}
    assert player.get("/api/puzzles")["unreviewed"] == []


def test_a_game_whose_cards_others_get_is_not_kept_while_it_runs():
    state = seated().with_seat(0, player="vreni")
    shared = replace(state, setup=replace(state.setup, duplicate=Duplicate("daily", "2027-01-01")))
    over = replace(shared, progress=replace(shared.progress, stage="stopped"))
    assert [seat_to_keep(each, "vreni") for each in (state, shared, over)] == [0, None, 0]
    assert seat_to_keep(over, "ueli") is None


def test_anybody_may_try_a_shipped_puzzle_and_every_good_move_is_right(server):
    listed = http.get(f"{server.url}/api/puzzles").json()["games"]
    assert [len(game["set"]) for game in listed.values()] == [200, 200]
    puzzle, _ = plain_puzzle("ribs", "answers")
    for choice in puzzle.choices:
        url = f"{server.url}/api/puzzles/{puzzle.id}/answers"
        verdict = http.post(url, json={"action": choice.action}).json()
        assert (verdict["is_right"], verdict["days_left"]) == (choice.is_right, None)
    assert all(choice["reason"]["template"] for choice in verdict["hint"]["choices"])


def test_answers_count_toward_the_storage_of_a_client(start_server):
    player = Player(start_server(env={"BEIZ_STORAGE_PER_CLIENT": "20000"}))
    listed = player.get("/api/puzzles")["games"]["ribs"]["set"][:40]
    answers = (answer(player, each["id"], "pass") for each in listed)
    assert next(each for each in answers if not each.is_success).json()["code"] == "too-much-stored"
