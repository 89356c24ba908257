"""Training a net to imitate the baseline, as an opponent that is a hundred times as fast."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import COUNT, Count
from beiz.bots.ribs.kernels.rules import legal_actions, play, shuffle
from beiz.bots.ribs.kernels.state import DEAL, OVER, Array, new_record
from beiz.bots.ribs.network.model import ACTIVATIONS, Activations, run_policy
from beiz.bots.ribs.network.weights import VALUE, Net, stack_nets
from beiz.lab.ribs.baseline import flat_choice
from beiz.lab.training.ribs.gradient import adam, flat_weights, loss_gradient
from beiz.lab.training.ribs.league import league_tables
from beiz.lab.training.ribs.selfplay import Trace, assign_credit, empty_trace, record_decision

_BATCH = 512
_PASSES = 4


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
def trace_examples(
    positions: Array,
    objectives: Array,
    actions: Array,
    net: Net,
    trace: Trace,
    activations: Activations,
) -> None:
    """Trace each example with an advantage of 1, which makes the gradient a supervised one."""
    for row in range(len(positions)):
        for choice in range(run_policy(positions[row], objectives[row], net, activations)):
            if activations.inputs.actions[choice] == actions[row]:
                record_decision(positions[row], activations, choice, trace, row)
        heads = trace.heads_gradient[row]
        heads[:] = 0
        assign_credit(trace, row, trace.value[row] + 1.0, 0.0, net)
        heads[VALUE] = 0


def train_imitator(start: Net, seed: int, examples: int = 80_000) -> Net:
    """Train a copy of `start` on `examples` of the baseline's decisions."""
    rng = np.random.default_rng(seed)
    tables = league_tables(rng, examples // 20, nets=3)
    positions, actions = np.zeros(examples, DEAL), np.zeros(examples, np.int64)
    objectives = tables.objectives[
        record_baseline(tables.deals, positions, actions, new_record(COUNT), np.zeros(2, DEAL))
    ]
    nets, trace, activations = stack_nets([start]), empty_trace(4 * _BATCH), new_record(ACTIVATIONS)
    moments = np.zeros((2, flat_weights(nets).shape[1]), np.float32)
    steps = _PASSES * examples // _BATCH
    for step in range(steps):
        rows = rng.integers(examples, size=_BATCH)
        trace_examples(
            positions[rows], objectives[rows], actions[rows], nets[0], trace, activations
        )
        gradient = loss_gradient(nets[0], trace, _BATCH)
        adam(flat_weights(nets)[0], moments, gradient, step + 1, 3e-3 * (1 - step / steps))
    return nets[0]
