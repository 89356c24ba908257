"""Ribs at a table."""

from beiz.games.ribs.views import RibsView
from beiz.room.games.pacing import bot_pauses

PAUSES = bot_pauses("ribs")


def reading_seconds(view: RibsView) -> float:
    deal = view["deal"]
    assert deal is not None
    if (trick := deal["trick"]) and trick["calls"]:
        return PAUSES["call" if trick["bidder"] is None else "pair"]
    reveal = PAUSES["reveal"] + PAUSES["perSeat"] * view["players"]
    if deal["tricks"]:
        return reveal
    return reveal + PAUSES["deal"] if view["previous"] else PAUSES["pair"]


def reveals(view: RibsView) -> int:
    """Every trick ends with the ribs turned over."""
    return len(view["deal"]["tricks"]) if view["deal"] else 0
