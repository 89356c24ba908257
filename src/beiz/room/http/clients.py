"""Who the running code works for, and what that client is charged: CPU and storage.

The middleware sets `current_client` for a request, and every task that it starts inherits it. So a
table's bots work for whoever changed the table last. The server's own jobs have no client.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import Executor
from contextvars import ContextVar, copy_context
from typing import Any, TypeVar

from beiz.games.errors import N_
from beiz.room.http.cpu_share import Contention, CpuShare
from beiz.room.http.errors import ApiError
from beiz.room.settings import DAY

T = TypeVar("T")

MAX_CLIENTS = 20_000


class Client:
    """An IPv4 address or an IPv6 /64, and what it has used of this node."""

    def __init__(self, key: str, contention: Contention, bytes_per_day: int) -> None:
        self.key = key
        self.cpu = CpuShare(contention)
        self.thread = asyncio.Lock()  # threads share one core, so a client gets one at a time
        self._bytes_per_day = bytes_per_day
        self._stored, self._stored_at = 0.0, time.monotonic()

    def can_store(self, size: int) -> bool:
        return self._stored_lately() + size <= self._bytes_per_day

    def count_stored(self, size: int) -> None:
        self._stored, self._stored_at = self._stored_lately() + size, time.monotonic()

    def _stored_lately(self) -> float:
        forgiven = (time.monotonic() - self._stored_at) / DAY * self._bytes_per_day
        return max(0, self._stored - forgiven)


class Clients:
    """The clients that this node has seen most recently."""

    def __init__(self, bytes_per_day: int, cpu_weight: float = 1) -> None:
        self._bytes_per_day = bytes_per_day
        self._contention = Contention(cpu_weight)
        self._known: dict[str, Client] = {}

    def __getitem__(self, key: str) -> Client:
        client = self._known.pop(key, None) or Client(key, self._contention, self._bytes_per_day)
        self._known[key] = client
        if len(self._known) > MAX_CLIENTS:
            del self._known[next(iter(self._known))]
        return client


current_client: ContextVar[Client | None] = ContextVar("client", default=None)


def metered(work: Coroutine[Any, Any, T]) -> Coroutine[Any, Any, T]:
    """`work`, within the client's share of the CPU. A request is metered, but not its new tasks."""
    client = current_client.get()
    return client.cpu.run(work) if client else work


async def in_thread(function: Callable[[], T], threads: Executor | None = None) -> T:
    """Like `asyncio.to_thread`, within the client's share of the CPU."""
    loop, context, client = asyncio.get_running_loop(), copy_context(), current_client.get()
    if client is None:
        return await loop.run_in_executor(threads, context.run, function)
    spent = 0.0

    def timed() -> T:
        nonlocal spent
        began = time.thread_time()
        try:
            return context.run(function)
        finally:
            spent = time.thread_time() - began

    async with client.thread:
        await client.cpu.turn()
        try:
            return await loop.run_in_executor(threads, timed)
        finally:
            client.cpu.charge(spent)


def can_store(size: int = 0) -> bool:
    client = current_client.get()
    return client is None or client.can_store(size)


def check_storage(size: int = 0) -> None:
    """Raises 429 unless the client may store `size` more bytes."""
    if not can_store(size):
        template = N_("Your network has stored too much here today. Try again later.")
        raise ApiError(429, "too-much-stored", template)


def count_storage(size: int) -> None:
    """Charges for bytes that are never refused, such as a person's move."""
    if client := current_client.get():
        client.count_stored(size)


def charge_storage(size: int) -> None:
    """Charges for `size` bytes that are about to be stored. Raises 429."""
    check_storage(size)
    count_storage(size)
