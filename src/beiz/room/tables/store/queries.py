"""Every statement on the card tables' rows. Each function is a job for `Database`."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    false,
    func,
    insert,
    select,
    update,
)

from beiz.room.db.schema import entries, tables

IDS_A_STATEMENT = 500


@dataclass(frozen=True)
class Row:
    """The columns of `schema.tables`."""

    id: str
    code: str
    creator: str
    setup: str
    company: str
    progress: str
    revision: int
    is_over: bool
    due_at: float | None
    updated_at: float


# Built once: these run for every move.
_CHANGE = update(tables).where(
    tables.c.id == bindparam("table"), tables.c.revision == bindparam("follows")
)
_APPEND = insert(entries)
_NEWER = (
    select(tables, entries.c.entry)
    .outerjoin(
        entries, (entries.c.table_id == tables.c.id) & (entries.c.version > bindparam("version"))
    )
    .where(tables.c.id == bindparam("table"), tables.c.revision > bindparam("revision"))
    .order_by(entries.c.version)
)


def add(connection: Connection, row: Row, first_entry: str) -> None:
    connection.execute(insert(tables), asdict(row))
    connection.execute(_APPEND, {"table_id": row.id, "version": 0, "entry": first_entry})


def change(connection: Connection, table: str, follows: int, columns: dict[str, Any]) -> bool:
    """Writes the next revision, unless somebody else has written it."""
    values = {**columns, "revision": follows + 1, "table": table, "follows": follows}
    return connection.execute(_CHANGE, values).rowcount == 1


def append(connection: Connection, table: str, version: int, entry: str) -> None:
    connection.execute(_APPEND, {"table_id": table, "version": version, "entry": entry})


def find(connection: Connection, table: str) -> Row | None:
    return next(iter(several(connection, [table])), None)


def log(connection: Connection, table: str) -> list[str]:
    logged = select(entries.c.entry).where(entries.c.table_id == table)
    return list(connection.scalars(logged.order_by(entries.c.version)))


def newer(
    connection: Connection, table: str, revision: int, version: int
) -> tuple[Row, list[str]] | None:
    """In one statement: the row if it is past that revision, and the log past that version."""
    known = {"table": table, "revision": revision, "version": version}
    found = connection.execute(_NEWER, known).all()
    return (Row(*found[0][:-1]), [each.entry for each in found if each.entry]) if found else None


def several(connection: Connection, ids: Collection[str]) -> list[Row]:
    return [Row(*found) for found in connection.execute(select(tables).where(tables.c.id.in_(ids)))]


def revisions(connection: Connection, ids: list[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for start in range(0, len(ids), IDS_A_STATEMENT):
        some = tables.c.id.in_(ids[start : start + IDS_A_STATEMENT])
        for table, revision in connection.execute(
            select(tables.c.id, tables.c.revision).where(some)
        ):
            found[table] = revision
    return found


def id_of_code(connection: Connection, code: str) -> str | None:
    found: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
    return found


def overdue(connection: Connection, moment: float, most: int) -> list[str]:
    """Tables that have waited for a node since before `moment`, the longest first."""
    waiting = select(tables.c.id).where(tables.c.due_at < moment).order_by(tables.c.due_at)
    return list(connection.scalars(waiting.limit(most)))


def count_running(connection: Connection, since: float, creator: str | None = None) -> int:
    conditions: list[ColumnElement[bool]] = [
        tables.c.is_over == false(),
        tables.c.updated_at > since,
    ]
    if creator is not None:
        conditions.append(tables.c.creator == creator)
    return connection.execute(
        select(func.count()).select_from(tables).where(*conditions)
    ).scalar_one()


def delete_untouched(connection: Connection, *, is_over: bool, since: float, most: int) -> int:
    old = (tables.c.is_over == is_over, tables.c.updated_at < since)
    chosen = select(tables.c.id).where(*old).limit(most)
    return connection.execute(delete(tables).where(tables.c.id.in_(chosen), *old)).rowcount
