"""Coiffeur at a table."""

from beiz.games.interfaces import View

MOVE_SECONDS = 0.8
CONTRACT_SECONDS = 1.5
TRICK_SECONDS = 2.0
DEAL_SECONDS = 6.0


def rest(view: View) -> float:
    deal = view["deal"]
    if deal["contract"] is None:
        if deal["passed"] or not view["previous"]:
            return CONTRACT_SECONDS
        return DEAL_SECONDS
    if deal["trick"]["cards"]:
        return MOVE_SECONDS
    return TRICK_SECONDS if deal["tricks"] else CONTRACT_SECONDS


def reveals(view: View) -> int:
    """Only a deal's end shows cards that nobody chose to play."""
    return 0
