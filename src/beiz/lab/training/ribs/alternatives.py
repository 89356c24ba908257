"""Crediting a choice of pairs by trying the likely ones on the real cards, to the trick's end.

All are compared in the same deal, so most of the luck cancels. One trick then teaches as much as
several would if only the pair that was played got credit.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import MOST_PLAYERS
from beiz.bots.ribs.kernels.payoffs import Objective
from beiz.bots.ribs.kernels.rng import random_fraction
from beiz.bots.ribs.kernels.rules import play
from beiz.bots.ribs.kernels.signals import SIGNALS, signal_of
from beiz.bots.ribs.kernels.state import DEAL, MOST_CHOICES, NONE, Array, Deal, as_int64
from beiz.bots.ribs.network.critic import judge_table
from beiz.bots.ribs.network.model import Activations
from beiz.lab.training.ribs.seating import REFERENCE, draw_choice

# A pair with at least this chance is always tried. A rarer one is tried now and then, and weighted
# so that its mean weight is still its chance.
ALWAYS_TRIED = 0.15

TRIAL = np.dtype(
    [
        ("before", DEAL),  # the deal as the seat had to choose
        ("row", np.int64),  # of that decision in the batch, or `NONE` if it is not there
        ("legal", np.int64),
        ("action", np.int64),  # that the seat played
        ("answers", np.int64, (SIGNALS, MOST_PLAYERS)),  # by signal, each later seat's action
        ("weights", np.float64, MOST_CHOICES),
        ("payoffs", np.float64, MOST_CHOICES),  # the seat's, by choice
        ("means", np.float64, MOST_PLAYERS),  # every seat's payoff, over the choices
    ],
    align=True,
)
Trial: TypeAlias = Any


class Table(NamedTuple):
    """What is needed to play on at one table. `world` is an array of one deal, as scratch space."""

    objective: Objective
    seating: Array
    daring: Array
    nets: Array
    magnet: float
    activations: Activations
    world: Array


@kernel
def _finish_trick(trial: Trial, action: int, table: Table) -> None:
    """Play the action and the later answers, and let the critic judge the result."""
    table.world[0] = trial.before
    world, activations = table.world[0], table.activations
    answers = trial.answers[signal_of(world, action)]
    play(world, action)
    while world.trick == trial.before.trick:
        seat = world.to_act
        if answers[seat] == NONE:
            choice = draw_choice(
                world, table.objective, table.seating[seat], table.nets, activations
            )
            answers[seat] = activations.inputs.actions[choice]
        play(world, answers[seat])
    judge_table(world, table.objective, table.nets[REFERENCE], activations.critic)


@kernel
def try_pairs(deal: Deal, trial: Trial, played: Array, choices: Array, table: Table) -> None:
    """Fill the `credit` of `choices`, and `trial.means`. `played` has each seat's real action."""
    before, critic = trial.before, table.activations.critic
    trial.answers[:] = NONE
    for seat in range(deal.players):
        trial.answers[signal_of(before, trial.action), seat] = played[seat]
    trial.means[:] = 0
    reached, total = random_fraction(deal), 0.0
    for choice in range(len(choices)):
        weight = float(choices[choice].chance)
        if weight < ALWAYS_TRIED:
            reached += weight / ALWAYS_TRIED
            weight = ALWAYS_TRIED * (reached >= 1)
            reached -= reached >= 1
        trial.weights[choice], trial.payoffs[choice] = weight, 0
        if weight:
            _finish_trick(trial, as_int64(choices[choice].action), table)
            trial.payoffs[choice] = critic.payoffs[before.to_act]
            total += weight
            for seat in range(deal.players):
                trial.means[seat] += weight * critic.payoffs[seat]
    for seat in range(deal.players):
        trial.means[seat] /= total
    for choice in range(len(choices)):
        gain = trial.payoffs[choice] - trial.means[before.to_act]
        choices[choice].credit = trial.weights[choice] * gain
