"""The moves that a bot made for a person, and the moves that people took back."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

Reason = Literal["stand-in", "clock"]
"""Why a bot moved for a person."""


class BotMove(NamedTuple):
    number: int  # of the move, counted from 0 at this table
    seat: int
    reason: Reason


@dataclass(frozen=True)
class Assistance:
    """It follows from the log. Hints are not in the log: each seat counts its own."""

    bot_moves: tuple[BotMove, ...] = ()  # without those that were taken back
    take_backs: tuple[int, ...] = ()  # the seat that asked for each

    @cached_property
    def counts(self) -> Counter[tuple[int, Reason]]:
        """How many moves a bot made, by seat and reason."""
        return Counter((move.seat, move.reason) for move in self.bot_moves)

    def plus(self, move: BotMove) -> "Assistance":
        return replace(self, bot_moves=(*self.bot_moves, move))

    def taken_back(self, seat: int, moves_kept: int) -> "Assistance":
        kept = tuple(move for move in self.bot_moves if move.number < moves_kept)
        return Assistance(kept, (*self.take_backs, seat))
