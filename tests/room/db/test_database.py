import asyncio
from contextlib import closing
from functools import partial

import pytest
from fixtures.room.clients import task_for
from fixtures.room.outages import connect
from fixtures.room.table_states import any_move, running_room, seated
from sqlalchemy import event, text

from beiz.room.db import group_commit
from beiz.room.db.database import Database, Unavailable
from beiz.room.db.engines import open_engine, writing
from beiz.room.tables.store import queries


def adding(state):
    def add(connection):
        queries.add(connection, state, "someone")
        return connection.get_transaction()

    return add


def test_writes_that_wait_together_share_a_commit(database_url):
    async def commits():
        async with running_room(database_url) as room:
            tables = [seated() for _ in range(20)]
            used = await asyncio.gather(*(room.database.write(adding(state)) for state in tables))
            ids = [state.id for state in tables]
            assert len(await room.database.read(lambda c: queries.revisions(c, ids))) == 20
            return len(set(used))

    assert asyncio.run(commits()) == 1


def test_a_job_that_fails_leaves_nothing_and_takes_no_other_with_it(database_url):
    before, failing, after = seated(), seated(), seated()

    def fail(connection):
        adding(failing)(connection)
        raise LookupError

    async def stored():
        async with running_room(database_url) as room:
            writes = map(room.database.write, [adding(before), fail, adding(after)])
            outcomes = await asyncio.gather(*writes, return_exceptions=True)
            assert isinstance(outcomes[1], LookupError)
            ids = [before.id, failing.id, after.id]
            return await room.database.read(lambda connection: queries.revisions(connection, ids))

    assert set(asyncio.run(stored())) == {before.id, after.id}


@pytest.mark.parametrize("way", ["read", "run_single", "write"])
def test_a_connection_that_postgresql_has_dropped_costs_no_request(postgres, way):
    async def ask_twice():
        database = Database(open_engine(postgres.url()))
        ask = partial(getattr(database, way), lambda c: c.scalar(text("SELECT pg_backend_pid()")))
        first = await ask()
        with closing(connect(postgres.url())) as other:
            other.execute("SELECT pg_terminate_backend(%s, 120000)", [first])
        assert await ask() != first
        await database.close()

    asyncio.run(ask_twice())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_sqlite_flushes_every_commit(database_url):
    async def setting():
        async with running_room(database_url) as room:
            return await room.database.write(lambda c: c.scalar(text("PRAGMA synchronous")))

    assert asyncio.run(setting()) == 2  # FULL


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_clients_slow_writes_hold_up_another_clients_by_one(database_url, monkeypatch):
    monkeypatch.setattr(group_commit, "SLICE_SECONDS", 1e-9)
    written = []

    async def check():
        async with running_room(database_url) as room:
            writes = [
                task_for(
                    room.clients[name], room.database.write(lambda _, n=name: written.append(n))
                )
                for name in "aaab"
            ]
            await asyncio.gather(*writes)

    asyncio.run(check())
    assert "".join(written) == "abaa"


def test_writes_that_queue_at_a_locked_table_are_refused_together(database_url):
    async def check():
        async with running_room(database_url, database_seconds=0.2) as room:
            table, attempts = await room.tables.create(seated(), "someone"), []
            with writing(rival := open_engine(database_url)) as connection:
                connection.execute(text("UPDATE tables SET revision = revision"))
                event.listen(room.database.engine, "rollback", attempts.append)
                changes = [table.change(any_move) for _ in range(20)]
                refusals = await asyncio.gather(*changes, return_exceptions=True)
            rival.dispose()
            assert {type(refusal) for refusal in refusals} == {Unavailable}
            return len(attempts)

    assert 0 < asyncio.run(check()) < 10
