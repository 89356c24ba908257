"""The SQL of the daily game. Each function takes a connection from `Database`."""

from dataclasses import replace

from sqlalchemy import ColumnElement, Connection, delete, false, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from beiz.games.interfaces import Json
from beiz.room.daily.model import Attempt, DailyGame
from beiz.room.db.schema import daily_attempts, daily_games, members, tables

_ATTEMPTS = select(daily_attempts, tables.c.id).outerjoin(
    tables, tables.c.id == daily_attempts.c.table_id
)


def find_game(connection: Connection, game: str, day: str) -> DailyGame | None:
    row = connection.execute(select(daily_games).filter_by(game=game, day=day)).first()
    return DailyGame(*row) if row else None


def add_game(connection: Connection, drawn: DailyGame) -> DailyGame:
    """Returns the day's game, which is another node's if that was first."""
    dialect = postgresql if connection.dialect.name == "postgresql" else sqlite
    connection.execute(dialect.insert(daily_games).on_conflict_do_nothing(), vars(drawn))
    stored = find_game(connection, drawn.game, drawn.day)
    assert stored
    return stored


def save_expert(connection: Connection, daily: DailyGame, expert: Json) -> None:
    own = update(daily_games).filter_by(game=daily.game, day=daily.day)
    connection.execute(own.values(expert=expert))


def attempts(connection: Connection, since: str = "", **equal: object) -> list[Attempt]:
    """The newest day first, and of one day the attempt that counts.

    One whose table was deleted as abandoned is given as stopped.
    """
    columns = daily_attempts.c
    wanted = _ATTEMPTS.where(columns.day >= since, *(columns[key] == equal[key] for key in equal))
    found = []
    for *fields, table in connection.execute(
        wanted.order_by(columns.day.desc(), columns.is_practice)
    ):
        attempt = Attempt(*fields)
        is_abandoned = table is None and attempt.status == "playing"
        found.append(replace(attempt, status="stopped") if is_abandoned else attempt)
    return found


def counted_attempt(connection: Connection, player: str, game: str, day: str) -> Attempt | None:
    found = attempts(connection, player_id=player, game=game, day=day, is_practice=False)
    return next(iter(found), None)


def save_attempt(connection: Connection, attempt: Attempt) -> None:
    """Replaces the player's attempt of that kind, if there is one."""
    connection.execute(delete(daily_attempts).where(*_key_of(attempt)))
    connection.execute(insert(daily_attempts), vars(attempt))


def end_attempt(connection: Connection, table: str, status: str, scores: list[int]) -> None:
    own = update(daily_attempts).filter_by(table_id=table)
    connection.execute(own.values(status=status, scores=scores))


def remove_attempts(connection: Connection, player: str) -> None:
    connection.execute(delete(daily_attempts).filter_by(player_id=player))


def finished_in_club(
    connection: Connection, club: str, game: str, day: str
) -> list[tuple[str, str | None, list[int]]]:
    """The player, name and scores of each member who has finished, in the order of the roster."""
    columns = daily_attempts.c
    found = connection.execute(
        select(members.c.player_id, members.c.name, columns.scores)
        .join(daily_attempts, columns.player_id == members.c.player_id)
        .where(members.c.club_id == club, columns.game == game, columns.day == day)
        .where(columns.is_practice == false(), columns.status == "finished")
        .order_by(members.c.number)
    )
    return [(player, name, scores) for player, name, scores in found]


def _key_of(attempt: Attempt) -> list[ColumnElement[bool]]:
    return [column == getattr(attempt, column.name) for column in daily_attempts.primary_key]
