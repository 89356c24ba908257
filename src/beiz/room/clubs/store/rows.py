"""Reading and writing the model's classes, whose fields are the columns of their SQL tables."""

from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from sqlalchemy import ColumnElement, Connection, Table, delete, func, insert, select, update

from beiz.room.clubs import model
from beiz.room.clubs.errors import not_found
from beiz.room.db import schema
from beiz.room.http import tokens

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T", bound="DataclassInstance")
Condition = ColumnElement[bool]


class Rows(Generic[T]):
    """One SQL table. A keyword is a condition: that column has this value."""

    def __init__(self, kind: type[T], table: Table, *order: str) -> None:
        self.c = table.c
        self._kind: Callable[..., T] = kind
        self._table = table
        self._select = select(*(table.c[field.name] for field in fields(kind))).order_by(
            *(table.c[column] for column in order)
        )

    def all(self, connection: Connection, *conditions: Condition, **equal: object) -> list[T]:
        found = connection.execute(self._select.where(*conditions).filter_by(**equal))
        return [self._kind(*row) for row in found]

    def first(self, connection: Connection, **equal: object) -> T | None:
        return next(iter(self.all(connection, **equal)), None)

    def get(self, connection: Connection, row_id: str, **equal: object) -> T:
        """The row with an id that a client gave. Raises 404."""
        found = self.first(connection, id=row_id, **equal) if tokens.is_id(row_id) else None
        if found is None:
            raise not_found()
        return found

    def count(self, connection: Connection, *conditions: Condition, **equal: object) -> int:
        counting = select(func.count()).select_from(self._table).where(*conditions)
        return connection.execute(counting.filter_by(**equal)).scalar_one()

    def add(self, connection: Connection, rows: Iterable[T]) -> None:
        if values := [vars(row) for row in rows]:
            connection.execute(insert(self._table), values)

    def change(self, connection: Connection, row: T, **changes: Any) -> T:
        """Stores the changes to this row, and returns the row as it is now."""
        if changes:
            same_key = (column == getattr(row, column.name) for column in self._table.primary_key)
            connection.execute(update(self._table).where(*same_key).values(changes))
        return replace(row, **changes)

    def remove(self, connection: Connection, **equal: object) -> None:
        connection.execute(delete(self._table).filter_by(**equal))


CLUBS = Rows(model.Club, schema.clubs, "name", "id")
ORGANISERS = Rows(model.Organiser, schema.organisers, "since")
MEMBERS = Rows(model.Member, schema.members, "number")
TOURNAMENTS = Rows(model.Tournament, schema.tournaments, "date", "created_at")
ROUNDS = Rows(model.Round, schema.rounds, "number")
DUPLICATES = Rows(model.DuplicateRound, schema.duplicate_rounds, "id")
TABLES = Rows(model.RoundTable, schema.round_tables, "round", "number")
REPORTS = Rows(model.Report, schema.reports, "number")
SEASONS = Rows(model.Season, schema.seasons, "first_day", "id")
