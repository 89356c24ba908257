"""`book`: the published advice as plain rules. It is a yardstick, so its play is frozen.

May import `beiz.games` and `beiz.bots.coiffeur.views`; it loads neither NumPy nor Numba.
"""

from beiz.bots.coiffeur.book import card_play, declaring
from beiz.games.coiffeur.views import CoiffeurTurn

VERSION = "1"


def choose(view: CoiffeurTurn, seed: int) -> str:
    """The action that the advice gives."""
    if view["deal"]["contract"] is None:
        return declaring.declare(view)
    return f"play {card_play.card_for(view)}"
