"""Ribs at a table."""

from beiz.games.interfaces import View

CALL_SECONDS = 0.7
PAIR_SECONDS = 0.9
REVEAL_SECONDS = 3.0
REVEAL_SECONDS_A_PAIR = 0.3
DEAL_SECONDS = 4.0


def rest(view: View) -> float:
    deal = view["deal"]
    if deal["trick"]["calls"]:
        return CALL_SECONDS if deal["trick"]["bidder"] is None else PAIR_SECONDS
    reveal: float = REVEAL_SECONDS + REVEAL_SECONDS_A_PAIR * view["players"]
    if deal["tricks"]:
        return reveal
    return reveal + DEAL_SECONDS if view["previous"] else PAIR_SECONDS


def reveals(view: View) -> int:
    """Every trick ends with the ribs turned over."""
    return len(view["deal"]["tricks"])
