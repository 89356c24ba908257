import asyncio
import time
from dataclasses import replace
from functools import partial

import pytest
from fixtures.room.table_states import any_move, running_room, seated
from sqlalchemy import text

from beiz.room.http.errors import ApiError
from beiz.room.tables.changes import playing
from beiz.room.tables.retention import delete_expired
from beiz.room.tables.store import queries


def test_only_abandoned_tables_are_deleted_with_their_logs(database_url):
    async def check():
        async with running_room(database_url) as room:
            abandoned, finished = [await room.tables.create(seated(), "someone") for _ in "12"]
            await finished.change(playing.stop)
            await room.database.write(lambda c: c.execute(text("UPDATE tables SET updated_at = 0")))
            fresh = await room.tables.create(seated(), "someone")
            await delete_expired(room.database, room.settings)
            await room.tables.reconciler.reconcile()
            with pytest.raises(ApiError, match="no such table"):
                await room.tables.find(abandoned.state.id)
            logged = await room.database.read(
                lambda connection: set(connection.scalars(text("SELECT table_id FROM entries")))
            )
            assert logged == {finished.state.id, fresh.state.id}

    asyncio.run(check())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_table_is_kept_for_as_long_as_the_host_has_set(database_url):
    ages = [(False, 9.9), (False, 10.1), (True, 19.9), (True, 20.1)]

    def store(connection):
        for is_over, days in ages:
            state = queries.add(connection, seated(), "someone")
            columns = {"is_over": is_over, "updated_at": time.time() - days * 86_400}
            queries.update_row(connection, state.id, 0, columns)
            yield state.id

    async def check():
        async with running_room(
            database_url, keep_abandoned_days=10, keep_finished_days=20
        ) as room:
            ids = await room.database.write(lambda connection: list(store(connection)))
            await delete_expired(room.database, room.settings)
            assert set(await room.database.read(partial(queries.revisions, ids=ids))) == set(
                ids[::2]
            )

    asyncio.run(check())


def test_a_practice_table_that_was_stopped_unplayed_counts_as_abandoned(database_url):
    async def check():
        async with running_room(database_url) as room:
            ids = []
            for practice, moves in [(True, 0), (True, 1), (False, 0)]:
                state = seated()
                state = replace(state, setup=replace(state.setup, practice=practice))
                table = await room.tables.create(state, "someone")
                for change in [any_move] * moves + [playing.stop]:
                    await table.change(change)
                ids.append(state.id)
            await room.database.write(lambda c: c.execute(text("UPDATE tables SET updated_at = 0")))
            await delete_expired(room.database, room.settings)
            assert set(await room.database.read(partial(queries.revisions, ids=ids))) == set(
                ids[1:]
            )

    asyncio.run(check())
