"""Messages between the nodes that share a PostgreSQL database, by LISTEN and NOTIFY.

A message can be lost. It only speeds things up: whatever matters is also in the database.
"""

import asyncio
import json
import threading
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from typing import Any

from sqlalchemy import Text, bindparam, func, select

from beiz.room import logs
from beiz.room.db.database import Database, Unavailable
from beiz.room.http import tokens

CHANNEL = "beiz"
PAYLOAD_BYTES = 7_800  # PostgreSQL takes 7,999, and the envelope needs a few
RETRY_SECONDS = 0.5
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload", type_=Text)))
CONNECTED = "connected"
"""The topic, with no data, on which a node learns that it may have missed messages."""


class PubSub:
    """With SQLite there are no other nodes, and nothing is sent or received."""

    def __init__(self, database: Database) -> None:
        self.node = tokens.new_id()
        self._database = database
        self._subscribers: dict[str, list[Callable[[Any], object]]] = defaultdict(list)
        self._outbox: list[str] = []
        self._sending: asyncio.Task[None] | None = None
        self._closing = threading.Event()
        self._listener: threading.Thread | None = None

    def subscribe(self, topic: str, callback: Callable[[Any], object]) -> None:
        """Calls back, on the event loop, with what other nodes publish."""
        self._subscribers[topic].append(callback)

    def publish(self, topic: str, data: object) -> None:
        """Tells the other nodes soon. `data` is JSON, of a few kilobytes at most."""
        if self._database.is_shared and not self._closing.is_set():
            self._outbox.append(json.dumps([topic, data], separators=(",", ":")))
            if self._sending is None:
                self._sending = asyncio.create_task(self._send(), context=Context())

    def start(self) -> None:
        if self._database.is_shared:
            loop = asyncio.get_running_loop()
            self._listener = threading.Thread(
                target=self._listen, args=[loop], name="pubsub", daemon=True
            )
            self._listener.start()

    async def close(self) -> None:
        self._closing.set()
        if self._sending:
            await self._sending
        if self._listener:
            await asyncio.to_thread(self._listener.join, 2 * RETRY_SECONDS)

    async def _send(self) -> None:
        try:
            while self._outbox:
                with suppress(Unavailable):
                    await self._notify(self._take_payload())
        finally:
            self._sending = None

    def _take_payload(self) -> str:
        count, size = 0, 0
        for item in self._outbox:
            size += len(item) + 1
            if count and size > PAYLOAD_BYTES:
                break
            count += 1
        items, self._outbox = self._outbox[:count], self._outbox[count:]
        return f'["{self.node}",[{",".join(items)}]]'

    async def _notify(self, payload: str) -> None:
        # Outside the moves' transactions: NOTIFY takes a lock that would serialise their commits.
        values = {"payload": payload}
        await self._database.run_single(
            lambda connection: connection.execute(_NOTIFY, values).close()
        )

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        while not self._closing.is_set():
            try:
                self._listen_until_lost(loop)
            except Exception as error:
                logs.warning("not hearing other nodes", reason=type(error).__name__)
                self._closing.wait(RETRY_SECONDS)

    def _listen_until_lost(self, loop: asyncio.AbstractEventLoop) -> None:
        pooled = self._database.engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with connection:
            connection.autocommit = True
            connection.execute(f"LISTEN {CHANNEL}")
            loop.call_soon_threadsafe(self._deliver, [(CONNECTED, None)])
            while not self._closing.is_set():
                for notice in connection.notifies(timeout=RETRY_SECONDS):
                    node, items = json.loads(notice.payload)
                    if node != self.node:
                        loop.call_soon_threadsafe(self._deliver, items)

    def _deliver(self, items: list[tuple[str, Any]]) -> None:
        if not self._closing.is_set():
            for topic, data in items:
                for callback in self._subscribers[topic]:
                    callback(data)
