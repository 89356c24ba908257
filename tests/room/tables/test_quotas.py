import asyncio

import pytest
from fixtures.room.table_states import running_room, seated

from beiz.room.http.errors import ApiError
from beiz.room.tables.changes import playing


def test_a_full_server_takes_a_new_table_once_one_has_ended(database_url):
    async def check():
        async with running_room(database_url, tables=1) as room:
            table = await room.tables.create(seated(), "someone")
            with pytest.raises(ApiError, match="full"):
                await room.tables.create(seated(), "another")
            await table.change(playing.stop)
            await room.tables.create(seated(), "another")

    asyncio.run(check())
