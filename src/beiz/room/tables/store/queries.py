"""The SQL of card tables. Each function takes a connection from `Database`."""

from collections.abc import Collection
from dataclasses import asdict, replace
from typing import Any

from pydantic_core import to_json
from sqlalchemy import (
    ColumnElement,
    Connection,
    and_,
    bindparam,
    delete,
    exists,
    false,
    func,
    insert,
    select,
    true,
    update,
)

from beiz.room.db import precompiled
from beiz.room.db.schema import entries, tables
from beiz.room.http import tokens
from beiz.room.tables.model import log
from beiz.room.tables.model.state import TableState
from beiz.room.tables.store import rows
from beiz.room.tables.store.outcomes import write_outcomes
from beiz.room.tables.store.rows import Row, Summary

IDS_PER_STATEMENT = 500
# Patterns in stored JSON. A user's text cannot match them, since its quotes are escaped.
_IS_PRACTICE = tables.c.setup.like('%"practice":true%')
_IS_SLOW_AND_RUNNING = and_(
    tables.c.company.like('%"slow":true%'), tables.c.progress.like('%"stage":"playing"%')
)
_MOVE_ENTRY = '{"kind":"move"%'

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


def first_entry(state: TableState) -> str:
    """A new table's log. For a long record, make it before the transaction, for `add`."""
    return to_json(log.open_entry(state.game)).decode()


def add(
    connection: Connection, state: TableState, creator: str, entry: str | None = None
) -> TableState:
    """Stores a new table, and returns it, with another code if its own was taken."""
    while id_of_code(connection, state.code):
        state = replace(state, code=tokens.new_code())
    add_row(connection, rows.new_row(state, creator), entry or first_entry(state))
    write_outcomes(connection, None, state)
    return state


def add_row(connection: Connection, row: Row, entry: str) -> None:
    connection.execute(insert(tables), asdict(row))
    append_entry(connection, row.id, 0, entry)


def update_row(connection: Connection, table: str, follows: int, columns: dict[str, Any]) -> bool:
    """Writes the revision after `follows`. Returns False if somebody else has written it."""
    values = {**columns, "revision": follows + 1, "table": table, "follows": follows}
    return precompiled.execute(connection, _CHANGE, values) == 1


def append_entry(connection: Connection, table: str, version: int, entry: str) -> None:
    precompiled.execute(
        connection, _APPEND, {"table_id": table, "version": version, "entry": entry}
    )


def find_row(connection: Connection, table: str) -> Row | None:
    return next(iter(_find_rows(connection, [table])), None)


def load(connection: Connection, table: str) -> TableState | None:
    row = find_row(connection, table)
    if row is None:
        return None
    logged = select(entries.c.entry).where(entries.c.table_id == table)
    return rows.to_state(row, list(connection.scalars(logged.order_by(entries.c.version))))


def load_newer(connection: Connection, known: TableState) -> TableState | None:
    """The stored state if it is newer than `known`. One statement reads the row and new entries."""
    values = {"table": known.id, "revision": known.revision, "version": known.progress.version}
    found = connection.execute(_NEWER, values).all()
    if not found:
        return None
    return rows.to_state(Row(*found[0][:-1]), [each.entry for each in found if each.entry], known)


def summaries(connection: Connection, ids: Collection[str]) -> dict[str, Summary]:
    return {row.id: rows.to_summary(row) for row in _find_rows(connection, ids)}


def revisions(connection: Connection, ids: list[str]) -> dict[str, int]:
    """The stored revision of each of these tables that still exists."""
    found: dict[str, int] = {}
    for start in range(0, len(ids), IDS_PER_STATEMENT):
        some = tables.c.id.in_(ids[start : start + IDS_PER_STATEMENT])
        for table, revision in connection.execute(
            select(tables.c.id, tables.c.revision).where(some)
        ):
            found[table] = revision
    return found


def id_of_code(connection: Connection, code: str) -> str | None:
    found: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
    return found


def overdue_ids(connection: Connection, moment: float, most: int) -> list[str]:
    """The tables whose scheduled task was due before `moment`, the earliest first."""
    waiting = select(tables.c.id).where(tables.c.due_at < moment).order_by(tables.c.due_at)
    return list(connection.scalars(waiting.limit(most)))


def count_running(connection: Connection, since: float, creator: str | None = None) -> int:
    """Counts the unfinished tables that changed after `since`: all, or one creator's."""
    conditions: list[ColumnElement[bool]] = [
        tables.c.is_over == false(),
        tables.c.updated_at > since,
    ]
    if creator is not None:
        conditions.append(tables.c.creator == creator)
    return connection.execute(
        select(func.count()).select_from(tables).where(*conditions)
    ).scalar_one()


def count_practice(connection: Connection, since: float, creator: str) -> int:
    """Counts a creator's practice tables that changed after `since`, finished ones too."""
    own = (tables.c.creator == creator, tables.c.updated_at > since, _IS_PRACTICE)
    return connection.execute(select(func.count()).where(*own)).scalar_one()


def unplayed_practice_ids(connection: Connection, since: float) -> list[str]:
    """The practice tables that were stopped before `since`, and before their first move."""
    moved = exists().where(entries.c.table_id == tables.c.id, entries.c.entry.like(_MOVE_ENTRY))
    old = (tables.c.is_over == true(), tables.c.updated_at < since, _IS_PRACTICE, ~moved)
    return list(connection.scalars(select(tables.c.id).where(*old)))


def delete_table(connection: Connection, table: str) -> None:
    connection.execute(delete(tables).where(tables.c.id == table))


def delete_untouched(connection: Connection, *, is_over: bool, since: float, most: int) -> int:
    """Deletes some tables that have not changed after `since`, and returns how many.

    A slow game that is running is never abandoned.
    """
    old = (tables.c.is_over == is_over, tables.c.updated_at < since, ~_IS_SLOW_AND_RUNNING)
    chosen = select(tables.c.id).where(*old).limit(most)
    return connection.execute(delete(tables).where(tables.c.id.in_(chosen), *old)).rowcount


def _find_rows(connection: Connection, ids: Collection[str]) -> list[Row]:
    return [Row(*found) for found in connection.execute(select(tables).where(tables.c.id.in_(ids)))]
