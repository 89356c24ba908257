"""How often the expert plays each move in a position, for the coach."""

from collections import defaultdict

from beiz.bots.ribs.expert import EFFORT
from beiz.bots.ribs.kernels.conversion import action_text
from beiz.bots.ribs.network.weights import shipped_net
from beiz.bots.ribs.search.assessment import Assessment, assess
from beiz.bots.ribs.search.decision import Effort, is_among_habits, strategy
from beiz.games.ribs.views import RibsTurn

LEAST_SHARE = 0.05  # a rarer move is no part of the mix
SEARCHES, LONG_SEARCHES = 8, 2  # each draws other worlds, and so gives other chances


def mix(view: RibsTurn) -> dict[str, float]:
    """The moves that the expert often plays here, the commonest first, and how often.

    The seed is fixed, so that a hint, a review and a puzzle agree on what is in the mix.
    """
    assessment = assess(view, 0, shipped_net("expert"))
    found = shares(assessment, EFFORT, LONG_SEARCHES if is_among_habits(assessment) else SEARCHES)
    ranked = sorted(found, key=found.__getitem__, reverse=True)
    return {action: round(found[action], 3) for action in ranked if found[action] >= LEAST_SHARE}


def shares(assessment: Assessment, effort: Effort, searches: int) -> dict[str, float]:
    """The mean chance of each move that is considered, over so many searches."""
    found: dict[str, float] = defaultdict(float)
    for _ in range(searches):
        for action, chance in zip(*strategy(assessment, effort), strict=True):
            found[action_text(assessment.deal, action)] += float(chance) / searches
    return found
