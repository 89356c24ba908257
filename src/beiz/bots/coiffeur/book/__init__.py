"""`book`: the published advice as plain rules. It is a yardstick, so its play is frozen."""

from beiz.bots.coiffeur.book import card_play, declaring
from beiz.games.interfaces import View

VERSION = "1"


def choose(view: View, seed: int) -> str:
    """The action that the advice gives."""
    if view["deal"]["contract"] is None:
        return declaring.declare(view)
    return f"play {card_play.card_for(view)}"
