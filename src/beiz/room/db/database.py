"""The database as the event loop sees it: reads on a few threads, writes in group commits."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError, SQLAlchemyError

from beiz.games.errors import N_
from beiz.room import logs
from beiz.room.db.engines import autocommitting, is_shared, reading, reason_of, writing
from beiz.room.http.errors import ApiError

T = TypeVar("T")
Connector = Callable[[Engine], AbstractContextManager[Connection]]
READERS = 3
MAX_GROUP = 256
DEADLOCK = "40P01"  # PostgreSQL's SQLSTATE


class Unavailable(ApiError):
    """The database is full, locked or out of reach."""

    def __init__(self) -> None:
        template = N_("The server's database is busy, full or out of reach. Try again.")
        super().__init__(503, "storage", template)


@dataclass
class _Write:
    job: Callable[[Connection], Any]
    key: str
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = is_shared(engine)
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._waiting: list[_Write] = []
        self._committing: asyncio.Task[None] | None = None

    async def read(self, job: Callable[[Connection], T]) -> T:
        """Runs `job` on a consistent snapshot. Raises Unavailable."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, self._read, reading, job)

    async def run_single(self, job: Callable[[Connection], T]) -> T:
        """Runs a job of one statement without a transaction, which is cheaper than `read`."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, self._read, autocommitting, job)

    async def write(self, job: Callable[[Connection], T], key: str = "") -> T:
        """Runs `job`, and returns once that is durable. Raises Unavailable, or as `job` does.

        Jobs that wait together share a transaction, and so one flush of the disk. If one raises,
        the others run again, so a job must touch nothing but the database. `key` names the row
        that it locks: all nodes lock in that order, and so never deadlock.
        """
        write = _Write(job, key, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_all())
        result: T = await write.done
        return result

    async def close(self) -> None:
        """Finishes the writes under way."""
        while self._committing:
            await self._committing
        self._readers.shutdown()
        self._writer.shutdown()
        self.engine.dispose()

    def _read(
        self, connect: Connector, job: Callable[[Connection], T], *, is_retry: bool = False
    ) -> T:
        try:
            with connect(self.engine) as connection:
                return job(connection)
        except SQLAlchemyError as error:
            if _was_disconnected(error) and not is_retry:
                return self._read(connect, job, is_retry=True)
            raise _unavailable(error) from None

    async def _commit_all(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                group = sorted(self._waiting[:MAX_GROUP], key=lambda write: write.key)
                del self._waiting[:MAX_GROUP]
                await loop.run_in_executor(self._writer, self._commit, group)
                for write in group:
                    if write.done.cancelled():
                        continue
                    if write.error:
                        write.done.set_exception(write.error)
                    else:
                        write.done.set_result(write.result)
        finally:
            self._committing = None

    def _commit(self, group: list[_Write], *, is_retry: bool = False) -> None:
        committing = False
        try:
            with writing(self.engine) as connection:
                for write in group:
                    write.result = write.job(connection)
                committing = True
        except Exception as error:
            if _was_disconnected(error) and not committing and not is_retry:
                self._commit(group, is_retry=True)
                return
            if len(group) > 1 and not committing and not _is_outage(error):
                for write in group:
                    self._commit([write])
                return
            failure = _unavailable(error) if isinstance(error, SQLAlchemyError) else error
            for write in group:
                write.error = failure


def _was_disconnected(error: Exception) -> bool:
    """As after a restart of PostgreSQL. The pool has then dropped all its old connections."""
    return isinstance(error, DBAPIError) and error.connection_invalidated


def _is_outage(error: Exception) -> bool:
    """Whether the other jobs of the group would fail just the same."""
    if not isinstance(error, OperationalError | InterfaceError):
        return False
    return getattr(error.orig, "sqlstate", None) != DEADLOCK


def _unavailable(error: SQLAlchemyError) -> Unavailable:
    logs.warning("database failed", reason=reason_of(error))
    return Unavailable()
