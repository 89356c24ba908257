"""`book`: the published advice as plain rules. It is a yardstick, so its play is frozen."""

from beiz.bots.coiffeur import book_declaring, book_play
from beiz.games.interfaces import View

VERSION = "1"


def choose(view: View, seed: int) -> str:
    """The action that the advice gives."""
    if view["deal"]["contract"] is None:
        return book_declaring.declare(view)
    return f"play {book_play.card_for(view)}"
