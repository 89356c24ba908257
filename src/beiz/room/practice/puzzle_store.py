"""The SQL of a player's puzzles. Each function takes a connection from `Database`."""

import time
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update

from beiz.coach.puzzles.model import Puzzle
from beiz.room.db.schema import puzzles
from beiz.room.practice.schedule import Progress

MOST_PUZZLES = 2000  # of a player's own. The oldest go first, and learned ones before all others.


@dataclass(frozen=True)
class Origin:
    """The mistake that a puzzle was made from."""

    table_id: str
    deal: int
    move: int
    played: str


@dataclass(frozen=True)
class Kept:
    """A shipped puzzle has no origin. It is stored whole too, as a later set may lack it."""

    puzzle: Puzzle
    progress: Progress
    origin: Origin | None = None


def find(connection: Connection, player: str, puzzle: str) -> Kept | None:
    row = connection.execute(select(puzzles).where(*_key(player, puzzle))).first()
    if row is None:
        return None
    origin = Origin(row.table_id, row.deal, row.move, row.played) if row.table_id else None
    return Kept(Puzzle.from_json(row.puzzle), Progress(row.days_left, row.answered_on), origin)


def add(connection: Connection, player: str, kept: Kept) -> None:
    """A position that the player already has only becomes unlearned again."""
    if set_progress(connection, player, kept.puzzle.id, kept.progress):
        return
    row = {"player_id": player, "id": kept.puzzle.id, "game": kept.puzzle.game}
    row |= asdict(kept.progress) | (asdict(kept.origin) if kept.origin else {})
    connection.execute(
        insert(puzzles), {**row, "puzzle": kept.puzzle.to_json(), "created_at": time.time()}
    )
    if kept.origin:
        _trim(connection, player)


def set_progress(connection: Connection, player: str, puzzle: str, progress: Progress) -> bool:
    """Returns whether the player has this puzzle."""
    stored = update(puzzles).where(*_key(player, puzzle))
    return bool(connection.execute(stored, asdict(progress)).rowcount)


def progress_by_game(connection: Connection, player: str) -> dict[str, dict[str, Progress]]:
    """Each game's puzzles by id, the oldest first."""
    own = select(puzzles.c.game, puzzles.c.id, puzzles.c.days_left, puzzles.c.answered_on)
    found: dict[str, dict[str, Progress]] = {}
    for game, puzzle, *progress in connection.execute(
        own.where(puzzles.c.player_id == player).order_by(puzzles.c.created_at, puzzles.c.id)
    ):
        found.setdefault(game, {})[puzzle] = Progress(*progress)
    return found


def count_from(connection: Connection, player: str, table: str) -> int:
    own = (puzzles.c.player_id == player, puzzles.c.table_id == table)
    return connection.scalar(select(func.count()).where(*own)) or 0


def _trim(connection: Connection, player: str) -> None:
    own = (puzzles.c.player_id == player, puzzles.c.table_id.is_not(None))
    order = ((puzzles.c.days_left > 0).desc(), puzzles.c.created_at.desc())
    surplus = select(puzzles.c.id).where(*own).order_by(*order).offset(MOST_PUZZLES)
    connection.execute(delete(puzzles).where(*own, puzzles.c.id.in_(surplus)))


def _key(player: str, puzzle: str) -> tuple[Any, Any]:
    return puzzles.c.player_id == player, puzzles.c.id == puzzle
