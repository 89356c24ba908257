import asyncio
import time
from functools import partial

from fixtures.room.table_states import ALL_BOTS, running_room, seated, until
from sqlalchemy import text

from beiz.room.tables import scheduler
from beiz.room.tables.store import queries


def test_bots_play_on_at_a_table_that_nobody_has_asked_for(database_url, monkeypatch):
    monkeypatch.setattr(scheduler, "TAKE_OVER_SECONDS", 0.1)
    left = seated(bots=ALL_BOTS, target=1)

    async def check():
        async with running_room(database_url) as room:
            await room.database.write(lambda connection: queries.add(connection, left, "someone"))
            async with asyncio.timeout(120):
                while not (  # noqa: ASYNC110
                    await room.database.read(partial(queries.find_row, table=left.id))
                ).is_over:
                    await asyncio.sleep(0.05)
            assert (
                await room.database.read(partial(queries.overdue_ids, moment=time.time(), most=9))
                == []
            )

    asyncio.run(check())


def test_a_damaged_table_is_logged_once_and_holds_up_no_other(database_url, caplog):
    damaged, sound = seated(bots=ALL_BOTS), seated(bots={0: "book"})

    def store(connection):
        queries.add(connection, damaged, "someone")
        connection.execute(text("UPDATE entries SET entry = '{'"))
        queries.add(connection, sound, "someone")
        connection.execute(text("UPDATE tables SET due_at = due_at - 100"))

    async def check():
        async with running_room(database_url) as room:
            await room.database.write(store)
            await until(lambda: caplog.records)
            await room.tables.load_overdue()
            table = await room.tables.find(sound.id)
            await until(lambda: table.state.progress.version == 1)

    asyncio.run(check())
    assert [record.facts["table"] for record in caplog.records] == [damaged.id]
