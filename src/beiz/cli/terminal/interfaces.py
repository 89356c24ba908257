"""What a game supplies to the terminal: modules in its folder here.

`standing` is always the game's own kind, and a `deal` is one from its views. `names` has a name
for each seat, and `sides` one for each side.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from beiz.games.interfaces import Json
from beiz.plugins import OwnView, Plugin

if TYPE_CHECKING:  # `--help` imports this module, and must not load Rich
    from rich.console import RenderableType


class RuleFlags(Protocol):
    """The game's flags for `beiz play`, in its folder's `__init__`."""

    @property
    def rule_flags(self) -> Callable[..., dict[str, Any]]:
        """A function with a Typer option for each rule option. It returns them by name."""


class Screen(Protocol):
    """What a player of the game reads."""

    def position(
        self, view: OwnView, standing: Any, names: Sequence[str], sides: Sequence[str], /
    ) -> "RenderableType":
        """All that the player needs for this move."""

    def move_lines(
        self, seat: int, before: Any, after: Any, names: Sequence[str], /
    ) -> Iterator["RenderableType"]:
        """What the move by `seat` has changed, from the deal `before` and `after` it."""

    def whole_deal(self, deal: Any, names: Sequence[str], /) -> "RenderableType":
        """Every move of a deal."""

    def standing(self, standing: Any, sides: Sequence[str], /) -> "RenderableType":
        """The score across deals."""


class MoveParser(Protocol):
    """How a player of the game types a move."""

    def help_text(self) -> str:
        """How to type a move."""

    def read_action(self, typed: str, view: OwnView, /) -> str:
        """The action that `typed` means, legal or not. Raises `NotUnderstood` if there is none."""


class HintDetails(Protocol):
    """Optional: the words for what the game's coach adds to a hint."""

    def choice_details(self, choice: Json, hint: Json, /) -> list[str]:
        """Sentences that follow a choice's reason."""

    def hint_details(self, view: OwnView, hint: Json, names: Sequence[str], /) -> list[str]:
        """Lines below the choices."""


class ReviewDetails(Protocol):
    """Optional: what a review shows of the hint that a move's player could have had."""

    def review_details(self, hint: Json, played: str, best: str, /) -> list[str]:
        """Lines below the move."""


RULE_FLAGS = Plugin[RuleFlags]("beiz.cli.terminal.{game}")
SCREEN = Plugin[Screen]("beiz.cli.terminal.{game}.screen")
MOVE_PARSER = Plugin[MoveParser]("beiz.cli.terminal.{game}.move_parser")
HINT_DETAILS = Plugin[HintDetails]("beiz.cli.terminal.{game}.hint_details")
REVIEW_DETAILS = Plugin[ReviewDetails]("beiz.cli.terminal.{game}.review_details")
