"""A hint: the expert's ranking of the choices in one view, each with a reason."""

from dataclasses import asdict

from beiz.bots import view_seed
from beiz.coach.interfaces import DETAILS, PRESENTATION, REASONS
from beiz.coach.samples import pooled, take_samples
from beiz.games.chance import Seed, Source
from beiz.games.interfaces import Json, View

SAMPLES = 4
NEGLIGIBLE_COSTS = {"written": 0.1, "marks": 0.01, "games": 0.01, "chips": 0.1}


def hint(view: View, seed: Seed | None) -> Json:
    """Every legal action of the seat to move, best first. It sees nothing but the view."""
    first = view_seed(Source(seed), view) // 2
    ranked = pooled(take_samples(view, range(first, first + SAMPLES)))
    presentation = PRESENTATION.load(view["game"])
    shortlist = presentation.shortlist([each.action for each in ranked])
    choices = [
        {
            "action": each.action,
            "points": shown_points(view, each.action, each.points),
            **shown_cost(view, ranked[0].worth - each.worth, each.worth_noise),
            "keep_cost": None if each.keep_cost is None else round(each.keep_cost, 3),
            "reason": reason(view, each.action),
            "shortlisted": each.action in shortlist,
        }
        for each in ranked
    ]
    return hint_of(view, choices, first + SAMPLES)


def hint_of(view: View, choices: list[Json], seed: int) -> Json:
    """The hint with these choices, best first, and with the details that its game adds."""
    game = view["game"]
    unit = PRESENTATION.load(game).unit(view)
    plain = {"unit": unit, "whose": whose_points(view), "choices": choices}
    return DETAILS.load(game).with_details(view, plain, seed) if game in DETAILS.games else plain


def rival_in(choices: list[Json]) -> Json | None:
    """What the first choice is best compared with: the next that is worse, or else the second."""
    others = choices[1:]
    return next((each for each in others if not each["close"]), others[0] if others else None)


def whose_points(view: View) -> str:
    """What the points to expect stand for, for the seat to move."""
    side = view["seat"] % len(view["standing"]["totals"])
    return PRESENTATION.load(view["game"]).whose_points(view, view["deal"], side)


def shown_points(view: View, action: str, points: float) -> float | None:
    """The points to expect, unless they say nothing about this action."""
    return round(points, 1) if PRESENTATION.load(view["game"]).has_points(action) else None


def shown_cost(view: View, cost: float, noise: float) -> Json:
    """A cost as JSON. It is `close` if it is too small to matter, or to tell from noise."""
    negligible = NEGLIGIBLE_COSTS[PRESENTATION.load(view["game"]).unit(view)]
    return {
        "cost": round(cost, 3),
        "noise": round(noise, 3),
        "close": cost < max(negligible, 2 * noise),
    }


def reason(view: View, action: str) -> Json:
    """The reason shown for a legal action, as JSON."""
    return asdict(REASONS.load(view["game"]).reason_for(view, action))
