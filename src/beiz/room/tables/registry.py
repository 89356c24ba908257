"""The cache of tables in this node's memory: loaded on demand, and evicted when idle."""

import asyncio
import time
from functools import partial
from weakref import WeakValueDictionary

from beiz.room.db.database import Database
from beiz.room.db.pubsub import PubSub
from beiz.room.http import tokens
from beiz.room.http.errors import no_table
from beiz.room.metrics import Metrics
from beiz.room.settings import Settings
from beiz.room.tables.live_table import LiveTable, Services
from beiz.room.tables.model.state import TableState
from beiz.room.tables.presence import Presence
from beiz.room.tables.scheduler import Scheduler
from beiz.room.tables.store import queries


class TableRegistry:
    """Holds at most one `LiveTable` for each id. Those in `cached` have their tasks scheduled."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        pubsub: PubSub,
        scheduler: Scheduler,
        metrics: Metrics,
    ) -> None:
        self.cached: dict[str, LiveTable] = {}
        self.presence = Presence(pubsub, self._on_presence)
        self._settings = settings
        self._database = database
        self._scheduler = scheduler
        self._services = Services(database, pubsub, self.presence, scheduler, metrics)
        # Other features add to these. They run in the transaction that ends a table.
        self.result_hooks = self._services.result_hooks
        # A request may still hold an evicted table, which must stay the only one with its id.
        self._alive: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        metrics.tables.set_function(lambda: len(self.cached))

    async def find(self, table_id: str, *, fresh: bool = True) -> LiveTable:
        """Raises 404. Only a `fresh` table is sure to have what other nodes have just stored."""
        if table := self._alive.get(table_id):
            self._cache(table)
            if fresh and self._database.is_shared:
                await table.refresh()
            return table
        if not tokens.is_id(table_id):
            raise no_table()
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    def in_memory(self, table_id: str) -> LiveTable | None:
        """The table, if it need not be loaded. Asking does not count as a use."""
        return self._alive.get(table_id)

    def add(self, state: TableState, *, at_once: bool) -> LiveTable:
        """Caches a stored table. `at_once` is as in `Scheduler.schedule`."""
        table = self._alive.setdefault(state.id, LiveTable(state, self._services))
        self._cache(table, at_once=at_once)
        return table

    def remove(self, table_id: str) -> None:
        """Forgets a table that was deleted from the database."""
        self._evict(table_id)
        self._alive.pop(table_id, None)

    def evict_idle(self) -> None:
        """Evicts unused tables: the idle, then the oldest until the cache is within its limit."""
        idle_since = time.monotonic() - self._settings.idle_seconds
        unused = [table for table in self.cached.values() if not table.is_in_use]
        for table in sorted(unused, key=lambda table: table.used_at):
            if table.used_at < idle_since or len(self.cached) > self._settings.tables_in_memory:
                self._evict(table.state.id)

    async def _load(self, table_id: str) -> LiveTable:
        try:
            state = await self._database.read(partial(queries.load, table=table_id))
        finally:
            del self._loading[table_id]
        if state is None:
            raise no_table()
        table = self.add(state, at_once=state.revision == 0)
        if self._database.is_shared:
            await table.refresh()  # a change that was published during the read was ignored
        return table

    def _cache(self, table: LiveTable, *, at_once: bool = False) -> None:
        table.used_at = time.monotonic()
        if table.state.id not in self.cached:
            self.cached[table.state.id] = table
            self._scheduler.schedule(table, at_once=at_once)

    def _evict(self, table_id: str) -> None:
        self.cached.pop(table_id, None)
        self._scheduler.cancel(table_id)

    def _on_presence(self, table_id: str, gone: str | None = None) -> None:
        if table := self._alive.get(table_id):
            table.push_shared_part()
            self._scheduler.attend(table, gone)
