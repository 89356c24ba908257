"""Sends what is due in the outbox. No request waits for this, and no post for another."""

import asyncio
from collections.abc import Awaitable
from functools import partial
from importlib import import_module

from sqlalchemy import Connection

from beiz.room import logs, outbox
from beiz.room.db.database import Unavailable
from beiz.room.http.clients import in_thread
from beiz.room.notifications import store
from beiz.room.notifications.model import Subscription
from beiz.room.room import Room

POLL_SECONDS = 1
MOST_AT_ONCE = 50  # in one poll
GAP_SECONDS = 0.01  # between two posts, so that a club's round leaves the event loop to the tables


class NotificationService:
    """Make it before the room starts to run."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._database = room.database
        self._posts: set[asyncio.Task[None]] = set()
        room.periodic_jobs.append((POLL_SECONDS, self.send_due))
        room.periodic_jobs.append((3600, partial(room.database.write, outbox.delete_expired)))
        room.closers.append(self.close)

    async def public_key(self) -> str:
        """What a browser subscribes with. The first request makes it."""
        if key := await self._database.read(store.public_key):
            return key
        await load_libraries()
        from beiz.room.notifications.webpush import new_key

        public, private = new_key()
        add = partial(store.add_first_key, public=public, private=private)
        return await self._database.write(add)

    async def send_due(self) -> None:
        if not await self._database.run_single(outbox.has_due):
            return
        await load_libraries()
        from beiz.room.notifications.delivery import deliver

        for claimed in await self._database.write(_claim):
            task = asyncio.create_task(_logging_faults(deliver(self._room, *claimed)))
            self._posts.add(task)
            task.add_done_callback(self._posts.discard)
            await asyncio.sleep(GAP_SECONDS)

    def close(self) -> None:
        for task in self._posts:
            task.cancel()


async def load_libraries() -> None:
    """Call it before importing `webpush` or `delivery`. It takes a thread, so the tables go on."""
    await in_thread(partial(import_module, "beiz.room.notifications.delivery"))


def _claim(connection: Connection) -> list[tuple[outbox.Claim, Subscription, str]]:
    claims = outbox.claim(connection, MOST_AT_ONCE)
    found = store.with_private_keys(connection, {claim.device for claim in claims})
    return [(claim, *found[claim.device]) for claim in claims if claim.device in found]


async def _logging_faults(delivery: Awaitable[None]) -> None:
    try:
        await delivery
    except Unavailable:
        pass  # logged where it happened
    except Exception as error:
        logs.warning("notification failed", error=logs.describe(error))
