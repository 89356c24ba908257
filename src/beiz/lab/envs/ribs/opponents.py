"""Ribs's fast policy in a batch: each move is drawn from the net of `expert`, with no search."""

from typing import Any

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.conversion import objective_from
from beiz.bots.ribs.kernels.payoffs import Objective
from beiz.bots.ribs.kernels.state import Array, new_record
from beiz.bots.ribs.network.model import ACTIVATIONS, Activations, run_policy, sample_choice
from beiz.bots.ribs.network.weights import Net, shipped_net
from beiz.lab.envs.batch_arrays import BatchArrays
from beiz.lab.envs.episode import Episode
from beiz.lab.envs.ribs.batch import Config, DealBatch, move


class FastPolicy:
    """Plays the other seats of a batch."""

    def __init__(self, episode: Episode, deals: DealBatch) -> None:
        view: Any = episode.undealt(0).view(0)
        self._deals = deals
        self._numbers = np.argsort(deals.config.kernel_action)
        self._policy = objective_from(view), shipped_net("expert"), new_record(ACTIVATIONS)

    def play_until(self, seat: int) -> None:
        """Move at each table until it is the turn of `seat`."""
        deals = self._deals
        _play_until(*self._policy, self._numbers, deals.config, deals.arrays, deals.deals, seat)


@kernel
def _play_until(
    objective: Objective,
    net: Net,
    activations: Activations,
    numbers: Array,
    config: Config,
    arrays: BatchArrays,
    deals: Array,
    learner: int,
) -> None:
    """`numbers` holds the batch's number for each of the kernels' actions."""
    for index in range(len(deals)):
        deal = deals[index]
        while deal.to_act != learner:
            run_policy(deal, objective, net, activations)
            action = activations.inputs.actions[sample_choice(deal, activations)]
            move(config, arrays, deal, index, numbers[action])
