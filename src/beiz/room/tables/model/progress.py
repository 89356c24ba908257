"""How far a table's game has come, and how its earlier games ended."""

import time
from dataclasses import dataclass
from functools import cache
from typing import Literal, Self

from beiz.games.interfaces import leaders
from beiz.room.games.interfaces import TABLE_PLAY
from beiz.room.tables.model.log import History

Stage = Literal["seating", "playing", "over", "stopped"]
_table_play = cache(TABLE_PLAY.load)


@dataclass(frozen=True)
class Progress:
    """Where the game stands. It is stored beside the log, so that listing tables replays none."""

    version: int  # the number of the log's last entry
    stage: Stage
    to_act: int | None
    ready_at: float  # when people have had time to read the last move
    deals: int  # finished ones
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    reveals: int  # how often hidden cards were turned over in the running deal

    @classmethod
    def of(cls, history: History, version: int, stage: Stage, pace: float = 0) -> Self:
        game, view = history.game, history.view(None)
        totals, winners = tuple(view["standing"]["totals"]), tuple(view["standing"]["winners"])
        if stage == "stopped":
            winners = tuple(leaders(totals)) if game.deals_finished else ()
        to_act = game.to_act if stage == "playing" else None
        ready_at, reveals = time.time(), 0
        if to_act is not None:
            table_play = _table_play(game.name)
            ready_at += pace * table_play.reading_seconds(view)
            reveals = table_play.reveals(view)
        return cls(version, stage, to_act, ready_at, game.deals_finished, totals, winners, reveals)

    @property
    def is_over(self) -> bool:
        return self.stage in ("over", "stopped")

    @property
    def is_void(self) -> bool:
        """A game that was stopped before a deal was finished has no winner, and counts nowhere."""
        return self.stage == "stopped" and not self.deals


@dataclass(frozen=True)
class Tally:
    """The finished games of a table and its rematches, with each side's wins and totals."""

    games: int
    wins: tuple[int, ...]
    totals: tuple[int, ...]

    @classmethod
    def empty(cls, sides: int) -> Self:
        return cls(0, (0,) * sides, (0,) * sides)

    def plus(self, totals: tuple[int, ...], winners: tuple[int, ...]) -> "Tally":
        return Tally(
            self.games + 1,
            tuple(wins + (side in winners) for side, wins in enumerate(self.wins)),
            tuple(earlier + last for earlier, last in zip(self.totals, totals, strict=True)),
        )
