import asyncio
import time
import weakref
from dataclasses import replace
from functools import partial

import pytest
from fixtures.room.table_states import any_move, running_room, seated
from sqlalchemy import text

from beiz.room.http.errors import Refusal
from beiz.room.push import Listener
from beiz.room.settings import Settings
from beiz.room.tables import scheduler
from beiz.room.tables import store as rows
from beiz.room.tables.changes import creation, playing, voting

ALL_BOTS = dict.fromkeys(range(4), "book")


async def until(condition):
    async with asyncio.timeout(120):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def test_an_idle_table_leaves_memory_and_comes_back_but_a_watched_one_stays(database_url):
    async def check():
        async with running_room(database_url, idle_seconds=0.01) as room:
            watched = await room.hall.open(seated(), "someone")
            watched.admit(Listener(None, 10))
            idle = await room.hall.open(seated(), "someone")
            now = await idle.change(any_move)
            watched, idle = weakref.ref(watched), weakref.ref(idle)
            await until(lambda: idle() is None)
            assert watched()
            first, second = await asyncio.gather(*[room.hall.find(now.id) for _ in "12"])
            assert first is second
            assert first.now.game.record() == now.game.record()

    asyncio.run(check())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_past_the_limit_on_memory_the_table_that_was_used_longest_ago_leaves(database_url):
    async def check():
        async with running_room(database_url, tables_in_memory=2) as room:
            tables = []
            for kept in ([True], [True, True], [False, True, True]):
                tables.append(weakref.ref(await room.hall.open(seated(), "someone")))
                room.hall.let_idle_go()
                assert [table() is not None for table in tables] == kept

    asyncio.run(check())


def test_bots_play_on_at_a_table_that_nobody_has_asked_for(database_url, monkeypatch):
    monkeypatch.setattr(scheduler, "TAKE_OVER_SECONDS", 0.1)
    left = seated(bots=ALL_BOTS, target=1)

    async def check():
        async with running_room(database_url) as room:
            await room.database.write(
                lambda connection: creation.store(connection, left, "someone")
            )
            async with asyncio.timeout(120):
                while not (await room.database.read(partial(rows.find, table=left.id))).is_over:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
            assert await room.database.read(partial(rows.overdue, moment=time.time(), most=9)) == []

    asyncio.run(check())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_tables_of_bots_alone_queue_for_the_database_and_a_table_with_people_passes(
    database_url, monkeypatch
):
    async def check():
        async with running_room(database_url) as room:
            write, stalled, ids = room.database.write, [], []

            async def stall_bots(job, key=""):
                if key in ids:
                    stalled.append(key)
                    await release.wait()
                return await write(job, key)

            monkeypatch.setattr(room.database, "write", stall_bots)
            release, tables = asyncio.Event(), []
            for _ in range(6):
                tables.append(await room.hall.open(seated(bots=ALL_BOTS), "someone"))
                ids.append(tables[-1].now.id)
            attended = await room.hall.open(seated(bots={0: "book", 1: "book"}), "someone")
            await until(lambda: attended.now.progress.version == 2)
            assert len(stalled) == scheduler.UNATTENDED_AT_ONCE
            release.set()
            await until(lambda: all(table.now.progress.version for table in tables))

    asyncio.run(check())


def test_nodes_that_all_move_the_bots_store_each_move_once(postgres, monkeypatch):
    monkeypatch.setattr(scheduler, "TAKE_OVER_SECONDS", 0)
    url = postgres.new_database()

    async def check():
        async with running_room(url) as one, running_room(url) as two, running_room(url) as three:
            rooms = (one, two, three)
            opened = await one.hall.open(seated(bots=ALL_BOTS, target=2), "someone")
            tables = [await room.hall.find(opened.now.id) for room in rooms]
            await until(lambda: all(table.now.progress.is_over for table in tables))
            record = opened.now.game.record()
            assert [table.now.game.record() for table in tables] == [record] * 3
            stored = [room.metrics.registry.get_sample_value("beiz_moves_total") for room in rooms]
            assert sum(stored) == sum(len(deal["actions"]) for deal in record["deals"])

    asyncio.run(check())


def test_a_damaged_table_is_logged_once_and_holds_up_no_other(database_url, caplog):
    damaged, sound = seated(bots=ALL_BOTS), seated(bots={0: "book"})

    def store(connection):
        creation.store(connection, damaged, "someone")
        connection.execute(text("UPDATE entries SET entry = '{'"))
        creation.store(connection, sound, "someone")
        connection.execute(text("UPDATE tables SET due_at = due_at - 100"))

    async def check():
        async with running_room(database_url) as room:
            await room.database.write(store)
            await until(lambda: caplog.records)
            await room.hall.wake_overdue()
            table = await room.hall.find(sound.id)
            await until(lambda: table.now.progress.version == 1)

    asyncio.run(check())
    assert [record.facts["table"] for record in caplog.records] == [damaged.id]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_the_clock_moves_for_a_person_but_stands_still_while_the_server_is_down(database_url):
    left = seated(options={"clock": 3600})
    left = replace(left, progress=replace(left.progress, ready_at=0))

    async def check():
        async with running_room(database_url) as room:
            free, back, timed = [
                await room.hall.open(now, "someone")
                for now in (seated(), left, seated(options={"clock": 0.05}))
            ]
            await until(lambda: timed.now.progress.version > 1)
            assert free.now.progress.version == back.now.progress.version == 0

    asyncio.run(check())


def test_an_unanswered_vote_lapses_and_the_bots_go_on(database_url):
    def ask(now):
        return voting.propose(any_move(now), 0, "take-back", None, [], Settings(vote_seconds=0.05))

    async def check():
        async with running_room(database_url) as room:
            table = await room.hall.open(seated(bots={1: "book"}), "someone")
            await table.change(ask)
            await until(lambda: table.now.progress.version == 2)
            assert table.now.company.last_vote.outcome == "lapsed"

    asyncio.run(check())


def test_only_abandoned_tables_are_deleted_with_their_logs(database_url):
    async def check():
        async with running_room(database_url) as room:
            abandoned, finished = [await room.hall.open(seated(), "someone") for _ in "12"]
            await finished.change(playing.stop)
            await room.database.write(lambda c: c.execute(text("UPDATE tables SET updated_at = 0")))
            fresh = await room.hall.open(seated(), "someone")
            await room.hall.delete_old()
            await room.hall.reconcile()
            with pytest.raises(Refusal, match="no such table"):
                await room.hall.find(abandoned.now.id)
            logged = await room.database.read(
                lambda connection: set(connection.scalars(text("SELECT table_id FROM entries")))
            )
            assert logged == {finished.now.id, fresh.now.id}

    asyncio.run(check())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_table_is_kept_for_as_long_as_the_host_has_set(database_url):
    ages = [(False, 9.9), (False, 10.1), (True, 19.9), (True, 20.1)]

    def store(connection):
        for is_over, days in ages:
            now = creation.store(connection, seated(), "someone")
            columns = {"is_over": is_over, "updated_at": time.time() - days * 86_400}
            rows.change(connection, now.id, 0, columns)
            yield now.id

    async def check():
        async with running_room(
            database_url, keep_abandoned_days=10, keep_finished_days=20
        ) as room:
            ids = await room.database.write(lambda connection: list(store(connection)))
            await room.hall.delete_old()
            assert set(await room.database.read(partial(rows.revisions, ids=ids))) == set(ids[::2])

    asyncio.run(check())


def test_a_full_server_takes_a_new_table_once_one_has_ended(database_url):
    async def check():
        async with running_room(database_url, tables=1) as room:
            table = await room.hall.open(seated(), "someone")
            with pytest.raises(Refusal, match="full"):
                await room.hall.open(seated(), "another")
            await table.change(playing.stop)
            await room.hall.open(seated(), "another")

    asyncio.run(check())
