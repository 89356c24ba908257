import asyncio
from dataclasses import replace

import pytest
from fixtures.room.table_states import ALL_BOTS, any_move, present, running_room, seated, until

from beiz.room.push import Listener
from beiz.room.settings import Settings
from beiz.room.tables import presence, scheduler
from beiz.room.tables.changes import voting


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_tables_of_bots_alone_queue_for_the_database_and_a_table_with_people_passes(
    database_url, monkeypatch
):
    async def check():
        async with running_room(database_url) as room:
            write, stalled, ids = room.database.write, [], []

            async def stall_bots(job, key="", since=None):
                if key in ids:
                    stalled.append(key)
                    await release.wait()
                return await write(job, key, since)

            monkeypatch.setattr(room.database, "write", stall_bots)
            release, tables = asyncio.Event(), []
            for _ in range(6):
                tables.append(await room.tables.create(seated(bots=ALL_BOTS), "someone"))
                ids.append(tables[-1].state.id)
            attended = await room.tables.create(seated(bots={0: "book", 1: "book"}), "someone")
            await until(lambda: attended.state.progress.version == 2)
            assert len(stalled) == scheduler.BOT_ONLY_WRITES
            release.set()
            await until(lambda: all(table.state.progress.version for table in tables))

    asyncio.run(check())


def test_nodes_that_all_move_the_bots_store_each_move_once(postgres, monkeypatch):
    monkeypatch.setattr(scheduler, "TAKE_OVER_SECONDS", 0)
    url = postgres.new_database()

    async def check():
        async with running_room(url) as one, running_room(url) as two, running_room(url) as three:
            rooms = (one, two, three)
            opened = await one.tables.create(seated(bots=ALL_BOTS, target=2), "someone")
            tables = [await room.tables.find(opened.state.id) for room in rooms]
            await until(lambda: all(table.state.progress.is_over for table in tables))
            record = opened.state.game.record()
            assert [table.state.game.record() for table in tables] == [record] * 3
            stored = [room.metrics.registry.get_sample_value("beiz_moves_total") for room in rooms]
            assert sum(stored) == sum(len(deal["actions"]) for deal in record["deals"])

    asyncio.run(check())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_clock_moves_for_a_person_but_stands_still_while_the_server_is_down(database_url):
    left = seated(policy={"clock": 3600})
    left = replace(left, progress=replace(left.progress, ready_at=0))

    async def check():
        async with running_room(database_url) as room:
            free, back, timed = [
                await room.tables.create(state, "someone")
                for state in (seated(), left, seated(policy={"clock": 0.05}))
            ]
            for table in (free, back, timed):
                table.note_request("p0")
            await until(lambda: timed.state.progress.version > 1)
            assert free.state.progress.version == back.state.progress.version == 0

    asyncio.run(check())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_clock_runs_only_while_a_person_is_there_by_websocket_or_by_http(
    database_url, monkeypatch
):
    monkeypatch.setattr(presence, "RECONNECT_SECONDS", 0.01)
    monkeypatch.setattr(presence, "REQUEST_SECONDS", 0.3)

    async def stands_still(table):
        await until(lambda: table.state.is_unattended)
        assert table.state.next_task is None
        return table.state.progress.version

    async def check():
        async with running_room(database_url) as room:
            table = await room.tables.create(seated(policy={"clock": 0.05}), "someone")
            table.add_listener(Listener(1000), None)
            assert await stands_still(table) == 0
            table.add_listener(listener := Listener(1000), "p2")
            await until(lambda: table.state.progress.version)
            table.remove_listener(listener)
            version = await stands_still(table)

            def polls_until_it_moves():
                table.note_request("p3")
                return table.state.progress.version > version

            await until(polls_until_it_moves)
            await stands_still(table)

    asyncio.run(check())


def test_an_unanswered_vote_lapses_and_the_bots_go_on(database_url):
    def ask(state):
        return voting.propose(
            any_move(state), 0, "take-back", None, present(2, 3), Settings(vote_seconds=0.05)
        )

    async def check():
        async with running_room(database_url) as room:
            table = await room.tables.create(seated(bots={1: "book"}), "someone")
            await table.change(ask)
            await until(lambda: table.state.progress.version == 2)
            assert table.state.votes.last.outcome == "lapsed"

    asyncio.run(check())
