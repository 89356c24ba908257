"""Opening SQLite and PostgreSQL so that both are durable, and neither waits for ever."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from beiz.games.errors import BeizError, install_command

# Notice a vanished PostgreSQL within some twenty seconds, not the system's two hours.
KEEPALIVE = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 20_000,
}
PRAGMAS = (
    "synchronous=FULL",
    "fullfsync=ON",  # macOS's plain fsync stops at the drive's cache
    "foreign_keys=ON",
    "wal_autocheckpoint=250",  # moves wait for a checkpoint, so many short ones are better
    "journal_size_limit=16000000",  # the log grows during a backup, and would never shrink
)


class BadDatabase(BeizError):
    """The database cannot be used, for a reason that the host can fix."""


def open_engine(address: str | None, *, wait_seconds: float = 30, create: bool = True) -> Engine:
    """The database at an SQLAlchemy URL, or the one in the user's data folder.

    A statement waits `wait_seconds` for a lock. Raises BadDatabase.
    """
    try:
        url = make_url(address) if address else _default_url()
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.drivername in ("sqlite", "sqlite+pysqlite"):
        return _sqlite(url, wait_seconds, create)
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return _postgresql(url, wait_seconds)
    raise BadDatabase("The database must be given as sqlite:///FILE or postgresql://HOST/NAME.")


def is_shared(engine: Engine) -> bool:
    """Whether other nodes may be serving the same tables."""
    return engine.dialect.name == "postgresql"


@contextmanager
def writing(engine: Engine) -> Iterator[Connection]:
    """A transaction that commits at the end of the block."""
    with engine.begin() as connection:
        if not is_shared(engine):
            # Taking the lock first keeps a read and the write that follows it together.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


@contextmanager
def reading(engine: Engine) -> Iterator[Connection]:
    """A transaction that sees a consistent snapshot, and blocks no writer."""
    with engine.connect() as connection:
        if is_shared(engine):
            connection.execution_options(isolation_level="REPEATABLE READ")
        else:
            connection.exec_driver_sql("BEGIN")
        yield connection
        connection.commit()  # after a rollback, psycopg prepares all its statements anew


@contextmanager
def autocommitting(engine: Engine) -> Iterator[Connection]:
    """For a single statement, which needs no round trips to begin and end a transaction."""
    with engine.connect() as connection:
        if is_shared(engine):
            connection.execution_options(isolation_level="AUTOCOMMIT")
        yield connection


@contextmanager
def explaining_errors(engine: Engine) -> Iterator[None]:
    """Turns a driver's failure into one line for the person at the terminal."""
    try:
        yield
    except SQLAlchemyError as error:
        raise BadDatabase(
            "Cannot use the database {database}: {reason}.",
            database=name_of(engine),
            reason=reason_of(error),
        ) from None


def name_of(engine: Engine) -> str:
    """Which database this is, without its password."""
    if is_shared(engine):
        return engine.url.set(drivername="postgresql", query={}).render_as_string(
            hide_password=True
        )
    return str(engine.url.database)


def reason_of(error: SQLAlchemyError) -> str:
    """The driver's first line. Later ones may quote a row."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0].rstrip(".")


def _default_url() -> URL:
    return URL.create("sqlite", database=str(user_data_path("beiz", appauthor=False) / "tables.db"))


def _sqlite(url: URL, wait_seconds: float, create: bool) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise BadDatabase(
            "Every move is stored, so SQLite needs a file, as in sqlite:///tables.db."
        )
    path = Path(str(url.database)).expanduser()
    if create:
        _create_privately(path)
    elif not path.is_file():
        raise BadDatabase("There is no database at {path}.", path=str(path))
    engine = create_engine(
        url.set(database=str(path)),
        connect_args={"timeout": wait_seconds, "isolation_level": None},
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _record: object) -> None:
        _use_wal(connection, time.monotonic() + wait_seconds)
        for pragma in PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _use_wal(connection: sqlite3.Connection, deadline: float) -> None:
    # Of two processes that switch a new file at once, SQLite refuses one without waiting.
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _create_privately(path: Path) -> None:
    """The file holds every hand, so only its owner may read it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():  # closing any descriptor of an open database would drop its locks
            path.touch(0o600)
        if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
            raise PermissionError(0, "Permission denied")
    except OSError as error:
        raise BadDatabase(
            "Cannot write to {path}: {reason}. Choose another place with --db.",
            path=str(path),
            reason=error.strerror,
        ) from None


def _postgresql(url: URL, wait_seconds: float) -> Engine:
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={
                **{name: value for name, value in KEEPALIVE.items() if name not in url.query},
                "client_encoding": "utf8",  # from a SQL_ASCII database, psycopg would give bytes
            },
            hide_parameters=True,
        )
    except ImportError:
        raise BadDatabase(
            "PostgreSQL needs an extra. Install it with: {command}",
            command=install_command("postgres"),
        ) from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        encoding = connection.info.parameter_status("server_encoding")
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise BadDatabase(
                "{name} is in {encoding}, which cannot hold every name. Create it as UTF8.",
                name=name_of(engine),
                encoding=encoding,
            )
        # Any other setting already waits for the disk, and some for a standby too.
        if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            connection.execute("SET synchronous_commit = on")
        connection.execute(f"SET lock_timeout = {max(1, round(wait_seconds * 1000))}")
        # A node that freezes inside a transaction must not keep its locks for ever.
        connection.execute(
            f"SET idle_in_transaction_session_timeout = {round(wait_seconds * 5000)}"
        )
        connection.commit()

    return engine
