"""What a game supplies so that it has a daily game."""

from collections.abc import Sequence
from typing import Any, Protocol

from beiz.plugins import Plugin


class DailyFormat(Protocol):
    """A game of about ten minutes, whose number of deals does not depend on the play."""

    PLAYERS: int
    RULES: dict[str, Any]

    def score(self, totals: Sequence[int], side: int, /) -> int:
        """How well a side stands, as one number that compares between tables."""


DAILY_FORMAT = Plugin[DailyFormat]("beiz.room.daily.{game}")
