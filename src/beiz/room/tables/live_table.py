"""A table in memory. Each change is stored, then adopted, then pushed: never in another order."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from pydantic_core import to_json
from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.games.interfaces import Json
from beiz.room.db.database import Database
from beiz.room.db.pubsub import PubSub
from beiz.room.http.clients import count_storage
from beiz.room.http.errors import ApiError, no_table, no_token
from beiz.room.metrics import Metrics
from beiz.room.push import Listener
from beiz.room.tables import client_state
from beiz.room.tables.changes import attending, seating
from beiz.room.tables.model.attendance import Attendance
from beiz.room.tables.model.chat import last_id
from beiz.room.tables.model.state import ScheduledTask, TableState
from beiz.room.tables.presence import SPECTATOR, Presence
from beiz.room.tables.state_encoder import StateEncoder
from beiz.room.tables.store import queries, rows
from beiz.room.tables.store.outcomes import ResultHook, write_outcomes

Change = Callable[[TableState], TableState]
ExtraWrite = Callable[[Connection], object]
CHANGED_TOPIC = "table"
"""Where a node publishes the id and the new revision of a table that it has changed."""
ENTRY_OVERHEAD_BYTES = 30  # its key, in the database
CROWD, CROWD_SECONDS = 20, 0.5  # listeners, and how long news of presence then waits
MOST_ATTEMPTS = 8  # at a change, while other nodes keep writing first


class Scheduling(Protocol):
    """What a table needs of the scheduler."""

    def schedule(self, table: "LiveTable", *, at_once: bool) -> None: ...

    def due_at(self, state: TableState, task: ScheduledTask) -> float: ...


@dataclass(frozen=True)
class Services:
    """What all the tables of a node share."""

    database: Database
    pubsub: PubSub
    presence: Presence
    scheduler: Scheduling
    metrics: Metrics
    result_hooks: list[ResultHook] = field(default_factory=list)


class LiveTable:
    """A table's current state, and the listeners that are connected to it on this node."""

    def __init__(self, state: TableState, services: Services) -> None:
        self.state = state
        self.used_at = time.monotonic()
        self._services = services
        self._lock = asyncio.Lock()
        self._listeners: dict[Listener, str] = {}  # with each one's token hash, or SPECTATOR
        self._json_by_seat: dict[int | None, str] = {}
        self._shared: Json = {}
        self._presence_timer: asyncio.TimerHandle | None = None
        self._encoder = StateEncoder()

    @property
    def is_in_use(self) -> bool:
        return bool(self._listeners) or self._lock.locked()

    async def change(self, change: Change, also: ExtraWrite | None = None) -> TableState:
        """Applies `change`, and returns the new state once it is stored. Raises as `change` does.

        If another node wrote first, the change is tried again on what that node wrote.
        `also` writes more in the same transaction.
        """
        self.used_at = since = time.monotonic()
        async with self._lock:
            for _ in range(MOST_ATTEMPTS):
                before = self.state
                after = change(before)
                if after.is_unchanged_from(before):
                    return before
                after = _at_revision(after, before.revision + 1)
                if await self._store(before, after, also, since):
                    self._services.pubsub.publish(CHANGED_TOPIC, [after.id, after.revision])
                    self._adopt(after, is_own=True)
                    return after
                if not await self._catch_up():
                    raise no_table()
        raise ApiError(503, "contended", N_("The table is changing too fast. Try again."))

    async def refresh(self, revision: int | None = None) -> None:
        """Reads what other nodes have stored, unless the state has reached `revision` already."""
        async with self._lock:
            if revision is None or revision > self.state.revision:
                await self._catch_up()

    def json_for(self, token_hash: str | None) -> str:
        """The state as the holder of this token may see it."""
        seat = self.state.seats.number_of(token_hash)
        if seat not in self._json_by_seat:
            if not self._json_by_seat:
                # Cached for one turn of the event loop, so that the push and the answer to a move
                # share the text. Any longer, and the seconds left on the clock would be wrong.
                asyncio.get_running_loop().call_soon(self._clear_caches)
                self._shared = self._shared_part()
            seen = client_state.state_for(self.state, seat, self._shared)
            self._json_by_seat[seat] = self._encoder.encode(seen)
        return self._json_by_seat[seat]

    @property
    def attendance(self) -> Attendance:
        return self._services.presence.at(self.state.id)

    async def attend(self, gone: str | None = None) -> None:
        """Stores what follows from who is there. `gone` is as in `attending.attend`."""
        await self.change(lambda state: attending.attend(state, self.attendance, gone))

    def note_request(self, token_hash: str) -> bool:
        """Counts its sender as online, and says whether they were not before."""
        return self._services.presence.note_request(self.state.id, token_hash)

    def expect(self, *token_hashes: str) -> None:
        self._services.presence.expect(self.state.id, token_hashes)

    def add_listener(self, listener: Listener, token_hash: str | None) -> None:
        """Sends it the state and the chat now, and every change from now on."""
        who = token_hash if token_hash and self.state.knows(token_hash) else SPECTATOR
        self._services.presence.connect(self.state.id, who)
        self._listeners[listener] = who
        listener.send(self.json_for(who))
        if chat := client_state.chat_after(self.state):
            listener.send(to_json({"chat": chat}).decode())

    def remove_listener(self, listener: Listener) -> None:
        self.used_at = time.monotonic()
        self._services.presence.disconnect(self.state.id, self._listeners.pop(listener))

    def dismiss_listeners(self, reason: ApiError) -> None:
        for listener in self._listeners:
            listener.dismiss(reason)

    def push_presence(self) -> None:
        """In a crowd, all who come and go within a moment make one message."""
        self._json_by_seat.clear()
        if len(self._listeners) < CROWD:
            self._push_shared_part()
        elif self._presence_timer is None:
            loop = asyncio.get_running_loop()
            self._presence_timer = loop.call_later(CROWD_SECONDS, self._push_shared_part)

    def _push_shared_part(self) -> None:
        if self._presence_timer:
            self._presence_timer.cancel()
            self._presence_timer = None
        self._json_by_seat.clear()
        if self._listeners:
            self._broadcast({"table": self._shared_part()})

    def _clear_caches(self) -> None:
        self._json_by_seat.clear()
        self._shared = {}
        self._encoder.forget_move()
        self.state.history.forget_views()

    def _shared_part(self) -> Json:
        services, state, move = self._services, self.state, self.state.server_move
        clock_ends = (
            services.scheduler.due_at(state, move) if move and move.kind == "clock" else None
        )
        return client_state.shared_part(state, self.attendance, clock_ends)

    async def _store(
        self, before: TableState, after: TableState, also: ExtraWrite | None, since: float
    ) -> bool:
        """Returns False if the stored table is no longer `before`."""
        columns, version = rows.changed_columns(before, after), after.progress.version
        entry = to_json(after.entry).decode() if version > before.progress.version else None

        def write(connection: Connection) -> bool:
            if not queries.update_row(connection, after.id, before.revision, columns):
                return False
            if entry:
                queries.append_entry(connection, after.id, version, entry)
            write_outcomes(connection, before, after, self._services.result_hooks)
            if also:
                also(connection)
            return True

        began = time.perf_counter()
        is_stored = await self._services.database.write(write, after.id, since)
        self._services.metrics.storing.observe(time.perf_counter() - began)
        if is_stored and entry:
            count_storage(len(entry) + ENTRY_OVERHEAD_BYTES)
        if is_stored and entry and after.entry and after.entry["kind"] == "move":
            self._services.metrics.moves.inc()
        return is_stored

    async def _catch_up(self) -> bool:
        """Adopts the stored state if it is newer, and says whether it was."""
        read = partial(queries.load_newer, known=self.state)
        if after := await self._services.database.run_single(read):
            self._adopt(after, is_own=False)
        return after is not None

    def _adopt(self, after: TableState, *, is_own: bool) -> None:
        before, self.state = self.state, after
        self._json_by_seat.clear()
        if after.progress.version != before.progress.version or _access(after) != _access(before):
            self._push_states()
        elif after.arrangements != before.arrangements:
            self._push_shared_part()
        if after.chat != before.chat:
            self._broadcast({"chat": client_state.chat_after(after, last_id(before.chat))})
        self._services.scheduler.schedule(self, at_once=is_own)

    def _push_states(self) -> None:
        for listener, who in self._listeners.items():
            if who == SPECTATOR and not seating.may_follow(self.state, None):
                listener.dismiss(seating.no_watching())
            elif who != SPECTATOR and not self.state.knows(who):
                listener.dismiss(no_token())
            else:
                listener.send(self.json_for(who))

    def _broadcast(self, message: Json) -> None:
        text = to_json(message).decode()
        for listener in self._listeners:
            listener.send(text)


def _at_revision(state: TableState, revision: int) -> TableState:
    """As `dataclasses.replace`, which is slow for so many frozen fields."""
    later = object.__new__(TableState)
    vars(later).update(vars(state), revision=revision)
    return later


def _access(state: TableState) -> tuple[object, ...]:
    """What decides who is sent which view, and what is told to one seat alone."""
    sitters = [(it.token_hash, it.is_free, it.forced_moves, it.seen) for it in state.seats]
    return sitters, state.host_hash, state.policy.watching
