import asyncio
import weakref

import pytest
from fixtures.room.clients import task_for
from fixtures.room.table_states import any_move, running_room, seated, until

from beiz.room.http.errors import ApiError
from beiz.room.push import Listener
from beiz.room.tables import memory, registry


def test_an_idle_table_leaves_memory_and_comes_back_but_a_watched_one_stays(database_url):
    async def check():
        async with running_room(database_url, idle_seconds=0.01) as room:
            watched = await room.tables.create(seated(), "someone")
            watched.add_listener(Listener(10), None)
            idle = await room.tables.create(seated(), "someone")
            state = await idle.change(any_move)
            watched, idle = weakref.ref(watched), weakref.ref(idle)
            await until(lambda: idle() is None)
            assert watched()
            first, second = await asyncio.gather(*[room.tables.find(state.id) for _ in "12"])
            assert first is second
            assert first.state.game.record() == state.game.record()

    asyncio.run(check())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_past_the_limit_on_memory_the_table_that_was_used_longest_ago_leaves(database_url):
    async def check():
        async with running_room(database_url, tables_in_memory=2) as room:
            tables = []
            for kept in ([True], [True, True], [False, True, True]):
                tables.append(weakref.ref(await room.tables.create(seated(), "someone")))
                room.tables.registry.evict_idle()
                assert [table() is not None for table in tables] == kept

    asyncio.run(check())


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_tables_are_evicted_by_size_and_a_client_can_keep_only_so_much(database_url, monkeypatch):
    monkeypatch.setattr(memory, "size_of", lambda state: 3 * registry.BYTES_PER_ALLOWED_TABLE)
    limits = {"tables_per_client": 5, "connections_per_client": 5, "table_cache_bytes": 1}

    async def check():
        async with running_room(database_url, **limits) as room:
            cached = room.tables.registry.cached

            async def create(client, *, watched=False):
                table = await task_for(room.clients[client], room.tables.create(seated(), client))
                if watched:
                    table.add_listener(Listener(10), None)
                return table.state.id

            others, unwatched = await create("other"), await create("hog")
            watched = [await create("hog", watched=True) for _ in range(2)]
            assert unwatched not in cached
            with pytest.raises(ApiError, match="too many long games"):
                await create("hog")
            assert list(cached) == [others, *watched]
            room.tables.registry.evict_idle()
            assert list(cached) == watched

    asyncio.run(check())
