"""Statements that run for every move. They are compiled once, and go straight to SQLite."""

import sqlite3
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, Dialect, Insert, Update
from sqlalchemy.exc import DBAPIError


def execute(connection: Connection, statement: Insert | Update, values: dict[str, Any]) -> int:
    """Runs a constant statement whose values need no conversion, and counts the rows it changed."""
    sql, order = _compiled(statement, connection.dialect, tuple(values))
    driver = connection.connection.driver_connection
    if not isinstance(driver, sqlite3.Connection):
        return connection.exec_driver_sql(sql, values).rowcount
    try:
        return driver.execute(sql, [values[name] for name in order]).rowcount
    except sqlite3.Error as error:
        raise DBAPIError.instance(sql, None, error, sqlite3.Error) from None


@lru_cache(maxsize=256)
def _compiled(
    statement: Insert | Update, dialect: Dialect, names: tuple[str, ...]
) -> tuple[str, list[str]]:
    """The SQL, and the order of its parameters if the driver takes them by position."""
    compiled = statement.compile(dialect=dialect, column_keys=list(names))
    return compiled.string, compiled.positiontup or []
