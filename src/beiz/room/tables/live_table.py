"""A table in memory. Each change is stored, then adopted, then pushed: never in another order."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from pydantic_core import to_json
from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.games.interfaces import Json
from beiz.room.db.database import Database
from beiz.room.db.pubsub import News
from beiz.room.http.errors import Refusal, no_table, no_token
from beiz.room.metrics import Metrics
from beiz.room.push import Listener
from beiz.room.tables import client_state
from beiz.room.tables import store as rows
from beiz.room.tables.model.snapshot import Snapshot
from beiz.room.tables.presence import WATCHER, Presence
from beiz.room.tables.scheduler import Duties

Change = Callable[[Snapshot], Snapshot]
MOST_RACES = 8


@dataclass(frozen=True)
class Services:
    """What all the tables of a node share."""

    database: Database
    news: News
    presence: Presence
    duties: Duties
    metrics: Metrics


class Table:
    def __init__(self, now: Snapshot, services: Services) -> None:
        self.now = now
        self.used_at = time.monotonic()
        self._services = services
        self._changing = asyncio.Lock()
        self._listeners: dict[Listener, str] = {}  # with the name that presence counts it under
        self._states: dict[int | None, str] = {}
        self._shared: Json = {}

    @property
    def is_in_use(self) -> bool:
        return bool(self._listeners) or self._changing.locked()

    async def change(
        self, change: Change, also: Callable[[Connection], None] | None = None
    ) -> Snapshot:
        """Applies `change`, and returns once the outcome is durable. Raises as `change` does.

        If another node got in first, the change is tried again on what that node wrote.
        `also` writes more in the same transaction.
        """
        async with self._changing:
            self.used_at = time.monotonic()
            for _ in range(MOST_RACES):
                before = self.now
                after = change(before)
                if after is before:
                    return before
                after = replace(after, revision=before.revision + 1)
                if await self._store(before, after, also):
                    self._services.news.publish("table", [after.id, after.revision])
                    self._adopt(after, is_own=True)
                    return after
                if not await self._catch_up():
                    raise no_table()
        raise Refusal(503, "contended", N_("The table is changing too fast. Try again."))

    async def refresh(self, revision: int | None = None) -> None:
        """Takes in what other nodes have stored, unless this one has reached `revision`."""
        async with self._changing:
            if revision is None or revision > self.now.revision:
                await self._catch_up()

    def state(self, person: str | None) -> str:
        """The state as JSON, for the holder of this token's digest."""
        seat = self.now.company.seat_of(person)
        if seat not in self._states:
            if not self._states:
                # Long enough for the mover's answer to share the push's text; clocks keep running.
                asyncio.get_running_loop().call_soon(self._forget_states)
                self._shared = self._shared_part()
            self._states[seat] = to_json(
                client_state.state_for(self.now, seat, self._shared)
            ).decode()
        return self._states[seat]

    def online_seats(self) -> set[int]:
        present = self._services.presence.at(self.now.id)
        return {
            number for number, seat in enumerate(self.now.company.seats) if seat.person in present
        }

    def admit(self, listener: Listener) -> None:
        is_seated = self.now.company.seat_of(listener.person) is not None
        name = listener.person if listener.person and is_seated else WATCHER
        self._services.presence.count(self.now.id, name, 1)
        self._listeners[listener] = name
        listener.send(self.state(listener.person))
        if chat := client_state.chat_after(self.now):
            listener.send(to_json({"chat": chat}).decode())

    def release(self, listener: Listener) -> None:
        self.used_at = time.monotonic()
        self._services.presence.count(self.now.id, self._listeners.pop(listener), -1)

    def dismiss_all(self, reason: Refusal) -> None:
        for listener in self._listeners:
            listener.dismiss(reason)

    def push_shared_part(self) -> None:
        self._states.clear()
        if self._listeners:
            self._broadcast({"table": self._shared_part()})

    def _forget_states(self) -> None:
        self._states.clear()
        self._shared = {}
        self.now.play.forget_views()

    def _shared_part(self) -> Json:
        services, move = self._services, self.now.forced_move
        clock_ends = (
            services.duties.time_of(self.now, move) if move and move.kind == "clock" else None
        )
        return client_state.table_for(self.now, services.presence.at(self.now.id), clock_ends)

    async def _store(
        self, before: Snapshot, after: Snapshot, also: Callable[[Connection], None] | None
    ) -> bool:
        columns, version = after.columns(before), after.progress.version
        entry = to_json(after.entry).decode() if version > before.progress.version else None

        def store(connection: Connection) -> bool:
            if not rows.change(connection, after.id, before.revision, columns):
                return False
            if entry:
                rows.append(connection, after.id, version, entry)
            if also:
                also(connection)
            return True

        with self._services.metrics.storing.time():
            is_stored = await self._services.database.write(store, after.id)
        if is_stored and entry and after.entry and after.entry["kind"] == "move":
            self._services.metrics.moves.inc()
        return is_stored

    async def _catch_up(self) -> bool:
        before = self.now

        def read(connection: Connection) -> Snapshot | None:
            news = rows.newer(connection, before.id, before.revision, before.progress.version)
            return Snapshot.from_row(*news, before) if news else None

        if after := await self._services.database.glance(read):
            self._adopt(after, is_own=False)
        return after is not None

    def _adopt(self, after: Snapshot, *, is_own: bool) -> None:
        before, self.now = self.now, after
        self._states.clear()
        if after.progress.version != before.progress.version or _sitting(after) != _sitting(before):
            self._push_states()
        elif replace(after.company, chat=before.company.chat) != before.company:
            self.push_shared_part()
        if after.company.chat != before.company.chat:
            heard = before.company.chat[-1].id if before.company.chat else 0
            self._broadcast({"chat": client_state.chat_after(after, heard)})
        self._services.duties.watch(self, at_once=is_own)

    def _push_states(self) -> None:
        for listener, name in self._listeners.items():
            if name != WATCHER and self.now.company.seat_of(name) is None:
                listener.dismiss(no_token())
            else:
                listener.send(self.state(listener.person))

    def _broadcast(self, news: Json) -> None:
        message = to_json(news).decode()
        for listener in self._listeners:
            listener.send(message)


def _sitting(now: Snapshot) -> list[tuple[str | None, bool]]:
    return [(seat.person, seat.is_free) for seat in now.company.seats]
