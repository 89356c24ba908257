"""The three parts that each game supplies: its rules, one deal, and the standing."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from beiz.games.errors import BadOption
from beiz.games.events import Hands, Tie

Json = dict[str, Any]
View = Mapping[str, Any]  # a view of any game; a game's own code uses its types in `views.py`

MAX_ACTION_LENGTH = 100


class Rules(Protocol):
    """What a table has agreed on."""

    @property
    def players(self) -> int:
        """The number of seats."""

    @property
    def sides(self) -> int:
        """The number of competitors; seat `s` plays for side `s % sides`."""

    @property
    def pack(self) -> Sequence[str]:
        """Every card, in the order in which a hand is sorted."""

    @property
    def total_unit(self) -> str:
        """What the totals count. Those of two games can be added up only if this is equal."""

    def to_json(self) -> Json:
        """Every option, spelled out."""


class Deal(ABC):
    """One deal, from the hands to the last card."""

    to_act: int | None
    same_view_for_all: ClassVar[bool] = False  # if so, `view` is built once for all seats

    def __init__(self, number: int, dealer: int, dealt: Hands) -> None:
        self.number = number
        self.dealer = dealer
        self.dealt = dealt
        self.actions: list[str] = []

    @abstractmethod
    def legal_actions(self) -> list[str]:
        """What the seat to act may do."""

    @abstractmethod
    def play(self, action: str) -> None:
        """Make the move, or raise and change nothing."""

    @abstractmethod
    def hand(self, seat: int) -> list[str]:
        """The cards that `seat` still holds, sorted."""

    @abstractmethod
    def view(self, seat: int | None) -> Mapping[str, Any]:
        """What `seat` has seen of this deal, without its hand. A finished deal shows all."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent deal in the same position."""


DealT = TypeVar("DealT", bound=Deal)


class Standing(ABC, Generic[DealT]):
    """The score across deals."""

    @property
    @abstractmethod
    def deals_finished(self) -> int:
        """How many deals have been scored."""

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether no deal is left to play."""

    @abstractmethod
    def settle(self, deal: DealT) -> Tie | None:
        """Score a finished deal. Returns the tie that it leaves to be cut, if any."""

    @abstractmethod
    def result(self) -> Json:
        """The result so far, in the public shape."""

    @abstractmethod
    def to_json(self) -> Json:
        """Just enough to `restore` this standing."""

    @abstractmethod
    def restore(self, saved: Mapping[str, Any]) -> None:
        """Fill an empty standing from `to_json`'s data, checking it."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent, equal standing."""

    def view(self) -> Json:
        """The standing as a view shows it. A game may add `figures`, which bots ignore."""
        return self.to_json() | self.result()

    def check_cut(self, row: str, order: Sequence[int]) -> None:
        """Raise `BadOption` if this game could never have such a cut."""
        raise BadOption("This game has no cuts.")

    def cut(self, row: str, order: Sequence[int]) -> None:
        """Settle a tie. A game whose `settle` returns ties overrides this and `check_cut`."""
        self.check_cut(row, order)

    def cut_orders(self) -> dict[str, list[int]]:
        """The cuts made so far, best side first."""
        return {}


def leaders(totals: Sequence[Any]) -> list[int]:
    """The sides with the highest total."""
    best = max(totals)
    return [side for side, total in enumerate(totals) if total == best]


def shares(winners: Sequence[int], sides: int) -> list[float]:
    """Each side's part of one win, which `winners` share equally."""
    return [(side in winners) / len(winners) for side in range(sides)]
