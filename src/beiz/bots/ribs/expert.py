"""`expert`: the fully trained mixed strategy, sharpened by a search."""

from beiz.bots.ribs.network.weights import shipped_net
from beiz.bots.ribs.search.decision import Effort, decide, warm_up
from beiz.games.ribs.views import RibsTurn

__all__ = ["EFFORT", "VERSION", "choose", "warm_up"]

VERSION = "2"
# Chosen by playing the search's choices out on the real cards. Three times the worlds, or more
# trust, gained nothing that could be measured.
EFFORT = Effort(worlds=32, trust=50, floor=0.02, long_worlds=128)


def choose(view: RibsTurn, seed: int) -> str:
    """An action drawn by `seed` from the expert's strategy."""
    return decide(view, seed, shipped_net("expert"), EFFORT)
