"""`random`: any legal action, each as likely as the next. It plays every game."""

from beiz.games.interfaces import View

VERSION = "1"


def choose(view: View, seed: int) -> str:
    """A legal action picked by `seed`."""
    legal: list[str] = view["legal_actions"]
    return legal[seed % len(legal)]
