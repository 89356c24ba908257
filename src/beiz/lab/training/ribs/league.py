"""Drawing the tables at which the net trains: their sizes, options, standings and opponents."""

from functools import cache

import numpy as np

from beiz.bots.ribs.kernels.encoding import MOST_PLAYERS
from beiz.bots.ribs.kernels.payoffs import OBJECTIVE, objective_for
from beiz.bots.ribs.kernels.state import DEAL, Array
from beiz.lab.training.ribs.selfplay import LEARNER, RANDOM, Tables

# Big tables bring more decisions a deal, so they are drawn less often.
SIZES = {4: 0.28, 5: 0.15, 6: 0.25, 7: 0.08, 8: 0.08, 9: 0.05, 10: 0.11}
STANDINGS = 96
# Indices into the array of nets. The learner is 0.
IMITATOR, PAST_NETS, EXPLOITERS = 1, range(2, 7), range(7, 11)
# The share of tables that are not pure self-play, and of those the shares with each kind of rival.
WITH_RIVALS, IMITATOR_RIVALS, RANDOM_RIVALS = 0.45, 0.5, 0.15
# One player has most influence at small tables, so exploiters train there and join this share.
EXPLOITED_SIZES, EXPLOITED = {4: 0.5, 5: 0.15, 6: 0.35}, 0.4


@cache
def standings() -> Array:
    """Objectives by table size: a third for single deals, the rest from matches to five games."""
    rng, objectives = np.random.default_rng(0), np.zeros((MOST_PLAYERS + 1, STANDINGS), OBJECTIVE)
    for players in SIZES:
        objectives[players] = objective_for([1] * players)
        for index in range(STANDINGS // 3, STANDINGS):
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


def league_tables(rng: np.random.Generator, count: int, nets: int) -> Tables:
    """Mostly self-play. At some tables, seats go to one past net, the imitator or random play."""
    players = rng.choice(list(SIZES), count, p=list(SIZES.values()))
    deals = plain_deals(rng, players)
    deals["folding"] = rng.random(count) > 0.1
    deals["open_last_trick"] = rng.random(count) < 0.1
    deals["bid_step"] += rng.random(count) < 0.1
    deals["lemons"] = rng.choice(3, count, p=[0.74, 0.15, 0.11])
    deals["chips"] = rng.random(count) < 0.18
    deals["fold_fee"] = rng.random(count) > 0.2
    deals["big_stake"] = rng.choice([10, 0, 2, 5, 40], count, p=[0.7, 0.03, 0.07, 0.1, 0.1])
    deals["small_stake"] = rng.choice([1, 0, 2], count, p=[0.85, 0.05, 0.1])
    kind, past = rng.random(count), rng.integers(IMITATOR + 1, nets, count)
    rival = np.select([kind < IMITATOR_RIVALS, kind > 1 - RANDOM_RIVALS], [IMITATOR, RANDOM], past)
    crowd = (rng.random(count) < WITH_RIVALS) * rng.uniform(0.3, 1.3, count)
    seating = np.where(rng.random((count, MOST_PLAYERS)) < crowd[:, None], rival[:, None], LEARNER)
    seating[:, 0] = LEARNER
    return Tables(deals, standings()[players, rng.integers(STANDINGS, size=count)], seating)


def exploited_tables(rng: np.random.Generator, count: int) -> Tables:
    """League tables, where some of the small ones seat one exploiter among learners."""
    tables = league_tables(rng, count, PAST_NETS.stop)
    small = tables.deals["players"] <= max(EXPLOITED_SIZES)
    rows = np.flatnonzero(small & (rng.random(count) < EXPLOITED))
    tables.seating[rows] = LEARNER
    tables.seating[rows, 1] = rng.integers(EXPLOITERS.start, EXPLOITERS.stop, len(rows))
    return tables


def lone_tables(rng: np.random.Generator, count: int, players: int | Array) -> Tables:
    """Single deals with the learner in seat 0 and net 1 everywhere else."""
    seating, sizes = np.ones((count, MOST_PLAYERS), np.int64), np.full(count, players)
    seating[:, 0] = LEARNER
    return Tables(plain_deals(rng, sizes), standings()[sizes, 0], seating)


def small_lone_tables(rng: np.random.Generator, count: int) -> Tables:
    """`lone_tables` of the sizes at which exploiters train."""
    sizes = rng.choice(list(EXPLOITED_SIZES), count, p=list(EXPLOITED_SIZES.values()))
    return lone_tables(rng, count, sizes)
