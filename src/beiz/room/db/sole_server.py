"""One server for a SQLite file. Two would not hear of each other's moves."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Engine

from beiz.room.db.engines import BadDatabase, is_shared, name_of

WAIT_SECONDS = 2  # for a server that was just killed to be gone


@contextmanager
def sole_server(engine: Engine) -> Iterator[None]:
    """Holds a lock beside the file, which ends with the process. Raises BadDatabase if taken."""
    if is_shared(engine):
        yield
        return
    # An empty database serves as the lock, since SQLite knows how to lock on every system.
    path = f"{Path(name_of(engine)).resolve()}-lock"
    try:
        lock = sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)
    except sqlite3.Error as error:
        raise _unusable(path, error) from None
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise _unusable(path, error) from None
            raise BadDatabase(
                "Another Beiz server is using {name}. Stop it, or choose another file with --db.",
                name=name_of(engine),
            ) from None
        yield


def _unusable(path: str, error: sqlite3.Error) -> BadDatabase:
    return BadDatabase(
        "Cannot use the database {database}: {reason}.", database=path, reason=str(error)
    )
