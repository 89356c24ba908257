"""Pushing a shared slate to those who follow it, whichever node took the change."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress
from functools import partial

from starlette.websockets import WebSocket, WebSocketDisconnect

from beiz.room.http.errors import ApiError, close_with_error
from beiz.room.room import Room
from beiz.room.slates import store

TOPIC = "slate"
# News can be lost, and a page cannot tell a quiet socket from a dead one.
BEAT_SECONDS = 15


class Followers:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._waiting: dict[str, set[asyncio.Event]] = defaultdict(set)
        room.pubsub.subscribe(TOPIC, self._wake)

    def tell(self, slate_id: str) -> None:
        """Says, after a change is stored, that the slate is worth reading again."""
        self._wake(slate_id)
        self._room.pubsub.publish(TOPIC, slate_id)

    async def serve(self, socket: WebSocket, slate_id: str) -> None:
        """Pushes the slate until it is withdrawn, or the follower leaves."""
        changed = asyncio.Event()
        self._waiting[slate_id].add(changed)
        tasks = [
            asyncio.create_task(self._push(socket, slate_id, changed)),
            asyncio.create_task(socket.receive()),  # a follower has nothing to say but goodbye
        ]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            self._waiting[slate_id].discard(changed)
            if not self._waiting[slate_id]:
                del self._waiting[slate_id]

    async def _push(self, socket: WebSocket, slate_id: str, changed: asyncio.Event) -> None:
        sent = None
        try:
            while True:
                changed.clear()
                slate = await self._room.database.read(partial(store.find, slate_id=slate_id))
                news = {} if slate.revision == sent else slate.to_json()
                # Unlike `send_json`, ASCII escapes carry half a surrogate pair.
                await socket.send_text(json.dumps(news))
                sent = slate.revision
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), BEAT_SECONDS)
        except ApiError as refusal:
            await close_with_error(socket, refusal)
        except (WebSocketDisconnect, RuntimeError):
            pass  # the follower has left

    def _wake(self, slate_id: str) -> None:
        for changed in self._waiting.get(slate_id, ()):
            changed.set()
