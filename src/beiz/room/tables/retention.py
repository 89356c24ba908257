"""Deleting tables that have not changed for as long as the settings keep them."""

import time
from functools import partial

from beiz.room import logs
from beiz.room.db.database import Database
from beiz.room.settings import DAY, Settings
from beiz.room.tables.store import queries

BATCH_SIZE = 10  # small, because moves at other tables may share the transaction


async def delete_expired(database: Database, settings: Settings) -> None:
    """A setting of 0 days keeps those tables for ever."""
    kept_days = {False: settings.keep_abandoned_days, True: settings.keep_finished_days}
    for is_over, days in kept_days.items():
        since, deleted = time.time() - days * DAY, 0
        batch = partial(queries.delete_untouched, is_over=is_over, since=since, most=BATCH_SIZE)
        while days and (count := await database.write(batch)):
            deleted += count
        if deleted:
            logs.info("old tables deleted", count=deleted, finished=is_over)
    if days := settings.keep_abandoned_days:
        # These count as abandoned, since they hold only a copy of what they were made from.
        unplayed = partial(queries.unplayed_practice_ids, since=time.time() - days * DAY)
        for table in await database.read(unplayed):
            await database.write(partial(queries.delete_table, table=table), table)
