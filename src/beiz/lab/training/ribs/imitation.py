"""Training a net to imitate the baseline, as an opponent that is a hundred times as fast."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import COUNT, Count
from beiz.bots.ribs.kernels.rules import legal_actions, play, shuffle
from beiz.bots.ribs.kernels.state import DEAL, OVER, Array, new_record
from beiz.bots.ribs.network.model import ACTIVATIONS, Activations, run_policy
from beiz.bots.ribs.network.weights import Net, fill_net, stack_nets
from beiz.lab.ribs.baseline import flat_choice
from beiz.lab.training.ribs.batch import Batch, empty_batch, record_decision
from beiz.lab.training.ribs.league import league_tables
from beiz.lab.training.ribs.losses import decision_losses
from beiz.lab.training.ribs.network import Network, Shape, untrained
from beiz.lab.training.ribs.soap import Soap
from beiz.lab.training.ribs.trainer import descend

SHAPE = Shape(hidden=(64, 64))
_BATCH, _PASSES, _RATE, _WEIGHT_DECAY = 512, 3, 5e-3, 0.1


@kernel
def record_baseline(
    deals: Array, positions: Array, actions: Array, count: Count, worlds: Array
) -> Array:
    """Fill `positions` and `actions` with the baseline's choices. Returns each one's table."""
    tables, row = np.empty(len(positions), np.int64), 0
    while True:
        for table in range(len(deals)):
            deal = deals[table]
            shuffle(deal)
            while deal.phase != OVER:
                positions[row], tables[row] = deal, table
                action = actions[row] = flat_choice(deal, False, count, worlds)
                row += legal_actions(deal, deal.pack) > 1
                if row == len(positions):
                    return tables
                play(deal, action)


@kernel
def record_examples(
    positions: Array,
    objectives: Array,
    actions: Array,
    net: Net,
    batch: Batch,
    activations: Activations,
) -> None:
    """Give each example's action a credit of 1, which makes the policy's loss a supervised one."""
    for row in range(len(positions)):
        for choice in range(run_policy(positions[row], objectives[row], net, activations)):
            if activations.inputs.actions[choice] == actions[row]:
                record_decision(positions[row], activations, choice, batch)
                batch.choices[batch.decisions[row].chosen].credit = 1


def train_imitator(examples: int, seed: int) -> Network:
    """Train a small net on so many of the baseline's decisions."""
    network, rng = untrained(SHAPE, seed), np.random.default_rng(seed)
    if not examples:
        return network
    tables = league_tables(rng, examples // 20 + 1)
    positions, actions = np.zeros(examples, DEAL), np.zeros(examples, np.int64)
    objectives = tables.objectives[
        record_baseline(tables.deals, positions, actions, new_record(COUNT), np.zeros(2, DEAL))
    ]
    net, optimiser = stack_nets([network.weights()])[0], Soap(network.parameters(), _WEIGHT_DECAY)
    batch, activations = empty_batch(4 * _BATCH), new_record(ACTIVATIONS)
    steps = _PASSES * examples // _BATCH
    for step in range(steps):
        rows = rng.integers(examples, size=_BATCH)
        batch.filled[:] = 0
        record_examples(positions[rows], objectives[rows], actions[rows], net, batch, activations)
        losses = decision_losses(network, batch, entropy_bonus=0)
        descend(optimiser, losses.policy + losses.belief, _RATE * (1 - step / steps), step + 1)
        fill_net(net, network.weights())
    return network
