"""A slow game: its clock, its votes, forced moves, and what a player has yet to see."""

import asyncio
import time
from dataclasses import replace
from functools import partial

import pytest
from fixtures.room.table_client import Table, http
from fixtures.room.table_states import any_move, played_until, present, running_room, seated, until
from sqlalchemy import text

from beiz.room.http.errors import ApiError
from beiz.room.settings import DAY, Settings
from beiz.room.tables import scheduler
from beiz.room.tables.changes import attending, hosting, playing, seating, voting
from beiz.room.tables.retention import delete_expired
from beiz.room.tables.store import queries

SLOW = {"clock": DAY, "stand_ins": False}


def waited(state, seconds):
    return replace(state, progress=replace(state.progress, ready_at=time.time() - seconds))


def propose(state, by, kind):
    return voting.propose(state, by, kind, None, present(by), Settings())


def moved(state):
    action = state.game.legal_actions()[0]
    return playing.person_moves(state, state.progress.to_act, action, state.progress.version)


@pytest.mark.parametrize(
    ("fields", "is_slow"),
    [
        ({}, False),
        ({"clock": 3600}, False),
        ({"clock": 3601}, True),
        ({"clock": 3600, "stand_ins": False}, True),
        ({"clock": 60, "stand_ins": False}, False),
        ({"stand_ins": False}, True),
        ({"stand_ins": False, "slow": False}, False),
        ({"slow": True}, True),
    ],
)
def test_what_makes_a_new_table_slow(server, fields, is_slow):
    assert Table(server, **fields).state()["table"]["slow"] is is_slow


def test_a_clock_runs_out_once_after_a_restart_with_nobody_there_and_two_nodes(
    postgres, monkeypatch
):
    monkeypatch.setattr(scheduler, "TAKE_OVER_SECONDS", 0)
    url = postgres.new_database()
    overdue, running = (waited(seated(policy=SLOW), age) for age in (5 * DAY, DAY - 1000))

    async def check():
        async with running_room(url) as one, running_room(url) as two:
            for state in (overdue, running):  # stored as by an earlier server, and in no memory
                await one.database.write(partial(queries.add, state=state, creator="someone"))

            def moves():
                counters = (room.metrics.registry for room in (one, two))
                return sum(counter.get_sample_value("beiz_moves_total") for counter in counters)

            await until(moves)
            for room in (one, two):
                await room.tables.load_overdue()
                state = (await room.tables.find(overdue.id)).state
                assert [move.reason for move in state.history.assistance.bot_moves] == ["clock"]
                assert state.next_task.at > time.time() + DAY - 600
            assert moves() == 1
            table = await two.tables.find(running.id)
            assert 0 < table._shared_part()["clock_left"] <= 1000

    asyncio.run(check())


def test_no_request_of_one_player_buys_them_time():
    state = waited(any_move(any_move(seated("coiffeur", policy=SLOW))), 1000)
    due, seat = state.server_move.at, state.progress.to_act
    asked = propose(state, state.history.moves[0][0], "take-back")
    assert asked.server_move.at == due
    assert voting.answer(asked, 1, seat, agree=False).server_move.at == due
    assert seating.take_seat_back(seating.ask_for_stand_in(state, seat), seat).server_move.at == due
    assert attending.attend(state, present()).server_move.at == due
    assert propose(state, seat, "pause").server_move.at == due
    assert playing.bot_moves(asked, seat, state.game.legal_actions()[0], "book").votes.open is None


@pytest.mark.parametrize(("clock", "days", "stage"), [(DAY, 1, "playing"), (None, 14, "stopped")])
def test_a_vote_waits_for_days_and_silence_stops_only_a_game_without_a_clock(clock, days, stage):
    asked = propose(seated(policy={"slow": True, "clock": clock}), 0, "stop")
    assert asked.votes.open.waiting == (1, 2, 3)
    assert round((asked.votes.open.lapses_at - time.time()) / DAY) == days
    assert voting.time_out(asked).progress.stage == stage


def test_the_host_speeds_a_slow_game_up_only_when_everybody_is_there():
    state = seated(policy=SLOW)
    for faster in ({"clock": 5}, {"clock": 7200}, {"clock": None, "slow": False}):
        with pytest.raises(ApiError, match="Player 3 is offline"):
            hosting.change_policy(state, faster, present(0, 1, 2))
    assert not hosting.change_policy(state, {"clock": 5}, present(0, 1, 2, 3)).policy.slow
    for slower in ({"clock": None}, {"clock": 2 * DAY}, {"aids": False}):
        assert hosting.change_policy(state, slower, present(0)).policy.slow


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_forced_move_is_made_on_request_is_no_help_and_a_take_back_passes_it(database_url):
    def has_chosen_before(state):
        return state.is_forced and state.history.moves_back_to(state.progress.to_act)

    async def check():
        async with running_room(database_url) as room:
            table = await room.tables.create(seated("coiffeur", policy=SLOW), "someone")
            while not has_chosen_before(table.state):
                await table.change(any_move)
            before = table.state
            seat = before.progress.to_act
            assert before.next_task.kind == "clock"
            await table.change(lambda state: state.with_seat(seat, forced_moves=True))
            await until(lambda: table.state.next_task.kind == "clock")
            stored = await room.database.read(partial(queries.load, table=before.id))
            for state in (table.state, stored):
                assert state.history.moves[len(before.history.moves)][0] is None
                assert state.help_used(seat) == ()
                undone = playing.take_back(state, seat)
                assert undone.history.played < before.history.played
                assert undone.progress.to_act == seat

    asyncio.run(check())


def test_no_forced_move_is_made_where_there_is_a_choice_or_a_pause():
    state = seated("coiffeur", players=4, policy={"slow": True})
    for seat in range(4):
        state = state.with_seat(seat, forced_moves=True)
    assert state.next_task is None
    forced = played_until(state, lambda state: state.is_forced)
    assert forced.next_task.kind == "forced"
    assert replace(forced, paused_by=0).next_task is None


def test_a_seat_alone_knows_its_wishes_and_what_it_has_not_seen(server):
    table = Table(server, people=range(4), **SLOW)
    first = table.turn()["seat"]
    for _ in range(3):
        version = table.move()["version"]
    table.ask("PATCH", "/seats/me", first, forced_moves=True)
    own = {"forced_moves": True, "unseen_moves": 2, "unseen_bot_moves": 0}
    assert table.state(first)["own"] == own
    assert "forced" not in table.ask("GET").text
    assert table.ask("PATCH", "/seats/me", first, seen=version - 1).json()["own"] == own
    assert table.ask("PATCH", "/seats/me", first, seen=version).json()["own"]["unseen_moves"] == 0

    mover = table.turn()["seat"]
    table.ask("POST", "/votes", first, kind="pause")
    for seat in (first, mover):
        asked = {"tables": [{"id": table.id, "token": table.tokens[seat]}]}
        [summary] = http.post(f"{server.url}/api/summaries", json=asked).json()["tables"]
        assert (summary["my_turn"], summary["my_vote"]) == (seat == mover, seat == mover)
        assert DAY - 600 < summary["clock_left"] <= DAY


def test_a_take_back_takes_back_what_was_seen():
    state = moved(moved(seated(policy=SLOW)))
    assert {seat.seen for seat in state.seats} == {None, 1, 2}
    undone = playing.take_back(state, state.history.moves[0][0])
    assert {seat.seen for seat in undone.seats} == {None, 0}


def test_retention_keeps_a_slow_game_only_while_it_runs(database_url):
    states = [seated(policy={"slow": True}, people=people) for people in (None, [0], None)]

    async def check():
        async with running_room(database_url, keep_finished_days=1) as room:
            tables = [await room.tables.create(state, "someone") for state in states]
            await tables[2].change(playing.stop)
            await room.database.write(lambda c: c.execute(text("UPDATE tables SET updated_at = 0")))
            await delete_expired(room.database, room.settings)
            ids = [state.id for state in states]
            assert list(await room.database.read(partial(queries.revisions, ids=ids))) == ids[:1]

    asyncio.run(check())
