"""What a deal's result is worth to each seat: its chance in the match, or its chips.

An objective is the table of those worths for one standing in the match.
"""

from collections.abc import Sequence
from math import lgamma
from typing import Any, TypeAlias

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import MOST_PLAYERS
from beiz.bots.ribs.kernels.rules import chips_won, score
from beiz.bots.ribs.kernels.state import Array, Deal

OBJECTIVE = np.dtype(
    [
        # worth[seat, winner]: how that winner changes the seat's chance in the match, scaled so
        # that the seat's own win is 1 - 1/players.
        ("worth", np.float32, (MOST_PLAYERS, MOST_PLAYERS)),
        ("match_point", np.uint8, MOST_PLAYERS),
    ],
    align=True,
)
Objective: TypeAlias = Any

_STEPS = 400  # of the numerical integration in `match_chances`
# A seat that trails by more plays as if it trailed by this much, and so keeps trying.
_FARTHEST_BEHIND = 6


def match_chances(needs: Sequence[int]) -> Array:
    """Each seat's chance to be the first to win the games that it needs, at equal skill."""
    need = np.array(needs)
    if need.min() <= 0:
        return (need <= 0) / np.sum(need <= 0)
    # Let each seat win games as a Poisson process: the finishing times are then independent gammas.
    spread = 6 * np.sqrt(need.min())
    edges = np.linspace(max(0, need.min() - spread), need.min() + spread + 6, _STEPS + 1)
    time = (edges[1:] + edges[:-1]) / 2
    log_factorial = np.array([lgamma(games) for games in needs])
    density = np.exp(np.outer(need - 1, np.log(time)) - time - log_factorial[:, None])
    finishing = density * (edges[1] - edges[0])
    waiting = np.maximum(1 - np.cumsum(finishing, axis=1) + finishing / 2, 1e-12)
    chances = np.sum(finishing / waiting * waiting.prod(axis=0), axis=1)
    return chances / chances.sum()


def objective_for(needs: Sequence[int]) -> Objective:
    """The objective for a deal, given how many more games each seat needs to win the match."""
    players = len(needs)
    need = np.minimum(needs, min(needs) + _FARTHEST_BEHIND)
    after = np.array([match_chances(list(need - won)) for won in np.eye(players, dtype=int)]).T
    change = after - after.mean(axis=1, keepdims=True)
    objective = np.zeros(1, OBJECTIVE)[0]
    objective["worth"][:players, :players] = change / change.diagonal()[:, None] * (1 - 1 / players)
    objective["match_point"][:players] = need == 1
    return objective


@kernel
def chip_unit(deal: Deal) -> float:
    """Roughly what first place pays. Dividing by it makes payoffs independent of the stakes."""
    return float(max(1, deal.players * (deal.big_stake + 2 * deal.small_stake)) / 2)


@kernel
def payoff(deal: Deal, objective: Objective, seat: int) -> float:
    """A finished deal's worth to the seat: about 0 on average, with a spread of about 1."""
    if deal.chips:
        return float(chips_won(deal, seat) / chip_unit(deal) * np.sqrt(deal.players))
    best = score(deal, seat)
    for other in range(deal.players):
        best = max(best, score(deal, other))
    games, match, finishers = 0.0, 0.0, 0
    for winner in range(deal.players):
        if score(deal, winner) == best:
            games += objective.worth[seat, winner]
            if objective.match_point[winner]:
                match += objective.worth[seat, winner]
                finishers += 1
    # Tied players win a whole game each, but share the match.
    worth = match / finishers if finishers else games
    return float(worth * deal.players / np.sqrt(deal.players - 1))
