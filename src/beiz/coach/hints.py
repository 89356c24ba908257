"""A hint: the expert's ranking of the choices in one view, each with a reason."""

from dataclasses import asdict

from beiz.bots import view_seed
from beiz.coach.parts import appraise, part_of
from beiz.games.chance import Source
from beiz.games.parts import Json, View

EFFORT = 2.0  # of the expert's own budget


def hint(view: View, seed: int) -> Json:
    """Every legal action of the seat to move, best first. It sees nothing but the view."""
    ranked = appraise(view, view_seed(Source(seed), view), EFFORT)
    choices = [
        {
            "action": each.action,
            "points": round(each.points, 1),
            "cost": round(max(ranked[0].worth - each.worth, 0.0), 3),
            "noise": round(each.worth_noise, 3),
            "keep_cost": None if each.keep_cost is None else round(each.keep_cost, 3),
            "reason": reason(view, each.action),
        }
        for each in ranked
    ]
    return {"unit": part_of(view["game"], "customs").unit(view), "choices": choices}


def reason(view: View, action: str) -> Json:
    """What is worth knowing about a legal action, as plain data."""
    return asdict(part_of(view["game"], "reasons").reason_for(view, action))
