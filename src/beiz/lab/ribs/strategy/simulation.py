"""Simulating self-play by the expert's net, and measuring one action against another."""

from collections.abc import Callable
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import FOLD, LAY, PAIRS, RANKS, TRICKS
from beiz.bots.ribs.kernels.payoffs import Objective, objective_for
from beiz.bots.ribs.kernels.rng import random_below
from beiz.bots.ribs.kernels.rules import play, shuffle, win_share
from beiz.bots.ribs.kernels.state import ANSWER, DEAL, OVER, Array, Deal, as_int64, new_record
from beiz.bots.ribs.network.model import ACTIVATIONS, Activations, run_policy, sample_choice
from beiz.bots.ribs.network.weights import Net, shipped_net
from beiz.bots.ribs.search.opponent_habits import AS_NET
from beiz.bots.ribs.search.rollouts import Opponents, Rollouts, roll_out
from beiz.lab.training.ribs.league import plain_deals

# For a position, the two actions to compare, or None to leave the position out.
Comparison = Callable[[Deal], tuple[int, int] | None]


class Simulation(NamedTuple):
    """The simulated deals, one row each.

    `ended` is the finished deal. `laid` is the pair by trick and seat, with -1 for a fold.
    `positions` has two states for each trick: before the ribs, and before one random seat's answer.
    """

    ended: Array
    hands: Array
    wins: Array
    laid: Array
    positions: Array


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float
    cases: int


def estimate(values: Array) -> Estimate:
    if len(values) < 2:
        return Estimate(np.nan, np.nan, len(values))
    margin = 1.96 * np.std(values, ddof=1) / len(values) ** 0.5
    return Estimate(float(np.mean(values)), float(margin), len(values))


@kernel
def _play_deals(
    simulation: Simulation, objective: Objective, net: Net, activations: Activations
) -> None:
    for row in range(len(simulation.ended)):
        deal = simulation.ended[row]
        shuffle(deal)
        for seat in range(deal.players):
            for rank in range(RANKS):
                simulation.hands[row, seat, rank] = deal.hand[seat, rank]
        answerer = 0
        while deal.phase != OVER:
            run_policy(deal, objective, net, activations)
            action = as_int64(activations.inputs.actions[sample_choice(deal, activations)])
            if action >= LAY:
                if deal.phase != ANSWER:
                    simulation.positions[row, deal.trick, 0] = deal
                    answerer = (
                        deal.bidder + 1 + random_below(deal, deal.players - 1)
                    ) % deal.players
                elif deal.to_act == answerer:
                    simulation.positions[row, deal.trick, 1] = deal
                simulation.laid[row, deal.trick, deal.to_act] = (
                    action - LAY if action < FOLD else -1
                )
            play(deal, action)
        for seat in range(deal.players):
            simulation.wins[row, seat] = win_share(deal, seat)


def simulate(players: int, deals: int, seed: int) -> Simulation:
    """Let the expert's net play `deals` single deals against itself."""
    simulation = Simulation(
        ended=plain_deals(np.random.default_rng([seed, players]), np.full(deals, players)),
        hands=np.zeros((deals, players, RANKS), np.int8),
        wins=np.zeros((deals, players)),
        laid=np.zeros((deals, TRICKS, players), np.int8),
        positions=np.zeros((deals, TRICKS, 2), DEAL),
    )
    _play_deals(simulation, single_deal(players), shipped_net("expert"), new_record(ACTIVATIONS))
    return simulation


def gain(positions: Array, compare: Comparison, most: int = 5000) -> Estimate:
    """How much more often the seat wins the deal with the first action than with the second.

    Both are played out on the real cards, in at most `most` positions. `compare` must read only
    what the seat can see.
    """
    chosen = ((position, actions) for position in positions if (actions := compare(position)))
    gains, net, activations = [], shipped_net("expert"), new_record(ACTIVATIONS)
    for position, actions in islice(chosen, most):
        players, rollouts = int(position["players"]), Rollouts(np.zeros((1, 2)), np.zeros((1, 2)))
        worlds, tried = np.full((1, 2), position, DEAL), np.array(actions, np.int32)
        opponents = Opponents(np.full((1, players), AS_NET), np.zeros((players, PAIRS)))
        roll_out(worlds, opponents, tried, single_deal(players), net, activations, TRICKS, rollouts)
        gains.append(
            (rollouts.payoffs[0, 0] - rollouts.payoffs[0, 1]) * (players - 1) ** 0.5 / players
        )
    return estimate(gains)


@cache
def single_deal(players: int) -> Objective:
    return objective_for([1] * players)
