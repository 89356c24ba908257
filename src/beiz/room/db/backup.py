"""Backup and restore. A backup is a SQLite file with every SQL table, even from PostgreSQL."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, Engine, MetaData, insert, select
from sqlalchemy.exc import DatabaseError, IntegrityError

from beiz.room.db.engines import (
    BadDatabase,
    explaining_errors,
    name_of,
    open_engine,
    reading,
    writing,
)
from beiz.room.db.migrate import check_known, migrate, revision_of

ROWS_AT_ONCE = 1000
Counts = dict[str, int]


def back_up(database: str | None, file: Path) -> Counts:
    """Copies a snapshot of a database, which may be serving, and counts each SQL table's rows.

    `file` appears only once it is whole.
    """
    if file.exists():
        raise BadDatabase("{file} exists already. Choose a new name.", file=str(file))
    if not file.parent.is_dir():
        raise BadDatabase("There is no folder {folder}.", folder=str(file.parent))
    with TemporaryDirectory(dir=file.parent, prefix=".beiz-") as folder:
        draft = Path(folder) / "backup.db"
        with _opened(database, create=False) as source, reading(source) as rows:
            revision = revision_of(rows)
            if revision is None:
                raise BadDatabase("{name} holds no games of Beiz.", name=name_of(source))
            check_known(revision, name_of(source))
            with _opened(_url(draft)) as target:
                migrate(target, revision)
                with writing(target) as copies:
                    counts = _copy(rows, copies)
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.rename(file)
    return counts


def restore(file: Path, database: str | None) -> Counts:
    """Adds a backup's rows to a database: all of them, or none if one is there already."""
    with TemporaryDirectory(prefix="beiz-") as folder:
        # An older backup needs migrating, and the backup itself must stay as it is.
        staged = shutil.copyfile(file, Path(folder) / "backup.db")
        if (journal := Path(f"{file}-wal")).exists():  # the database of a server that was killed
            shutil.copyfile(journal, f"{staged}-wal")
        with _opened(_url(staged)) as source:
            check_known(_check_integrity(source, file), str(file))
            migrate(source)
            with _opened(database) as target:
                migrate(target)
                try:
                    with reading(source) as rows, writing(target) as copies:
                        return _copy(rows, copies)
                except IntegrityError:
                    raise BadDatabase(
                        "{name} already holds games of this backup. Restore into a new database.",
                        name=name_of(target),
                    ) from None


@contextmanager
def _opened(database: str | None, *, create: bool = True) -> Iterator[Engine]:
    engine = open_engine(database, create=create)
    try:
        with explaining_errors(engine):
            yield engine
    finally:
        engine.dispose()


def _url(file: Path) -> str:
    return URL.create("sqlite", database=str(file)).render_as_string()


def _check_integrity(backup: Engine, file: Path) -> str:
    """Returns the backup's schema revision. Raises BadDatabase if it is damaged."""
    try:
        with reading(backup) as connection:
            if connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok" and (
                revision := revision_of(connection)
            ):
                return revision
    except (DatabaseError, BadDatabase):
        pass
    raise BadDatabase("{file} is damaged, or no backup of Beiz.", file=str(file))


def _copy(source: Connection, target: Connection) -> Counts:
    """Copies only the SQL tables that both sides have, so another program's are left out."""
    source_schema, target_schema = MetaData(), MetaData()
    source_schema.reflect(source)
    target_schema.reflect(target)
    counts: Counts = {}
    for table in target_schema.sorted_tables:
        if table.name == "alembic_version" or table.name not in source_schema.tables:
            continue
        counts[table.name] = 0
        everything = select(source_schema.tables[table.name]).execution_options(
            yield_per=ROWS_AT_ONCE
        )
        for batch in source.execute(everything).mappings().partitions():
            target.execute(insert(table), [dict(row) for row in batch])
            counts[table.name] += len(batch)
    return counts
