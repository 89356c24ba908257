"""What the arena and the rewards must know of Coiffeur."""

from collections.abc import Mapping
from typing import Any

from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.coiffeur.contracts import MISERES
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.slate import Slate
from beiz.games.coiffeur.views import CoiffeurTurn, DealView
from beiz.games.interfaces import Json


def table_options(sides: int, rules: Mapping[str, Any]) -> Json:
    """The options that give `sides` sides, unless a preset says who plays."""
    if rules.get("preset") is not None:
        return {}
    return {"players": 3} if sides == 3 else {"players": 4, "teams": sides < 4}


def is_declaring(view: CoiffeurTurn) -> bool:
    """Whether the contract is still to be chosen."""
    return view["deal"]["contract"] is None


def deal_measures(deal: DealView, sides: int) -> dict[str, list[float]]:
    """Each side's card points in a finished deal. In a misère, the points that it avoided."""
    points = [float(sum(deal["points"][side::sides])) for side in range(sides)]
    if deal["contract"] in MISERES:
        points = [(DEAL_POINTS - taken) / (sides - 1) for taken in points]
    return {"points": points, "point_share": [taken / DEAL_POINTS for taken in points]}


def deal_shares(deal: DealView, sides: int) -> list[float]:
    """Each side's share of a finished deal's card points."""
    return deal_measures(deal, sides)["point_share"]


def exact_totals(slate: Slate) -> list[float]:
    """Written points, or marks."""
    return list(map(float, slate.totals()))


def largest_gain(rules: Rules) -> int:
    """An upper bound on how much one deal can change a total."""
    best_cell = rules.match_points * max(row.factor for row in rules.rows)
    return max(best_cell + rules.match_bonus, rules.no_trick_penalty)
