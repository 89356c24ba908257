"""Statements that run for every move, compiled once. It halves SQLAlchemy's time for each."""

from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, CursorResult, Dialect, Insert, Update


def execute(
    connection: Connection, statement: Insert | Update, values: dict[str, Any]
) -> CursorResult[Any]:
    """As `connection.execute`, for a constant statement and values that need no conversion."""
    sql, order = _compiled(statement, connection.dialect, tuple(values))
    return connection.exec_driver_sql(sql, tuple(map(values.get, order)) if order else values)


@lru_cache(maxsize=256)
def _compiled(
    statement: Insert | Update, dialect: Dialect, names: tuple[str, ...]
) -> tuple[str, list[str] | None]:
    """The SQL, and the order of its parameters if the driver takes them by position."""
    compiled = statement.compile(dialect=dialect, column_keys=list(names))
    return compiled.string, compiled.positiontup
