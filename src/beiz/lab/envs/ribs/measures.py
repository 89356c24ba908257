"""What the arena and the rewards must know of Ribs."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from beiz.games.interfaces import Json, leaders, shares
from beiz.games.ribs.cards import TRICKS
from beiz.games.ribs.options import PLAYERS, Rules
from beiz.games.ribs.scoreboard import Scoreboard
from beiz.games.ribs.views import DealView, RibsTurn


def table_options(sides: int, rules: Mapping[str, Any]) -> Json:
    """The options that come nearest to `sides` sides."""
    return {"players": min(max(sides, PLAYERS[0]), PLAYERS[-1])}


def is_declaring(view: RibsTurn) -> bool:
    """Whether an auction is running."""
    trick = view["deal"]["trick"]
    return trick is not None and trick["bidder"] is None


def deal_measures(deal: DealView, sides: int) -> dict[str, list[float]]:
    """Each seat's score in a finished deal, and with chips its gain."""
    measures = {"points": [float(score) for score in deal["scores"]]}
    if "chips" in deal:
        measures["chips"] = [float(Fraction(gain)) for gain in deal["chips"]]
    return measures


def deal_shares(deal: DealView, sides: int) -> list[float]:
    """Each seat's share of winning a finished deal."""
    return shares(leaders(deal["scores"]), sides)


def exact_totals(scoreboard: Scoreboard) -> list[float]:
    """Games, or chips before they are rounded."""
    return [
        float(total)
        for total in (scoreboard.balances if scoreboard.rules.chips else scoreboard.games)
    ]


def largest_gain(rules: Rules) -> int:
    """An upper bound on how much one deal can change a total."""
    stakes = TRICKS * rules.highest_bid + rules.players
    return 1 + rules.chips * (rules.players * rules.big_stake + stakes * rules.small_stake)
