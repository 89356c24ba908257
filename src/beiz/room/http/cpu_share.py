"""A client's share of the serving process's CPU. Work beyond it waits, and is never refused."""

import asyncio
import heapq
import itertools
import time
import types
from collections.abc import Awaitable, Callable, Generator
from typing import Any, TypeVar

T = TypeVar("T")

# Parts of a core. A lone client leaves only enough for a newcomer to be noticed. What cannot be
# charged, such as parsing HTTP and switching tasks, adds about half as much again.
SHARE_ALONE, SHARE_AMONG_OTHERS = 0.9, 0.25
ALONE_SECONDS = 10  # without another client's work
BURST_SECONDS = 0.02
SLICE_SECONDS = 0.002  # the credit with which waiting work goes on
WOKEN_AT_ONCE = 32
SHORT_SECONDS = 0.001


class Contention:
    """How much of the core a client gets, by whether others have had work lately."""

    def __init__(self, weight: float = 1) -> None:
        self._among_others = min(SHARE_ALONE, SHARE_AMONG_OTHERS * max(1, weight))
        self._last: object = None
        self._last_at = self._other_at = -float("inf")

    def share(self, client: object, now: float) -> float:
        """Notes work for `client`, and returns its share."""
        if client is not self._last:
            self._last, self._other_at = client, self._last_at
        self._last_at = now
        return self._among_others if now - self._other_at < ALONE_SECONDS else SHARE_ALONE


class _Stopwatch:
    """Times the event loop's work by the wall clock, which is much cheaper to read than the CPU's.

    That one is read now and then, so that a client does not pay for time that other programs took.
    """

    def __init__(self) -> None:
        self._checked_at = self._cpu_then = 0.0

    def start(self) -> float:
        now = time.perf_counter()
        if now - self._checked_at > SHORT_SECONDS:
            self._checked_at, self._cpu_then = now, time.thread_time()
        return now

    def since(self, start: float) -> float:
        seconds = time.perf_counter() - start
        if seconds > SHORT_SECONDS:
            return max(0, min(seconds, time.thread_time() - self._cpu_then))
        return seconds


_STOPWATCH = _Stopwatch()


class CpuShare:
    """A token bucket of CPU seconds. A cost is known only afterwards, so it can run into debt."""

    def __init__(self, contention: Contention) -> None:
        self._contention = contention
        self._credit, self._credited_at = BURST_SECONDS, time.monotonic()
        self._waiting: list[tuple[int, asyncio.Future[None]]] = []  # a heap, by ticket
        self._tickets = itertools.count()
        self._is_waking = False

    def charge(self, seconds: float) -> float:
        """Returns how long it takes until the client has a slice of credit again."""
        now = time.monotonic()
        share = self._contention.share(self, now)
        earned = (now - self._credited_at) * share
        self._credit = min(BURST_SECONDS, self._credit + earned) - seconds
        self._credited_at = now
        return (SLICE_SECONDS - self._credit) / share

    def is_in_debt(self) -> bool:
        if self._credit < 0:
            self.charge(0)
        return self._credit < 0

    async def turn(self) -> None:
        """Waits until the client is out of debt, behind its earlier work."""
        self.charge(0)
        if not self._waiting and self._credit >= 0:
            return
        ticket = next(self._tickets)
        while True:
            woken = asyncio.get_running_loop().create_future()
            heapq.heappush(self._waiting, (ticket, woken))
            if not self._is_waking:
                self._wake_later()
            await woken
            if self._credit >= 0:
                return

    async def run(self, work: Awaitable[T]) -> T:
        """Awaits `work`. Each stretch between two of its awaits takes a turn, and is charged."""
        self.charge(0)
        return await self._drive(work.__await__())

    @types.coroutine
    def _drive(self, work: Generator[Any, Any, T]) -> Generator[Any, Any, T]:
        resume: Callable[[Any], Any] = work.send
        sent: Any = None
        while True:
            # A cancellation, which is no `Exception`, is passed on at once.
            if (self._credit < 0 or self._waiting) and isinstance(sent, Exception | None):
                try:
                    yield from self.turn().__await__()
                except BaseException as interruption:
                    resume, sent = work.throw, interruption
            began = _STOPWATCH.start()
            try:
                awaited = resume(sent)
            except StopIteration as end:
                result: T = end.value
                return result
            finally:
                sent = None
                if (seconds := _STOPWATCH.since(began)) > SHORT_SECONDS:
                    self.charge(seconds)
                else:
                    self._credit -= seconds  # what it has earned meanwhile is added when needed
            try:
                yield awaited
                resume = work.send
            except BaseException as interruption:
                resume, sent = work.throw, interruption

    def _wake_later(self) -> None:
        self._is_waking = True
        asyncio.get_running_loop().call_later(max(0, self.charge(0)), self._wake)

    def _wake(self) -> None:
        self.charge(0)
        for _ in range(min(WOKEN_AT_ONCE, len(self._waiting)) if self._credit >= 0 else 0):
            if not (woken := heapq.heappop(self._waiting)[1]).done():
                woken.set_result(None)
        # After those who were woken have run, and so have been charged.
        asyncio.get_running_loop().call_soon(self._go_on_waking)

    def _go_on_waking(self) -> None:
        self._is_waking = False
        if self._waiting:
            self._wake_later()
