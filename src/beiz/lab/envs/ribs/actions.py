"""Ribs's actions by number: pass, bid, lay each of 36 pairs (as ribs or face up), fold each."""

from functools import cache
from itertools import combinations_with_replacement

from beiz.games.ribs.cards import RANKS, TRICKS, sort
from beiz.games.ribs.options import Rules

PAIRS = list(combinations_with_replacement(RANKS, 2))


def names(rules: Rules) -> list[str]:
    """The name of each number."""
    laying = [f"{verb} {high} {low}" for verb in ("lay", "fold") for high, low in PAIRS]
    return ["pass", "bid", *laying]


@cache
def name_of(action: str) -> str:
    """An action's name. All bids share one, as do `ribs` and `play`: only one is ever legal."""
    verb, *pair = action.split()
    if verb in ("pass", "bid"):
        return verb
    return " ".join(["fold" if verb == "fold" else "lay", *sort(pair)])


def length_limits(rules: Rules) -> tuple[int, int]:
    """The most deals in a game, and moves in a deal."""
    deals = rules.chip_deals if rules.chips else (rules.target - 1) * rules.players + 1
    return deals, TRICKS * (rules.highest_bid + 2 * rules.players)
