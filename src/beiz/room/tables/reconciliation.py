"""Keeping this node's tables in step with the database, which other nodes also write to."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Any

from beiz.room import logs
from beiz.room.db.database import Database, Unavailable
from beiz.room.db.pubsub import CONNECTED, PubSub
from beiz.room.http.errors import ApiError, no_table
from beiz.room.tables.live_table import CHANGED_TOPIC
from beiz.room.tables.registry import TableRegistry
from beiz.room.tables.store import queries


class Reconciler:
    """Refreshes a table when another node publishes a change, and polls for what that misses."""

    def __init__(self, registry: TableRegistry, database: Database, pubsub: PubSub) -> None:
        self._registry = registry
        self._database = database
        self._damaged: set[str] = set()  # the ids of tables that failed to load
        self._background_tasks: set[asyncio.Task[None]] = set()
        pubsub.subscribe(CHANGED_TOPIC, self._on_change)
        pubsub.subscribe(CONNECTED, lambda _: self._in_background(self.reconcile()))

    async def reconcile(self) -> None:
        """Refreshes the cached tables that are behind, and removes those that were deleted.

        A table falls behind if a message is lost, or a commit succeeds although it seemed to fail.
        """
        tables = dict(self._registry.cached)
        stored = await self._database.read(partial(queries.revisions, ids=list(tables)))
        for table_id, table in tables.items():
            if table_id not in stored:
                table.dismiss_listeners(no_table())
                self._registry.remove(table_id)
            elif stored[table_id] > table.state.revision:
                await table.refresh(stored[table_id])

    async def load_overdue(self, seconds_late: float, most: int) -> None:
        """Loads tables whose scheduled task no node has run, as after a crash, to run it here."""
        overdue = partial(queries.overdue_ids, moment=time.time() - seconds_late, most=most)
        for table_id in await self._database.read(overdue):
            if table_id not in self._registry.cached and table_id not in self._damaged:
                try:
                    await self._registry.find(table_id)
                except ApiError:
                    continue
                except Exception as error:
                    self._damaged.add(table_id)
                    logs.warning("table failed", table=table_id, error=logs.describe(error))

    def close(self) -> None:
        for task in self._background_tasks:
            task.cancel()

    def _on_change(self, data: list[Any]) -> None:
        table_id, revision = data
        if table := self._registry.in_memory(table_id):
            self._in_background(table.refresh(revision))

    def _in_background(self, work: Awaitable[None]) -> None:
        async def run() -> None:
            with suppress(Unavailable):  # the next reconciliation makes up for it
                await work

        task = asyncio.create_task(run())
        self._background_tasks.add(task)
        task.add_done_callback(self._background_tasks.discard)
