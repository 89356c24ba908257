"""Coiffeur at a table."""

from beiz.games.coiffeur.views import CoiffeurView
from beiz.room.games.pacing import bot_pauses, shared_pauses

PAUSES = shared_pauses() | bot_pauses("coiffeur")


def reading_seconds(view: CoiffeurView) -> float:
    deal = view["deal"]
    assert deal is not None
    if deal["contract"] is None:
        follows_a_deal = view["previous"] and not deal["passed"]
        return PAUSES["deal" if follows_a_deal else "contract"]
    if deal["trick"] and deal["trick"]["cards"]:
        return PAUSES["move"]
    return PAUSES["trick" if deal["tricks"] else "contract"]


def reveals(view: CoiffeurView) -> int:
    """Only a deal's end shows cards that nobody chose to play."""
    return 0
