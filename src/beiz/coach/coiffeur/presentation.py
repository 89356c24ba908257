"""What hints and reviews of Coiffeur show."""

from collections.abc import Sequence

from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.coiffeur.contracts import MISERES
from beiz.games.coiffeur.views import CoiffeurTurn, CoiffeurView, DealView

CARDS_SHOWN = 4


def unit(view: CoiffeurView | CoiffeurTurn) -> str:
    """What the standing is counted in."""
    return "marks" if view["rules"]["scoring"] == "marks" else "written"


def shortlist(ranked: Sequence[str]) -> Sequence[str]:
    """The best few cards, or else the pass and each open row's best contract."""
    if ranked[0].startswith("play "):
        return ranked[:CARDS_SHOWN]
    return list({tuple(action.split()[:2]): action for action in reversed(ranked)}.values())


def has_points(action: str) -> bool:
    """After a pass, nobody knows yet who will write the points, and in which row."""
    return action != "pass"


def contract_moves(actions: Sequence[str]) -> int:
    """How many of the actions are passes or the declaration."""
    return sum(not action.startswith("play ") for action in actions)


def points(view: CoiffeurView) -> list[int]:
    """By side, the last deal's card points: the declarer's, and for the others the rest."""
    deal, sides = view["previous"], len(view["standing"]["totals"])
    assert deal is not None
    assert deal["declarer"] is not None
    made = min(deal["written"], DEAL_POINTS)
    return [
        made if side == deal["declarer"] % sides else DEAL_POINTS - made for side in range(sides)
    ]


def whose_points(view: CoiffeurView | CoiffeurTurn, deal: DealView, side: int) -> str:
    """Those who defend count together. In a misère they count what the declarer has to take."""
    sides = len(view["standing"]["totals"])
    if deal["declarer"] is None or deal["declarer"] % sides == side:
        return "own"
    if deal["contract"] in MISERES:
        return "forced-on-declarer"
    return {2: "own", 3: "both-defenders"}.get(sides, "all-defenders")


def with_cards_shown(view: CoiffeurTurn, _finished: DealView) -> CoiffeurTurn:
    """The view itself, as no card is ever laid face down."""
    return view
