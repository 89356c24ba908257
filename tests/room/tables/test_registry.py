import asyncio
import weakref

import pytest
from fixtures.room.table_states import any_move, running_room, seated, until

from beiz.room.push import Listener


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
