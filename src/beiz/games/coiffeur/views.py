"""A Coiffeur deal as plain data. Only what is listed here leaves the game."""

from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict

from beiz.games.coiffeur import cards
from beiz.games.coiffeur.cards import Card
from beiz.games.coiffeur.contracts import Mode
from beiz.games.coiffeur.trick import Trick

if TYPE_CHECKING:
    from beiz.games.coiffeur.deal import Deal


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
    hands: NotRequired[list[list[Card]]]
    written: NotRequired[int]
    sweep: NotRequired[str | None]


def deal_view(deal: "Deal") -> DealView:
    """All that has been said and played in `deal`, and once it is over, the hands."""
    declared = deal.declaration
    plan = declared.contract.plan if declared else ()
    points = [0] * deal.rules.players
    for trick in deal.tricks:
        points[trick.winner] += trick.points
    view: DealView = {
        "number": deal.number,
        "dealer": deal.dealer,
        "passed": list(deal.passed),
        "declarer": declared.seat if declared else None,
        "row": declared.row.id if declared else None,
        "contract": declared.contract.name if declared else None,
        "plan": [mode.name for mode in plan],
        "tricks": list(map(_trick_view, deal.tricks, plan)),
        "trick": None,
        "points": points,
    }
    if declared and deal.to_act is None:
        view["hands"] = [cards.sort(hand) for hand in deal.dealt]
        view["written"], view["sweep"] = deal.outcome(declared)
    elif declared:
        view["trick"] = {"leader": deal.leader, "cards": list(deal.trick)}
    return view


def _trick_view(trick: Trick, mode: Mode) -> TrickView:
    trumped = any(card[0] == mode.trump for card in trick.cards)
    return {
        "leader": trick.leader,
        "cards": list(trick.cards),
        "winner": trick.winner,
        "points": trick.points,
        "why": "trump" if trumped else "lowest" if mode.bottom_up else "highest",
    }
