"""Checking tokens against the devices, with a cache so that a move need not read the database."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from beiz.room.auth import store
from beiz.room.auth.model import Player, device_of, no_player
from beiz.room.db.database import Database, Unavailable
from beiz.room.db.pubsub import PubSub

CHANGED_TOPIC = "devices"
CACHE_SECONDS = 60  # how long a revoked device can go on if the message from its node is lost
MOST_CACHED = 20_000


class Authenticator:
    def __init__(self, database: Database, pubsub: PubSub) -> None:
        self._database = database
        self._pubsub = pubsub
        self._cached: dict[str, tuple[Player, float]] = {}
        self._changes = 0
        self._watched: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        pubsub.subscribe(CHANGED_TOPIC, self._forget)

    async def player(self, token: str) -> Player:
        """The player whose token this is. Raises 401."""
        device = device_of(token)
        player = await self.owner(device) if device else None
        if player is None or not player.has_token(token):
            raise no_player()
        return player

    async def owner(self, device: str, *, fresh: bool = True) -> Player | None:
        """The device's player. Only a `fresh` answer is sure to know what other nodes have done."""
        known, until = self._cached.get(device, (None, 0))
        if known and not (self._database.is_shared and (fresh or time.monotonic() > until)):
            return known
        changes = self._changes
        player = await self._database.run_single(partial(store.find, device=device))
        self._cached.pop(device, None)
        if player and changes == self._changes:  # or else the read may be older than a change
            self._cached[device] = player, time.monotonic() + CACHE_SECONDS
            if len(self._cached) > MOST_CACHED:
                del self._cached[next(iter(self._cached))]
        return player

    def announce_change(self, devices: Iterable[str]) -> None:
        """Tells all nodes that these devices are gone, or that their player has changed."""
        self._forget(changed := list(devices))
        self._pubsub.publish(CHANGED_TOPIC, changed)

    async def raise_when_revoked(self, device: str) -> None:
        while True:
            changed = self._watched.setdefault(device, asyncio.Event())
            with suppress(Unavailable):
                if await self.owner(device, fresh=False) is None:
                    raise no_player()
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), CACHE_SECONDS)

    def _forget(self, devices: list[str]) -> None:
        self._changes += 1
        for device in devices:
            self._cached.pop(device, None)
            if changed := self._watched.pop(device, None):
                changed.set()
