"""A Ribs deal as one seat sees it. Only what is listed here leaves the game."""

from typing import TYPE_CHECKING, NotRequired, TypedDict

from beiz.games.ribs import cards
from beiz.games.ribs.cards import LEMON, Rank

if TYPE_CHECKING:
    from beiz.games.ribs.deal import Deal, Trick

FACE_DOWN = "? ?"


class TrickView(TypedDict):
    """A trick. Lists but `calls` and `folded` are by seat; the last four come with the reveal."""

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


class DealView(TypedDict):
    """A deal. `hands`, and with chips each seat's exact gain, are there once it is over."""

    number: int
    dealer: int
    tricks: list[TrickView]
    trick: TrickView | None
    scores: list[int]
    lemons: list[int]
    folded: list[int]
    pots: Pots | None
    hands: NotRequired[list[list[Rank]]]
    chips: NotRequired[list[str]]


def deal_view(deal: "Deal", seat: int | None) -> DealView:
    """`deal` as `seat` has seen it; once it is over, all of it."""
    rules, over = deal.rules, deal.to_act is None
    view: DealView = {
        "number": deal.number,
        "dealer": deal.dealer,
        "tricks": [_trick_view(trick, seat, ribs=True, folds=over) for trick in deal.tricks],
        "trick": None if over else _trick_view(deal.trick, seat, ribs=deal.face_up, folds=False),
        "scores": deal.scores(),
        "lemons": [
            0 if rules.lemons == "off" else deal.won(each).count(LEMON)
            for each in range(rules.players)
        ],
        "folded": list(deal.folded),
        "pots": None,
    }
    if rules.chips:
        view["pots"] = {"big": -sum(deal.chips_so_far()), "small": sum(deal.trick.stakes())}
    if over:
        view["hands"] = [cards.sort(hand) for hand in deal.dealt]
    if over and rules.chips:
        view["chips"] = [str(gain) for gain in deal.chips_won()]
    return view


def _trick_view(trick: "Trick", seat: int | None, *, ribs: bool, folds: bool) -> TrickView:
    """`ribs` and `folds` say whether those of other seats have been shown."""
    auction = trick.auction
    seats = range(auction.rules.players)
    pairs: list[str | None] = [None for _ in seats]
    for laid in trick.laid:
        shown = ribs if laid.seat == auction.bidder else folds or not laid.folded
        pairs[laid.seat] = " ".join(laid.pair) if shown or laid.seat == seat else FACE_DOWN
    view: TrickView = {
        "opener": auction.opener,
        "calls": [list(call) for call in auction.calls],
        "bidder": auction.bidder,
        "bid": auction.bid,
        "pairs": pairs,
        "folded": [laid.seat for laid in trick.laid if laid.folded],
    }
    if verdict := trick.verdict:
        view["outcome"] = verdict.outcome.value
        view["fates"] = [verdict.fates[each].value for each in seats]
        view["beaten"] = verdict.beaten
        view["won"] = [cards.points(verdict.taken.get(each, ())) for each in seats]
    return view
