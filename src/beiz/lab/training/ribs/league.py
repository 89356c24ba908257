"""Drawing the tables at which the net trains: their sizes, options, standings and opponents."""

from functools import cache

import numpy as np

from beiz.bots.ribs.kernels.encoding import MOST_PLAYERS
from beiz.bots.ribs.kernels.payoffs import OBJECTIVE, objective_for
from beiz.bots.ribs.kernels.state import DEAL, Array
from beiz.lab.training.ribs.seating import IMITATOR, LEARNER, NOVICE, RANDOM, RIVAL, Tables

# Big tables cost several times as much a deal, so they are drawn less often.
SIZES = {4: 0.47, 5: 0.09, 6: 0.3, 7: 0.04, 8: 0.03, 9: 0.02, 10: 0.05}
STANDINGS = 96
# The share of tables with each kind of rival. `LEARNER` makes it pure self-play.
RIVALS = {LEARNER: 0.25, RIVAL: 0.47, IMITATOR: 0.21, NOVICE: 0.05, RANDOM: 0.02}
# The range of the chance that a rival takes a seat. From 1 up it takes all but the learner's.
CROWD = 0.3, 1.7
# In pure self-play a low bid costs nothing, since somebody always tops it, and the net would learn
# to rely on that. So at this share of tables the others are more timid or more daring than it is.
MOODY = 0.2
# The mean and the spread of the logarithm of their daring.
MOOD = -1.5, 3.5


@cache
def standings() -> Array:
    """Objectives by table size: half for single deals, the rest from matches to five games."""
    rng, objectives = np.random.default_rng(0), np.zeros((MOST_PLAYERS + 1, STANDINGS), OBJECTIVE)
    for players in SIZES:
        objectives[players] = objective_for([1] * players)
        for index in range(STANDINGS // 2, STANDINGS):
            games = rng.multinomial(rng.integers(3 * players), [1 / players] * players)
            objectives[players, index] = objective_for(list(np.maximum(1, 5 - games)))
    return objectives


def plain_deals(rng: np.random.Generator, players: Array) -> Array:
    """Undealt deals with the default options, one for each table size in `players`."""
    deals = np.zeros(len(players), DEAL)
    deals["rng"] = rng.integers(2**63, size=len(players))
    deals["players"], deals["dealer"] = players, rng.integers(players)
    deals["folding"] = deals["fold_fee"] = deals["bid_step"] = deals["small_stake"] = 1
    deals["big_stake"] = 10
    return deals


def league_tables(rng: np.random.Generator, count: int) -> Tables:
    """Tables of all kinds. At each, some or all of the other seats may go to one kind of rival."""
    players = rng.choice(list(SIZES), count, p=list(SIZES.values()))
    deals = plain_deals(rng, players)
    deals["folding"] = rng.random(count) > 0.06
    deals["open_last_trick"] = rng.random(count) < 0.06
    deals["bid_step"] += rng.random(count) < 0.06
    deals["lemons"] = rng.choice(3, count, p=[0.8, 0.13, 0.07])
    deals["chips"] = rng.random(count) < 0.13
    deals["fold_fee"] = rng.random(count) > 0.2
    deals["big_stake"] = rng.choice([10, 0, 2, 5, 40], count, p=[0.7, 0.03, 0.07, 0.1, 0.1])
    deals["small_stake"] = rng.choice([1, 0, 2], count, p=[0.85, 0.05, 0.1])
    rival = rng.choice(list(RIVALS), (count, 1), p=list(RIVALS.values()))
    taken = rng.random((count, MOST_PLAYERS)) < rng.uniform(*CROWD, (count, 1))
    seating = np.where(taken, rival, LEARNER)
    seating[:, 0] = LEARNER
    objectives = standings()[players, rng.integers(STANDINGS, size=count)]
    return Tables(deals, objectives, seating, _daring(rng, count))


def _daring(rng: np.random.Generator, count: int) -> Array:
    """At a moody table, one mood takes hold of some or all seats but the first."""
    crowd = (rng.random((count, 1)) < MOODY) * rng.uniform(*CROWD, (count, 1))
    moody = rng.random((count, MOST_PLAYERS)) < crowd
    moody[:, 0] = False
    return np.exp(moody * rng.normal(*MOOD, (count, 1)))


def lone_tables(rng: np.random.Generator, count: int, players: int, rival: int) -> Tables:
    """Single deals with the learner in seat 0, and `rival` everywhere else."""
    seating, sizes = np.full((count, MOST_PLAYERS), rival), np.full(count, players)
    seating[:, 0] = LEARNER
    return Tables(plain_deals(rng, sizes), standings()[sizes, 0], seating, np.ones(seating.shape))
