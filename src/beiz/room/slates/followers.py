"""Pushing a shared slate to those who follow it, whichever node stored the change."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress
from functools import partial

from starlette.websockets import WebSocket

from beiz.room.db.database import Database
from beiz.room.db.pubsub import PubSub
from beiz.room.push import push
from beiz.room.slates import store

TOPIC = "slate"
# A message between nodes can be lost, and a page cannot tell a quiet socket from a dead one.
HEARTBEAT_SECONDS = 15


class Followers:
    def __init__(self, database: Database, pubsub: PubSub) -> None:
        self._database = database
        self._pubsub = pubsub
        self._waiting: dict[str, set[asyncio.Event]] = defaultdict(set)
        pubsub.subscribe(TOPIC, self._wake)

    def notify(self, slate_id: str) -> None:
        """Makes the followers on all nodes read the slate again. Call it after storing a change."""
        self._wake(slate_id)
        self._pubsub.publish(TOPIC, slate_id)

    async def serve(self, socket: WebSocket, slate_id: str) -> None:
        """Pushes the slate until the follower leaves. Raises 404 once the slate is withdrawn."""
        changed = asyncio.Event()
        changed.set()
        sent_revision = None

        async def next_message() -> str:
            nonlocal sent_revision
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), HEARTBEAT_SECONDS)
            changed.clear()
            slate = await self._database.read(partial(store.find, slate_id=slate_id))
            message = {} if slate.revision == sent_revision else slate.to_json()
            sent_revision = slate.revision
            return json.dumps(message)  # whose ASCII escapes can hold half a surrogate pair

        self._waiting[slate_id].add(changed)
        try:
            await push(socket, next_message, socket.receive())  # a follower sends only its close
        finally:
            self._waiting[slate_id].discard(changed)
            if not self._waiting[slate_id]:
                del self._waiting[slate_id]

    def _wake(self, slate_id: str) -> None:
        for changed in self._waiting.get(slate_id, ()):
            changed.set()
