"""A puzzle, as it is stored and shipped."""

from dataclasses import asdict, dataclass
from typing import Self

from beiz.games.interfaces import Json
from beiz.games.records import load

FORMAT = 1
DIFFICULTIES = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Choice:
    """A legal move with the expert's figures. `cost` is its gap to the best in the standing."""

    action: str
    is_right: bool
    points: float
    cost: float
    keep_cost: float | None


@dataclass(frozen=True)
class Puzzle:
    """`position` is a record that ends before the move. `choices` has the best first.

    The cards that the mover could not see are dealt anew in it, so a puzzle holds no secret.
    """

    id: str
    game: str
    theme: str
    position: Json
    choices: tuple[Choice, ...]
    difficulty: str | None = None  # in the shipped sets

    def view(self) -> Json:
        """What the seat to move sees."""
        game = load(self.position, seed=0)
        return game.view(game.to_act)

    @property
    def right(self) -> list[str]:
        """The moves that are about as good as the best."""
        return [choice.action for choice in self.choices if choice.is_right]

    @property
    def wrong(self) -> list[str]:
        """The other moves."""
        return [choice.action for choice in self.choices if not choice.is_right]

    def to_json(self) -> Json:
        """Plain data, with each choice as a list."""
        choices = [list(asdict(choice).values()) for choice in self.choices]
        return {"format": FORMAT} | vars(self) | {"choices": choices}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """The reverse of `to_json`."""
        choices = tuple(Choice(*choice) for choice in data["choices"])
        return cls(
            data["id"], data["game"], data["theme"], data["position"], choices, data["difficulty"]
        )
