"""The tables in this node's memory: loaded on demand, kept current, and let go when idle."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.room import logs
from beiz.room.db.database import Database, Unavailable
from beiz.room.db.pubsub import CONNECTED, News
from beiz.room.http import tokens
from beiz.room.http.errors import Refusal, no_table, server_full
from beiz.room.metrics import Metrics
from beiz.room.settings import DAY, Settings
from beiz.room.tables import store
from beiz.room.tables.changes import creation
from beiz.room.tables.live_table import Services, Table
from beiz.room.tables.model.snapshot import Snapshot
from beiz.room.tables.presence import Presence
from beiz.room.tables.scheduler import Duties
from beiz.room.workers.bot_pool import BotPool

DELETED_AT_ONCE = 10  # a transaction that the moves of other tables may have to share


class Hall:
    def __init__(
        self, settings: Settings, database: Database, news: News, bots: BotPool, metrics: Metrics
    ) -> None:
        self.presence = Presence(news, self._push_presence)
        self._settings = settings
        self._database = database
        self._duties = Duties(bots, is_shared=database.is_shared)
        self._services = Services(database, news, self.presence, self._duties, metrics)
        self._kept: dict[str, Table] = {}
        # A request may still hold a table that was let go. It must stay the only one of its id.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._damaged: set[str] = set()
        self._errands: set[asyncio.Task[None]] = set()
        metrics.tables.set_function(lambda: len(self._kept))
        news.subscribe("table", self._hear)
        news.subscribe(CONNECTED, lambda _: self._run(self.reconcile()))

    async def find(self, table_id: str, *, fresh: bool = True) -> Table:
        """Raises 404. Only a `fresh` table is sure to have what other nodes stored just now."""
        if table := self._tables.get(table_id):
            self._keep(table)
            if fresh and self._database.is_shared:
                await table.refresh()
            return table
        if not tokens.is_id(table_id):
            raise no_table()
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def open(self, first: Snapshot, client: str) -> Table:
        """Stores a new table. Raises 429 or 503 past the limits on tables."""
        now = await self._database.write(lambda connection: self._add(connection, first, client))
        return self._seat(now, at_once=True)

    async def rematch(self, table: Table, client: str) -> str:
        """The id of the table that follows this one, made now if nobody has asked before."""
        following = creation.next_table(table.now)

        def add(connection: Connection) -> None:
            self._add(connection, following, client)

        now = await table.change(lambda now: creation.point_to(now, following.id), add)
        assert now.company.rematch
        return (await self.find(now.company.rematch)).now.id

    async def wake_overdue(self) -> None:
        """Loads the tables whose bot or clock no node is seeing to, as after a crash."""
        moment = time.time() - self._duties.take_over_seconds
        most = self._settings.tables_in_memory
        for table_id in await self._database.read(partial(store.overdue, moment=moment, most=most)):
            if table_id not in self._kept and table_id not in self._damaged:
                try:
                    await self.find(table_id)
                except Refusal:
                    continue
                except Exception as error:
                    self._damaged.add(table_id)
                    logs.warn("table failed", table=table_id, error=logs.describe(error))

    async def reconcile(self) -> None:
        """Catches up where news was lost, or a commit went through although it seemed to fail."""
        tables = dict(self._kept)
        stored = await self._database.read(partial(store.revisions, ids=list(tables)))
        for table_id, table in tables.items():
            if table_id not in stored:
                table.dismiss_all(no_table())
                self._let_go(table_id)
                self._tables.pop(table_id, None)
            elif stored[table_id] > table.now.revision:
                await table.refresh(stored[table_id])

    def let_idle_go(self) -> None:
        """Of the tables that nobody has open, frees the idle, and the oldest past the limit."""
        idle_since = time.monotonic() - self._settings.idle_seconds
        unused = [table for table in self._kept.values() if not table.is_in_use]
        for table in sorted(unused, key=lambda table: table.used_at):
            if table.used_at < idle_since or len(self._kept) > self._settings.tables_in_memory:
                self._let_go(table.now.id)

    async def delete_old(self) -> None:
        kept = {False: self._settings.keep_abandoned_days, True: self._settings.keep_finished_days}
        for is_over, days in kept.items():
            since, deleted = time.time() - days * DAY, 0
            job = partial(
                store.delete_untouched, is_over=is_over, since=since, most=DELETED_AT_ONCE
            )
            while days and (count := await self._database.write(job)):
                deleted += count
            if deleted:
                logs.note("old tables deleted", count=deleted, finished=is_over)

    def close(self) -> None:
        self._duties.close()
        self.presence.leave()
        for errand in self._errands:
            errand.cancel()

    def _add(self, connection: Connection, first: Snapshot, client: str) -> Snapshot:
        creator, since, settings = tokens.creator(client), time.time() - DAY, self._settings
        if store.count_running(connection, since, creator) >= settings.tables_per_client:
            template = N_(
                "Your network has {limit} unfinished tables from today. Finish or stop some."
            )
            raise Refusal(429, "too-many-tables", template, limit=settings.tables_per_client)
        if store.count_running(connection, since) >= settings.tables:
            raise server_full()
        return creation.store(connection, first, creator)

    async def _load(self, table_id: str) -> Table:
        def read(connection: Connection) -> Snapshot | None:
            row = store.find(connection, table_id)
            return Snapshot.from_row(row, store.log(connection, table_id)) if row else None

        try:
            now = await self._database.read(read)
        finally:
            del self._loading[table_id]
        if now is None:
            raise no_table()
        table = self._seat(now, at_once=now.revision == 0)
        if self._database.is_shared:
            await table.refresh()  # news that came during the read found no table to tell
        return table

    def _seat(self, now: Snapshot, *, at_once: bool) -> Table:
        table = self._tables.setdefault(now.id, Table(now, self._services))
        self._keep(table, at_once=at_once)
        return table

    def _keep(self, table: Table, *, at_once: bool = False) -> None:
        table.used_at = time.monotonic()
        if table.now.id not in self._kept:
            self._kept[table.now.id] = table
            self._duties.watch(table, at_once=at_once)

    def _let_go(self, table_id: str) -> None:
        self._kept.pop(table_id, None)
        self._duties.drop(table_id)

    def _push_presence(self, table_id: str) -> None:
        if table := self._tables.get(table_id):
            table.push_shared_part()

    def _hear(self, data: list[Any]) -> None:
        table_id, revision = data
        if table := self._tables.get(table_id):
            self._run(table.refresh(revision))

    def _run(self, errand: Awaitable[None]) -> None:
        async def run() -> None:
            with suppress(Unavailable):  # the next reconciliation makes up for it
                await errand

        task = asyncio.create_task(run())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)
