"""The cache of tables in this node's memory: loaded on demand, and evicted when idle."""

import asyncio
import time
from functools import partial
from weakref import WeakValueDictionary

from beiz.games.errors import N_
from beiz.room.db.database import Database
from beiz.room.db.pubsub import PubSub
from beiz.room.http import tokens
from beiz.room.http.clients import current_client
from beiz.room.http.errors import ApiError, no_table
from beiz.room.metrics import Metrics
from beiz.room.settings import Settings
from beiz.room.tables.live_table import LiveTable, Services
from beiz.room.tables.memory import MemoryLedger
from beiz.room.tables.model.state import TableState
from beiz.room.tables.presence import Presence
from beiz.room.tables.scheduler import Scheduler
from beiz.room.tables.store import queries

# One client may hold so much memory for each table or connection that it may have.
BYTES_PER_ALLOWED_TABLE = 160_000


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
        self._memory = MemoryLedger()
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
            self.check_memory()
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
        """Evicts unused tables: the idle, then the oldest until the cache is within its limits."""
        settings, memory = self._settings, self._memory
        for table in self.cached.values():
            memory.update(table.state)
        idle_since = time.monotonic() - settings.idle_seconds
        unused = [table for table in self.cached.values() if not table.is_in_use]
        unused_bytes = sum(memory.size(table.state.id) for table in unused if _is_at_rest(table))
        for table in sorted(unused, key=lambda table: table.used_at):
            if table.used_at < idle_since or len(self.cached) > settings.tables_in_memory:
                self._evict(table.state.id)
            elif unused_bytes > settings.table_cache_bytes and _is_at_rest(table):
                unused_bytes -= memory.size(table.state.id)
                self._evict(table.state.id)

    def check_memory(self) -> None:
        """Makes room for another table of the current client, by evicting its own. Raises 429."""
        client, settings = current_client.get(), self._settings
        allowed = max(settings.tables_per_client, settings.connections_per_client)
        limit = allowed * BYTES_PER_ALLOWED_TABLE
        if client is None or self._memory.total <= limit:
            return
        own = [self.cached[table_id] for table_id in self._memory.tables_of(client)]
        excess = sum(self._memory.size(table.state.id) for table in own) - limit
        for table in sorted(filter(_is_at_rest, own), key=lambda table: table.used_at):
            if excess > 0:
                excess -= self._memory.size(table.state.id)
                self._evict(table.state.id)
        if excess > 0:
            template = N_("Your network has too many long games open. Close some.")
            raise ApiError(429, "too-much-memory", template)

    async def _load(self, table_id: str) -> LiveTable:
        try:
            state = await self._database.read(partial(queries.load, table=table_id))
        finally:
            del self._loading[table_id]
        if state is None:
            raise no_table()
        self.check_memory()  # again, since many loads may have begun at once
        table = self.add(state, at_once=state.revision == 0)
        if self._database.is_shared:
            await table.refresh()  # a change that was published during the read was ignored
        return table

    def _cache(self, table: LiveTable, *, at_once: bool = False) -> None:
        table.used_at = time.monotonic()
        if table.state.id not in self.cached:
            self.cached[table.state.id] = table
            self._memory.add(table.state, current_client.get())
            self._scheduler.schedule(table, at_once=at_once)

    def _evict(self, table_id: str) -> None:
        self.cached.pop(table_id, None)
        self._memory.remove(table_id)
        self._scheduler.cancel(table_id)

    def _on_presence(self, table_id: str, gone: str | None = None) -> None:
        if table := self._alive.get(table_id):
            table.push_presence()
            self._scheduler.attend(table, gone)


def _is_at_rest(table: LiveTable) -> bool:
    """A table at which the server is about to move would only be loaded again at once."""
    task = table.state.next_task
    return not table.is_in_use and not (task and task.kind in ("bot", "forced"))
