"""What is stored and what is in memory agree, on both databases, whatever fails."""

import asyncio
import json

import pytest
from fixtures.room.table_states import any_move, running_room, seated
from sqlalchemy import event, text

from beiz.room.db.database import Unavailable
from beiz.room.db.engines import open_engine, writing
from beiz.room.http.errors import ApiError
from beiz.room.push import Listener
from beiz.room.tables import live_table
from beiz.room.tables.changes import chatting, playing


async def stored(url, table):
    async with running_room(url) as room:
        return in_memory(await room.tables.find(table.state.id))


def in_memory(table):
    state = table.state
    rest = state.host_hash, state.earlier, state.arrangements, state.chat
    return state.progress, rest, state.game.record()


def test_of_two_nodes_that_race_for_one_move_one_wins_and_the_other_catches_up(database_url):
    async def race():
        async with running_room(database_url) as one, running_room(database_url) as other:
            here = await one.tables.create(seated(), "someone")
            there = await other.tables.find(here.state.id)
            moves = [
                t.change(lambda state: playing.person_moves(state, 0, "bid 2", 0))
                for t in (here, there)
            ]
            outcomes = await asyncio.gather(*moves, return_exceptions=True)
            assert [each.status for each in outcomes if isinstance(each, ApiError)] == [409]
            assert in_memory(here) == in_memory(there) == await stored(database_url, here)

    asyncio.run(race())


def test_a_locked_database_refuses_the_move_and_nobody_hears_of_it(database_url):
    async def play():
        async with running_room(database_url, database_seconds=0.2) as room:
            table = await room.tables.create(seated(), "someone")
            table.add_listener(listener := Listener(10), "p1")
            with writing(rival := open_engine(database_url)) as connection:
                connection.execute(text("UPDATE tables SET revision = revision"))
                with pytest.raises(Unavailable):
                    await table.change(any_move)
            rival.dispose()
            assert table.state.progress.version == 0
            await table.change(any_move)
            assert [json.loads(await listener.next_message())["version"] for _ in "12"] == [0, 1]
            assert in_memory(table) == await stored(database_url, table)

    asyncio.run(play())


def test_a_full_disk_refuses_moves_until_there_is_room(tmp_path, caplog):
    url, pages = f"sqlite:///{tmp_path / 'tables.db'}", [1]

    def limit(connection):
        connection.exec_driver_sql(f"PRAGMA max_page_count = {pages[0]}").close()

    async def play_on(table):
        while True:
            await table.change(any_move)

    async def play():
        async with running_room(url) as room:
            table = await room.tables.create(seated(), "someone")
            event.listen(room.database.engine, "begin", limit)
            with pytest.raises(Unavailable):
                await play_on(table)
            assert in_memory(table) == await stored(url, table)
            pages[0] = 10**6
            await table.change(any_move)
            assert in_memory(table) == await stored(url, table)

    asyncio.run(play())
    assert "disk is full" in caplog.records[0].facts["reason"]


def test_a_commit_whose_answer_was_lost_is_found_and_not_played_again(database_url, monkeypatch):
    async def play():
        async with running_room(database_url) as room:
            table, write = await room.tables.create(seated(), "someone"), room.database.write

            async def lose_answer(*arguments):
                await write(*arguments)
                raise Unavailable

            def bid(state):
                return playing.person_moves(state, 0, "bid 2", 0)

            with monkeypatch.context() as patch, pytest.raises(Unavailable):  # noqa: PT012
                patch.setattr(room.database, "write", lose_answer)
                await table.change(bid)
            with pytest.raises(ApiError, match="moved on"):
                await table.change(bid)
            assert table.state.progress.version == 1

    asyncio.run(play())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_reader_that_falls_behind_is_dismissed_and_delays_nobody(database_url):
    async def play():
        async with running_room(database_url) as room:
            table = await room.tables.create(seated(), "someone")
            table.add_listener(slow := Listener(3), "p0")
            table.add_listener(quick := Listener(3), "p1")
            for _ in range(5):
                await quick.next_message()
                await table.change(lambda state: chatting.say(state, 0, "Hoi", None))
            assert slow.dismissal.result().code == "too-slow"
            assert not quick.dismissal.done()

    asyncio.run(play())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_crowd_that_arrives_is_announced_together(database_url):
    async def watch():
        async with running_room(database_url) as room:
            table = await room.tables.create(seated(), "someone")
            table.add_listener(first := Listener(1000), "p0")
            for _ in range(200):
                table.add_listener(Listener(1000), None)
            heard = []
            while 200 not in heard:
                heard.append(json.loads(await first.next_message())["table"]["spectators"])
            assert len(heard) <= 1 + live_table.CROWD

    asyncio.run(watch())
