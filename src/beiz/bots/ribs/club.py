"""`club`: the net as it stood early in its training, with a short search."""

from beiz.bots.ribs.network.weights import shipped_net
from beiz.bots.ribs.search.decision import Effort, decide, warm_up
from beiz.games.ribs.views import RibsTurn

__all__ = ["EFFORT", "VERSION", "choose", "warm_up"]

VERSION = "2"
EFFORT = Effort(worlds=8, trust=30, floor=0.02)


def choose(view: RibsTurn, seed: int) -> str:
    """An action drawn by `seed` from the club player's strategy."""
    return decide(view, seed, shipped_net("club"), EFFORT)
