"""What the arena must know of Ribs."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from beiz.games.parts import Json, View
from beiz.games.ribs.options import PLAYERS


def table_for(sides: int, rules: Mapping[str, Any]) -> Json:
    """The options that come nearest to `sides` sides."""
    return {"players": min(max(sides, PLAYERS[0]), PLAYERS[-1])}


def is_declaring(view: View) -> bool:
    """Whether an auction is running."""
    return view["deal"]["trick"]["bidder"] is None


def deal_measures(deal: Json, sides: int) -> dict[str, list[float]]:
    """Each seat's score in a finished deal, and with chips its gain."""
    measures = {"points": [float(score) for score in deal["scores"]]}
    if "chips" in deal:
        measures["chips"] = [float(Fraction(gain)) for gain in deal["chips"]]
    return measures
