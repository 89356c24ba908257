"""`expert`: the fully trained mixed strategy, sharpened by a search."""

from beiz.bots.ribs.network.model import shipped
from beiz.bots.ribs.search.decision import Effort, decide, warm_up
from beiz.games.interfaces import View

__all__ = ["EFFORT", "VERSION", "choose", "warm_up"]

VERSION = "1"
# The trust, and `HALF_TRUSTED`, come from trying the search's choices on the real cards of
# self-play deals. Three times the worlds, with more trust, wins no more among `club` players.
EFFORT = Effort(worlds=32, trust=50, floor=0.02, long_worlds=128)


def choose(view: View, seed: int) -> str:
    """An action drawn by `seed` from the expert's strategy."""
    return decide(view, seed, shipped("expert"), EFFORT)
