"""The database as the event loop sees it: reads on a few threads, writes in group commits.

Both are charged to the current client, and take turns with those of the others.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from contextvars import Context
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import SQLAlchemyError

from beiz.games.errors import N_
from beiz.room import logs
from beiz.room.db.engines import autocommitting, is_shared, reading, reason_of
from beiz.room.db.group_commit import Outcome, Write, Writer, is_outage, was_disconnected
from beiz.room.db.schema import tables
from beiz.room.http.clients import current_client, in_thread
from beiz.room.http.errors import ApiError

T = TypeVar("T")
Connector = Callable[[Engine], AbstractContextManager[Connection]]
READERS = 3
HEAVY_SECONDS = 0.001  # of CPU; a move takes a tenth of it
DISK_FACTOR = 4  # a write pays at most so many times its CPU, however slow the disk
_PROBE = select(tables.c.id).limit(1)


class Unavailable(ApiError):
    """The database is full, locked or out of reach."""

    def __init__(self) -> None:
        template = N_("The server's database is busy, full or out of reach. Try again.")
        super().__init__(503, "storage", template)


class Database:
    def __init__(self, engine: Engine, wait_seconds: float = 30) -> None:
        """A write waits `wait_seconds` for a lock."""
        self.engine = engine
        self.is_shared = is_shared(engine)
        self._wait_seconds = wait_seconds
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writing_thread = ThreadPoolExecutor(1, "writer")
        self._writer = Writer(engine)
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._is_closed = False
        # Work that was already waiting when the database failed is refused without another try.
        self._read_failed_at = self._write_failed_at = -float("inf")

    async def read(self, job: Callable[[Connection], T]) -> T:
        """Runs `job` on a consistent snapshot. Raises Unavailable."""
        return await in_thread(partial(self._read, reading, job, time.monotonic()), self._readers)

    async def run_single(self, job: Callable[[Connection], T]) -> T:
        """Runs a job of one statement without a transaction, which is cheaper than `read`."""
        read = partial(self._read, autocommitting, job, time.monotonic())
        return await in_thread(read, self._readers)

    async def write(
        self, job: Callable[[Connection], T], key: str = "", since: float | None = None
    ) -> T:
        """Runs `job`, and returns once that is durable. Raises Unavailable, or as `job` does.

        Jobs that wait together share a transaction. If one raises, the others run again, so a
        job must touch nothing but the database. `key` names the row that it locks: all nodes lock
        in that order, and so never deadlock. The wait for a lock counts from `since`, a
        `time.monotonic()` at which the caller began to queue.
        """
        since = time.monotonic() if since is None else since
        deadline, client = since + self._wait_seconds, current_client.get()
        while not self._is_closed:
            if self._write_failed_at > since and time.monotonic() > deadline:
                break
            write = Write(job, key, client)
            await self._submit(write)
            if write.outcome is Outcome.DURABLE:
                result: T = write.result
                return result
            if write.outcome is Outcome.FAILED or (
                write.outcome is Outcome.LOCKED and time.monotonic() > deadline
            ):
                error = write.result
                raise _unavailable(error) if isinstance(error, SQLAlchemyError) else error
            if client:
                await client.cpu.turn()
        raise Unavailable

    async def check(self) -> None:
        """Raises Unavailable unless the database answers, and lets this node write."""
        try:
            async with asyncio.timeout(self._wait_seconds + 1):
                await self.write(lambda connection: connection.scalar(_PROBE))
        except TimeoutError:
            raise Unavailable from None

    async def close(self) -> None:
        """Finishes the writes under way."""
        while self._committing:
            await self._committing
        self._is_closed = True
        self._readers.shutdown()
        self._writing_thread.submit(self._writer.close)
        self._writing_thread.shutdown()
        self.engine.dispose()

    def _read(
        self,
        connect: Connector,
        job: Callable[[Connection], T],
        since: float,
        *,
        is_retry: bool = False,
    ) -> T:
        if self._read_failed_at > since and time.monotonic() > since + self._wait_seconds:
            raise Unavailable
        try:
            with connect(self.engine) as connection:
                return job(connection)
        except SQLAlchemyError as error:
            if was_disconnected(error) and not is_retry:
                return self._read(connect, job, since, is_retry=True)
            if is_outage(error):
                self._read_failed_at = time.monotonic()
            raise _unavailable(error) from None

    def _submit(self, write: Write) -> asyncio.Future[None]:
        tried = asyncio.get_running_loop().create_future()
        self._waiting.append((write, tried))
        self._writer.clients.add(write.client)
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_all(), context=Context())
        return tried

    def _commit(self, group: list[Write]) -> float:
        began = time.perf_counter()
        self._writer.commit(group)
        return time.perf_counter() - began

    async def _commit_all(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                waiting, self._waiting = self._waiting, []
                group = [write for write, _ in waiting if not _is_in_debt(write)]
                self._writer.clients = {write.client for write in group}
                if group:
                    group.sort(key=lambda write: write.key)
                    seconds = await loop.run_in_executor(self._writing_thread, self._commit, group)
                    _charge(group, seconds)
                if any(write.outcome is Outcome.DURABLE for write in group):
                    self._write_failed_at = -float("inf")
                elif any(_met_outage(write) for write in group):
                    self._write_failed_at = time.monotonic()
                for _, tried in waiting:
                    if not tried.cancelled():
                        tried.set_result(None)
        finally:
            self._committing = None


def _is_in_debt(write: Write) -> bool:
    return write.client is not None and write.client.cpu.is_in_debt()


def _charge(group: list[Write], seconds: float) -> None:
    """A heavy write also pays for the wait on the disk, which all the others shared."""
    heavy = [write for write in group if write.cpu_seconds > HEAVY_SECONDS]
    for write in group:
        if write.client and write.cpu_seconds:
            is_heavy = write.cpu_seconds > HEAVY_SECONDS and write.outcome is Outcome.DURABLE
            extra = min(seconds / len(heavy), DISK_FACTOR * write.cpu_seconds) if is_heavy else 0
            write.client.cpu.charge(max(write.cpu_seconds, extra))


def _met_outage(write: Write) -> bool:
    return write.outcome is Outcome.LOCKED or is_outage(write.result)


def _unavailable(error: SQLAlchemyError) -> Unavailable:
    logs.warning("database failed", reason=reason_of(error))
    return Unavailable()
