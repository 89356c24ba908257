"""How much a Ribs move must lose to count as a mistake."""

from beiz.games.ribs.views import RibsTurn

# The expert varies among moves that are nearly as good, to be hard to read. These thresholds are
# above what that loses.
GRAVE_POINTS = 5
GRAVE_SHARE = 0.1  # of a game, or of what first place pays


def is_grave(view: RibsTurn, loss: float, cost: float) -> bool:
    """Whether a `loss` in points, with this `cost` in the standing, is large enough."""
    rules, prize = view["rules"], 1.0
    if rules["chips"]:
        prize = max(view["players"] * (rules["big_stake"] + 2 * rules["small_stake"]), 1) / 2
    # A cost without a loss in points rests on the network's estimate alone, so it must be larger.
    return loss >= GRAVE_POINTS or cost >= GRAVE_SHARE * prize * (1 if loss >= 1 else 2)
