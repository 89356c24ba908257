"""What each game gives the coach, in a folder named for it.

`reasons.reason_for(view, action)` gives a `Reason`, and `hindsight.look_back(game, played, seed)`
a `Hindsight` or None, where `game` stands before the move and `played` are the moves from there
on. `customs` says what is counted and shown, and how much a mistake must weigh.
"""

from dataclasses import dataclass, field
from enum import Enum
from types import ModuleType
from typing import Any, Literal

from beiz.games.interfaces import Json
from beiz.plugins import module_for


class Why(Enum):
    """A kind of reason. Each member's value is its sentence."""

    def __call__(self, **params: Any) -> "Reason":
        """This reason, with the sentence's places filled."""
        return Reason(self.name.lower().replace("_", "-"), self.value, params)


@dataclass(frozen=True)
class Reason:
    """Something true about an action, in the shape of a refusal, so that any edge can word it."""

    code: str
    template: str
    params: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Hindsight:
    """The best action for one who sees all cards, and the points of it and of the one played.

    `basis` says what the points are: the deal's under `perfect` or `usual` play, or one `trick`'s.
    """

    basis: Literal["perfect", "usual", "trick"]
    best: str
    best_points: float
    played_points: float | None


def part_of(game: str, part: str) -> ModuleType:
    """The game's `reasons`, `hindsight`, `customs` or `adviser`."""
    return module_for("beiz.coach.{game}." + part, game)


def expert_of(game: str) -> ModuleType:
    """The module with the expert's `appraise` and `chances`."""
    return module_for("beiz.bots.{game}.appraise", game)
