"""The writer's side of the database: many jobs in one transaction, and so one flush of the disk."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from beiz.room.db.engines import is_shared
from beiz.room.http.clients import Client

# An attempt gives up on a lock quickly, so that each write can be refused at its own deadline.
ATTEMPT_MILLISECONDS = 100
# How long one client's jobs may take in one transaction: while another's wait, and at most.
# They go by the clock, because a busy event loop keeps this thread waiting for the GIL.
SLICE_SECONDS, LONGEST_SLICE_SECONDS = 0.003, 0.5
CACHE_KILOBYTES = 16_000  # SQLite's own 2,000 are too few for a thousand busy tables
DEADLOCK, LOCK_NOT_AVAILABLE = "40P01", "55P03"  # PostgreSQL's SQLSTATEs


class Outcome(Enum):
    DEFERRED = auto()  # not run, since its client had had its slice
    LOCKED = auto()
    FAILED = auto()
    DURABLE = auto()


@dataclass
class Write:
    job: Callable[[Connection], Any]
    key: str
    client: Client | None  # None for the server itself, whose jobs are never deferred
    outcome: Outcome = Outcome.DEFERRED
    result: Any = None  # or the error, unless it is durable
    cpu_seconds: float = 0


class Writer:
    """Keeps one connection. Its methods must be called from the same thread."""

    def __init__(self, engine: Engine) -> None:
        # Who has a write in this group or waiting for the next. The event loop keeps it.
        self.clients: set[Client | None] = set()
        self._engine = engine
        self._connection: Connection | None = None

    def commit(self, group: list[Write], *, is_retry: bool = False) -> None:
        """Gives each write its outcome. One that fails takes no other with it."""
        tried, is_committing = group, False
        try:
            with self._transaction() as connection:
                tried = []
                self._run(group, connection, tried)
                is_committing = True
        except Exception as error:
            if was_disconnected(error) and not is_committing and not is_retry:
                self.commit(tried, is_retry=True)
            elif tried is not group and len(tried) > 1 and not (is_committing or is_outage(error)):
                for write in tried:
                    self.commit([write])
            else:
                is_locked = _is_locked(error) and not is_committing
                for write in tried:
                    write.outcome = Outcome.LOCKED if is_locked else Outcome.FAILED
                    write.result = error
        else:
            for write in tried:
                write.outcome = Outcome.DURABLE

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        if self._connection is None or self._connection.invalidated:
            self.close()
            self._connection = self._connect()
        try:
            with self._connection.begin():
                if not is_shared(self._engine):
                    # Taking the lock first keeps a read and the write that follows it together.
                    self._connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield self._connection
        except DBAPIError as error:
            if is_outage(error):
                self._connection.invalidate()  # a commit that failed may have left it in any state
            raise

    def _connect(self) -> Connection:
        connection = self._engine.connect()
        setting = "SET lock_timeout" if is_shared(self._engine) else "PRAGMA busy_timeout"
        connection.exec_driver_sql(f"{setting} = {ATTEMPT_MILLISECONDS}").close()
        if not is_shared(self._engine):
            connection.exec_driver_sql(f"PRAGMA cache_size = -{CACHE_KILOBYTES}").close()
        connection.commit()
        return connection

    def _run(self, group: list[Write], connection: Connection, tried: list[Write]) -> None:
        spent: dict[Client | None, float] = defaultdict(float)
        for write in group:
            limit = SLICE_SECONDS if len(self.clients) > 1 else LONGEST_SLICE_SECONDS
            if write.client is None or spent[write.client] < limit:
                tried.append(write)
                began, cpu_before = time.perf_counter(), time.thread_time()
                try:
                    write.result = write.job(connection)
                finally:
                    write.cpu_seconds += time.thread_time() - cpu_before
                    spent[write.client] += time.perf_counter() - began


def was_disconnected(error: Exception) -> bool:
    """As after a restart of PostgreSQL. The pool has then dropped all its old connections."""
    return isinstance(error, DBAPIError) and error.connection_invalidated


def is_outage(error: Exception) -> bool:
    """Whether the database is full or out of reach, so that any other job would fail too."""
    if not isinstance(error, OperationalError | InterfaceError) or _is_locked(error):
        return False
    return getattr(error.orig, "sqlstate", None) != DEADLOCK


def _is_locked(error: Exception) -> bool:
    cause = getattr(error, "orig", None)
    if isinstance(cause, sqlite3.OperationalError):
        return cause.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return getattr(cause, "sqlstate", None) == LOCK_NOT_AVAILABLE
