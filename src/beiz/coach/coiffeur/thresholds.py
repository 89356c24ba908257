"""What a review of Coiffeur counts, and how much a mistake must weigh."""

from collections.abc import Sequence
from statistics import mean

from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.interfaces import Json, View

# In card points. A contract is a coarser choice than a card, so it has to be further off.
GRAVE_CARD, GRAVE_CONTRACT = 6, 8
BLUNDER = 15
CARDS_SHOWN = 4
MARKS_A_POINT = 0.025  # in an open row of factor 1, 80 card points lie between potato and stick


def unit(view: View) -> str:
    """What the standing is counted in."""
    return "marks" if view["rules"]["scoring"] == "marks" else "written"


def is_grave(view: View, loss: float, cost: float) -> bool:
    """Whether losing so many card points, and so much in the standing, is worth a word."""
    rules = view["rules"]
    a_point = mean(row["factor"] for row in rules["rows"])
    if rules["scoring"] == "marks":
        a_point *= MARKS_A_POINT
    elif rules["rounding"] != "none":
        a_point /= 10
    if view["deal"]["contract"]:
        return loss >= GRAVE_CARD or bool(cost >= GRAVE_CARD * a_point)
    # Contracts of equal worth can differ widely in points, as their rows do.
    return bool(cost >= GRAVE_CONTRACT * a_point / (2 if loss >= BLUNDER else 1))


def shortlist(ranked: Sequence[str]) -> Sequence[str]:
    """The best few cards, or else the pass and each open row's best contract."""
    if ranked[0].startswith("play "):
        return ranked[:CARDS_SHOWN]
    return list({tuple(action.split()[:2]): action for action in reversed(ranked)}.values())


def has_points(action: str) -> bool:
    """After a pass, nobody knows yet who will write the points, and in which row."""
    return action != "pass"


def contract_moves(actions: Sequence[str]) -> int:
    """The passes and the declaration."""
    return sum(not action.startswith("play ") for action in actions)


def points(view: View) -> list[int]:
    """By side, the last deal's card points: the declarer's, and for the others the rest."""
    deal, sides = view["previous"], len(view["standing"]["totals"])
    made = min(deal["written"], DEAL_POINTS)
    return [
        made if side == deal["declarer"] % sides else DEAL_POINTS - made for side in range(sides)
    ]


def opened(view: View, _finished: Json) -> View:
    """No card is ever laid face down."""
    return view
