"""The tables of one node, as the routes and the room use them."""

from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from beiz.room.db.database import Database
from beiz.room.db.pubsub import PubSub
from beiz.room.http import tokens
from beiz.room.http.clients import charge_storage, in_thread
from beiz.room.metrics import Metrics
from beiz.room.settings import Settings
from beiz.room.tables.changes import creation
from beiz.room.tables.live_table import ExtraWrite, LiveTable
from beiz.room.tables.model.state import TableState
from beiz.room.tables.quotas import check_practice_quotas, check_quotas
from beiz.room.tables.reconciliation import Reconciler
from beiz.room.tables.registry import TableRegistry
from beiz.room.tables.retention import delete_expired
from beiz.room.tables.scheduler import Scheduler
from beiz.room.tables.secrecy import Secrecy
from beiz.room.tables.store import queries, rows
from beiz.room.workers.bot_pool import BotPool


class TableService:
    """Creates and finds tables, and owns the registry, the scheduler and the reconciler."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        pubsub: PubSub,
        bots: BotPool,
        metrics: Metrics,
    ) -> None:
        self._settings = settings
        self._database = database
        self._scheduler = Scheduler(bots, is_shared=database.is_shared)
        self.registry = TableRegistry(settings, database, pubsub, self._scheduler, metrics)
        self.reconciler = Reconciler(self.registry, database, pubsub)
        self.secrecy = Secrecy(database)
        self.find = self.registry.find

    def periodic_jobs(self) -> list[tuple[float, Callable[[], object]]]:
        """What the room must run again and again, each with the seconds between its runs."""
        return [
            (1, self.load_overdue),
            (2, self.registry.presence.heartbeat),
            (5, self.reconciler.reconcile),
            (min(5, self._settings.idle_seconds), self.registry.evict_idle),
            (3600, partial(delete_expired, self._database, self._settings)),
        ]

    async def create(
        self, state: TableState, client: str, also: ExtraWrite | None = None
    ) -> LiveTable:
        """Stores a new table, with `also` in its transaction. Raises 429 or 503 past a quota."""
        self.registry.check_memory()
        is_long = state.progress.deals or state.setup.hands
        entry, size = await in_thread(partial(_to_store, state)) if is_long else _to_store(state)
        charge_storage(size)

        def write(connection: Connection) -> TableState:
            if also:
                also(connection)
            return self._add(connection, state, client, entry)

        stored = await self._database.write(write)
        table = self.registry.add(stored, at_once=True)
        table.expect(stored.host_hash)
        return table

    async def rematch(self, table: LiveTable, client: str) -> str:
        """The id of the table that follows this one, which the first request creates."""
        following = creation.rematch_of(table.state)
        if table.state.rematch is None:
            charge_storage(_to_store(following)[1])
        linked = await table.change(
            lambda state: creation.link_rematch(state, following.id),
            also=partial(self._add, state=following, client=client),
        )
        assert linked.rematch
        rematch = await self.find(linked.rematch)
        if linked.rematch == following.id:
            rematch.expect(*table.attendance.there)
        return rematch.state.id

    async def check_practice_quotas(self, client: str) -> None:
        """Raises 429 or 503 if the client may not open another practice table."""
        creator, settings = tokens.creator(client), self._settings
        await self._database.read(
            partial(check_practice_quotas, creator=creator, settings=settings)
        )

    async def load_overdue(self) -> None:
        most = self._settings.tables_in_memory
        await self.reconciler.load_overdue(self._scheduler.take_over_seconds, most)

    def close(self) -> None:
        self._scheduler.close()
        self.registry.presence.leave()
        self.reconciler.close()

    def _add(
        self, connection: Connection, state: TableState, client: str, entry: str | None = None
    ) -> TableState:
        creator = tokens.creator(client)
        check_quotas(connection, creator, self._settings)
        return queries.add(connection, state, creator, entry)


def _to_store(state: TableState) -> tuple[str, int]:
    """A new table's first entry, and about how many bytes the table takes in the database."""
    entry, row = queries.first_entry(state), rows.new_row(state, "")
    return entry, len(entry) + len(row.setup) + len(row.company) + len(row.progress)
