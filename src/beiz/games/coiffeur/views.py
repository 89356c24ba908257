"""The shape of a Coiffeur view. Only what is listed here leaves the game."""

from typing import Literal, NotRequired, TypedDict

from beiz.games.coiffeur.cards import Card
from beiz.games.views import GameView, TurnView


class OpenTrickView(TypedDict):
    """The cards of a trick, in the order played."""

    leader: int
    cards: list[Card]


class TrickView(OpenTrickView):
    """A finished trick, with who took it and why."""

    winner: int
    points: int
    why: Literal["trump", "highest", "lowest"]


class DealView(TypedDict):
    """A deal. The last three fields are there once it is over."""

    number: int
    dealer: int
    passed: list[int]
    declarer: int | None
    row: str | None
    contract: str | None
    plan: list[str]
    tricks: list[TrickView]
    trick: OpenTrickView | None
    points: list[int]
    row_name: NotRequired[str]  # if the table has given the row a name
    hands: NotRequired[list[list[Card]]]
    written: NotRequired[int]
    sweep: NotRequired[str | None]


class RowView(TypedDict):
    """A row of the slate."""

    id: str
    factor: int
    contracts: list[str]
    name: NotRequired[str]


class RulesView(TypedDict):
    """Every option of the table. The last two are there only if they are not 0."""

    preset: str
    teams: bool
    rows: list[RowView]
    scoring: str
    rounding: str
    match_points: int
    six_eleven: bool
    must_trump: bool
    gustav_switch: int
    match_bonus: NotRequired[int]
    no_trick_penalty: NotRequired[int]


class SweepView(TypedDict):
    """A deal in which the declaring side took every trick ("match") or none ("no-trick")."""

    row: str
    side: int
    kind: str


class Figures(TypedDict):
    """What a screen shows of the slate, beside its cells and totals."""

    lines: list[list[int]]  # by row and side, written points or marks; the last is the Match row
    goals: dict[str, list[int | None]]  # for each row that is partly filled, a `goals.Goal`


class StandingView(TypedDict):
    """The slate. `cells` holds each row's card points by side, and `cuts` the sides, best first."""

    cells: dict[str, list[int | None]]
    sweeps: list[SweepView]
    cuts: dict[str, list[int]]
    undecided: list[str]
    totals: list[int]
    winners: list[int]
    figures: Figures


CoiffeurView = GameView[RulesView, StandingView, DealView]
CoiffeurTurn = TurnView[RulesView, StandingView, DealView]
