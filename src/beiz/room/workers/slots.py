"""Who runs next: the most urgent job, and of equally urgent ones the least served client's."""

import asyncio
import time
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakKeyDictionary

from beiz.room.http.clients import Client

STARVED_SECONDS = 1  # a priority that has had no turn for so long gets the next one
HALF_LIFE_SECONDS = 10  # of the CPU time that a client has used
_Queues = dict[Client | None, deque[asyncio.Future[None]]]


class NoSlot(Exception):
    """No slot came free in time."""


class Slots:
    """Lets `total` jobs run at once, and of those `per_client` for one client."""

    def __init__(self, total: int, per_client: int) -> None:
        self._total = total
        self._per_client = per_client
        self._running: Counter[Client | None] = Counter()
        self._waiting: dict[int, _Queues] = defaultdict(dict)  # by priority
        self._served_at: dict[int, float] = {}
        self._used: WeakKeyDictionary[Client, tuple[float, float]] = WeakKeyDictionary()

    @asynccontextmanager
    async def held(self, priority: int, client: Client | None, wait: float) -> AsyncIterator[None]:
        """Holds a slot. Priority 0 comes first. Raises NoSlot after `wait` seconds."""
        turn = asyncio.get_running_loop().create_future()
        if not self._waiting[priority]:
            self._served_at[priority] = time.monotonic()
        self._waiting[priority].setdefault(client, deque()).append(turn)
        self._hand_out()
        try:
            if not turn.done():
                await asyncio.wait([turn], timeout=wait)
            if not turn.done():
                raise NoSlot
            yield
        finally:
            if turn.done():
                self._running -= Counter([client])
                self._hand_out()
            else:
                self._dequeue(priority, client, turn)

    def charge(self, client: Client | None, seconds: float) -> None:
        """Counts a job's CPU time. It weighs only here, so a review delays nobody's bots."""
        if client:
            self._used[client] = self._used_by(client) + seconds, time.monotonic()

    def _used_by(self, client: Client | None) -> float:
        if client is None or client not in self._used:
            return 0
        seconds, then = self._used[client]
        return float(seconds * 0.5 ** ((time.monotonic() - then) / HALF_LIFE_SECONDS))

    def _hand_out(self) -> None:
        while self._running.total() < self._total and (chosen := self._next()):
            priority, client = chosen
            turn = self._waiting[priority][client][0]
            self._dequeue(priority, client, turn)
            self._running[client] += 1
            self._served_at[priority] = time.monotonic()
            turn.set_result(None)

    def _next(self) -> tuple[int, Client | None] | None:
        starved = time.monotonic() - STARVED_SECONDS
        for priority in sorted(self._waiting, key=lambda p: (self._served_at[p] > starved, p)):
            if free := [c for c in self._waiting[priority] if self._running[c] < self._per_client]:
                return priority, min(free, key=self._used_by)
        return None

    def _dequeue(self, priority: int, client: Client | None, turn: asyncio.Future[None]) -> None:
        queues = self._waiting[priority]
        queues[client].remove(turn)
        if not queues[client]:
            del queues[client]
