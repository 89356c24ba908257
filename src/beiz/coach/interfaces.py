"""The parts that a game supplies to the coach, and the values that they return."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Literal, Protocol

from beiz.bots.appraisal import Appraisal
from beiz.games.base import AnyGame
from beiz.games.interfaces import Json, View
from beiz.plugins import OwnView, Plugin


class Why(Enum):
    """Base of a game's list of reasons. Each member's value is its English sentence."""

    def __call__(self, **params: Any) -> "Reason":
        """This reason, with these parameters for its sentence."""
        return Reason(self.name.lower().replace("_", "-"), self.value, params)


@dataclass(frozen=True)
class Reason:
    """A fact about an action: a code, an English template and its parameters, to be translated."""

    code: str
    template: str
    params: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Hindsight:
    """The best action when all cards are seen, with its points and those of the action played.

    `basis` says what the points are: the deal's under `perfect` or `usual` play, or one `trick`'s.
    """

    basis: Literal["perfect", "usual", "trick"]
    best: str
    best_points: float
    played_points: float | None


@dataclass(frozen=True)
class Swing:
    """The trick that did most to decide a deal. `move` is its first; both count from 0.

    `facts` say what happened, each with the seat that its {name} stands for. `suspects` are the
    moves in it by which the other sides helped most, as open cards show. It `is_earned` if whoever
    gained by it could see that the odds were on their side.
    """

    trick: int
    move: int
    facts: Sequence[tuple[int, Reason]]
    suspects: Sequence[int] = ()
    is_earned: bool = False


class Expert(Protocol):
    """The search behind every figure of the coach."""

    def appraise(self, view: OwnView, seed: int, /) -> list[Appraisal]:
        """Every legal action of the seat to move, best first."""

    def chances(self, view: OwnView, /) -> list[float]:
        """Each side's chance to win the game, from the standing alone."""


class Mix(Protocol):
    """Optional: for a game in which good play must be hard to read."""

    def mix(self, view: OwnView, /) -> dict[str, float]:
        """The moves that the expert often plays here, and how often. One view has one mix."""


class Reasons(Protocol):
    """The sentence shown beside an action."""

    def reason_for(self, view: OwnView, action: str, /) -> Reason:
        """A fact about one of the view's legal actions."""


class Comparison(Protocol):
    """Optional: a review's reasons, found by comparing two actions."""

    def reasons(
        self, view: OwnView, best: str, other: str, is_close: bool, seed: int, /
    ) -> tuple[Reason, Reason]:
        """Those for `best` and for `other`, which is about as good if it `is_close`."""


class Details(Protocol):
    """Optional: what this game's hints hold beyond the common fields."""

    def with_details(self, view: OwnView, hint: Json, seed: int, /) -> Json:
        """`hint` with more fields, at its top and in its choices. It may replace their reasons."""


class HindsightSearch(Protocol):
    """What a move would have made with all cards open."""

    def look_back(self, game: AnyGame, played: Sequence[str], seed: int, /) -> Hindsight | None:
        """`game` stands before the move, and `played` are the moves from there on."""


class Swings(Protocol):
    """Where a finished deal turned, with all cards open."""

    def biggest_swing(self, dealt: AnyGame, actions: Sequence[str], /) -> Swing:
        """`dealt` stands before the first of the deal's `actions`, and is left as it is."""


class Thresholds(Protocol):
    """How much a move must lose to count as a mistake."""

    def is_grave(self, view: OwnView, loss: float, cost: float, /) -> bool:
        """Whether a `loss` in the deal's points, with this `cost` in the standing, is enough."""


class Presentation(Protocol):
    """What hints and reviews show."""

    def unit(self, view: OwnView, /) -> str:
        """What the standing is counted in: "written", "marks", "games" or "chips"."""

    def shortlist(self, ranked: Sequence[str], /) -> Sequence[str]:
        """The actions that a hint shows at first, given all of them, best first."""

    def has_points(self, action: str, /) -> bool:
        """Whether the points to expect say anything about this action."""

    def contract_moves(self, actions: Sequence[str], /) -> int:
        """How many of a deal's first actions settle the contract."""

    def points(self, view: OwnView, /) -> list[int]:
        """Each side's points in the last finished deal."""

    def whose_points(self, view: OwnView, deal: Any, side: int, /) -> str:
        """What a side's points in a deal of this view stand for.

        One of "own", "both-defenders", "all-defenders" and "forced-on-declarer".
        """

    def with_cards_shown(self, view: OwnView, finished: Any, /) -> View:
        """`view` with its face-down cards turned up, as the `finished` deal shows them."""


class Themes(Protocol):
    """Optional: the kinds of decision, by which puzzles and a player's losses are sorted."""

    THEMES: tuple[str, ...]
    PUZZLE_TABLE: Json  # the options of `new_game` for the shipped puzzles

    def theme_of(self, view: OwnView, /) -> str:
        """The kind of decision that the seat to move faces."""

    def points_lost(self, view: OwnView, loss: float, cost: float, /) -> float:
        """A move's `loss` in points and `cost` in the standing, as one figure in points."""


class Adviser(Protocol):
    """Optional: hints for a hand of real cards."""

    def view_for(
        self,
        *,
        players: int | None,
        rules: Json,
        standing: Json,
        dealer: int,
        passes: int,
        hand: Sequence[str],
    ) -> View:
        """The view of the seat that holds `hand` and is asked after so many passes."""


class LogReader(Protocol):
    """Optional: reviews of games that another program has logged."""

    def deals_in(self, data: Any, /) -> list[Any] | None:
        """The logged deals in `data` if it holds a whole match, and else None."""

    def as_record(self, data: Any, /) -> Any:
        """`data` as a record if it is such a log, and else `data` itself."""


EXPERT = Plugin[Expert]("beiz.bots.{game}.appraise")
MIX = Plugin[Mix]("beiz.bots.{game}.mix")
REASONS = Plugin[Reasons]("beiz.coach.{game}.reasons")
COMPARISON = Plugin[Comparison]("beiz.coach.{game}.comparison")
DETAILS = Plugin[Details]("beiz.coach.{game}.details")
HINDSIGHT = Plugin[HindsightSearch]("beiz.coach.{game}.hindsight")
SWINGS = Plugin[Swings]("beiz.coach.{game}.swings")
THRESHOLDS = Plugin[Thresholds]("beiz.coach.{game}.thresholds")
PRESENTATION = Plugin[Presentation]("beiz.coach.{game}.presentation")
THEMES = Plugin[Themes]("beiz.coach.{game}.themes")
ADVISER = Plugin[Adviser]("beiz.coach.{game}.adviser")
LOG_READER = Plugin[LogReader]("beiz.coach.{game}.log_reader")
