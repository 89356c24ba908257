"""Pushing a shared slate to those who follow it, whichever node stored the change."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, bindparam, select
from starlette.websockets import WebSocket

from beiz.room.db.database import Database
from beiz.room.db.pubsub import PubSub
from beiz.room.db.schema import slates
from beiz.room.push import push
from beiz.room.slates import store
from beiz.room.slates.model import no_slate

TOPIC = "slate"
# A message between nodes can be lost, and a page cannot tell a quiet socket from a dead one.
HEARTBEAT_SECONDS = 15
MESSAGES_KEPT = 16

# A slate that is withdrawn and shared again starts at the same revision, but at another time.
Stamp = tuple[int, float]
_STAMP = select(slates.c.revision, slates.c.updated_at).where(slates.c.id == bindparam("id"))


class Followers:
    def __init__(self, database: Database, pubsub: PubSub) -> None:
        self._database = database
        self._pubsub = pubsub
        self._waiting: dict[str, set[asyncio.Event]] = defaultdict(set)
        self._messages: dict[tuple[str, Stamp], asyncio.Task[tuple[Stamp, str]]] = {}
        pubsub.subscribe(TOPIC, self._wake)

    def notify(self, slate_id: str) -> None:
        """Makes the followers on all nodes read the slate again. Call it after storing a change."""
        self._wake(slate_id)
        self._pubsub.publish(TOPIC, slate_id)

    async def serve(self, socket: WebSocket, slate_id: str) -> None:
        """Pushes the slate until the follower leaves. Raises 404 once the slate is withdrawn."""
        changed = asyncio.Event()
        changed.set()
        sent: Stamp | None = None

        async def next_message() -> str:
            nonlocal sent
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await changed.wait()
            changed.clear()
            stamp = await self._database.run_single(partial(_read_stamp, slate_id=slate_id))
            if stamp == sent:
                return "{}"
            sent, message = await self._message(slate_id, stamp)
            return message

        self._waiting[slate_id].add(changed)
        try:
            await push(socket, next_message, socket.receive())  # a follower sends only its close
        finally:
            self._waiting[slate_id].discard(changed)
            if not self._waiting[slate_id]:
                del self._waiting[slate_id]

    async def _message(self, slate_id: str, stamp: Stamp) -> tuple[Stamp, str]:
        """The slate at `stamp` or later. It is read once for all its followers."""
        key = slate_id, stamp
        if key not in self._messages:
            read = self._database.run_single(partial(_read_message, slate_id=slate_id))
            self._messages[key] = asyncio.create_task(read)
            if len(self._messages) > MESSAGES_KEPT:
                del self._messages[next(iter(self._messages))]
        try:
            return await asyncio.shield(self._messages[key])
        except Exception:
            self._messages.pop(key, None)
            raise

    def _wake(self, slate_id: str) -> None:
        for changed in self._waiting.get(slate_id, ()):
            changed.set()


def _read_stamp(connection: Connection, slate_id: str) -> Stamp:
    found = connection.execute(_STAMP, {"id": slate_id}).first()
    if found is None:
        raise no_slate()
    return found.revision, found.updated_at


def _read_message(connection: Connection, slate_id: str) -> tuple[Stamp, str]:
    slate = store.find(connection, slate_id)
    return (slate.revision, slate.updated_at), slate.as_text()
