"""The shape of a Ribs view. Only what is listed here leaves the game."""

from typing import NotRequired, TypedDict

from beiz.games.ribs.cards import Rank
from beiz.games.views import GameView, TurnView

FACE_DOWN = "? ?"


class TrickView(TypedDict):
    """A trick. `pairs`, `fates` and `won` are by seat. The reveal adds the last four fields."""

    opener: int
    calls: list[list[int | None]]
    bidder: int | None
    bid: int
    pairs: list[str | None]
    folded: list[int]
    outcome: NotRequired[str]
    fates: NotRequired[list[str]]
    beaten: NotRequired[int]
    won: NotRequired[list[int]]


class Pots(TypedDict):
    """The chips on the table."""

    big: int
    small: int


class Figures(TypedDict):
    """What a screen shows on the way through a deal. The last four need Lemons or chips.

    `worths` and `payments` have a list for each trick. The others have an entry for the deal's
    start and one after each trick, before the big pot is split.
    """

    most: int  # no higher bid can be made
    worths: list[list[int]]  # by seat, what a face-up answer counts toward the bid
    scores: list[list[int]]
    lemons: NotRequired[list[list[int]]]
    chips: NotRequired[list[list[int]]]  # by seat, over the whole match
    big_pots: NotRequired[list[int]]
    payments: NotRequired[list[list[int]]]  # into the small pot, by each call and then each pair


class DealView(TypedDict):
    """A deal. Its end adds `hands` and, in a game for chips, each seat's exact gain."""

    number: int
    dealer: int
    tricks: list[TrickView]
    trick: TrickView | None
    scores: list[int]
    lemons: list[int]
    folded: list[int]
    pots: Pots | None
    figures: Figures
    hands: NotRequired[list[list[Rank]]]
    chips: NotRequired[list[str]]


class RulesView(TypedDict):
    """Every option of the table."""

    chip_deals: int
    target: int
    folding: bool
    open_last_trick: bool
    bid_step: int
    lemons: str
    chips: bool
    big_stake: int
    small_stake: int
    fold_fee: bool


class StandingView(TypedDict):
    """Each deal's scores by seat, and the totals. A game for chips adds the exact balances."""

    deals: list[list[int]]
    totals: list[int]
    winners: list[int]
    balances: NotRequired[list[str]]


RibsView = GameView[RulesView, StandingView, DealView]
RibsTurn = TurnView[RulesView, StandingView, DealView]
