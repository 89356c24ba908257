"""How one game ended, wherever it was played."""

from dataclasses import dataclass
from typing import Any, Literal

Source = Literal["table", "slate", "typed"]
Unrated = Literal[
    "hints",
    "take-backs",
    "stand-ins",
    "chosen-cards",
    "stopped",
    "other-bots",
    "connected-bot",
    "real-cards",
    "before-ratings",
]
"""Why a game is not rated. With "other-bots", a bot has no rating or was changed on the way."""


@dataclass(frozen=True)
class Participant:
    """A bot has only its level, and a person who has been deleted has no name."""

    name: str | None = None
    player: str | None = None
    bot: str | None = None
    member: str | None = None  # on a club's roster


@dataclass(frozen=True)
class Result:
    id: str
    source: Source
    game: str
    rules: dict[str, Any]
    played_at: float  # Unix time
    participants: tuple[Participant, ...]  # by seat
    totals: tuple[int, ...]  # by side
    winners: tuple[int, ...]  # sides; none if the game was stopped before a deal was finished
    unrated: tuple[Unrated, ...] = ()

    def side_of(self, seat: int) -> int:
        return seat % len(self.totals)


@dataclass(frozen=True)
class Declaration:
    """A contract that a seat chose, or a bid that it won, and what came of it."""

    seat: int
    contract: str
    points: int
    is_success: bool
