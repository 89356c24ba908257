"""A net that imitates flat Monte Carlo: a sparring partner a hundred times as fast."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import COUNT, Count
from beiz.bots.ribs.kernels.rules import DEAL, OVER, Array, blank, legal_actions, play, shuffle
from beiz.bots.ribs.network.model import THOUGHT, VALUE, Net, Thought, stacked, think
from beiz.lab.ribs.baseline import flat_choice
from beiz.lab.training.ribs.gradient import adam, flat, gradient
from beiz.lab.training.ribs.league import league_tables
from beiz.lab.training.ribs.selfplay import Trace, credit, empty_trace, keep

_BATCH = 512
_PASSES = 4


@kernel
def watch(deals: Array, seen: Array, actions: Array, count: Count, worlds: Array) -> Array:
    """Fill `seen` and `actions` with the baseline's choices. Returns the table of each."""
    tables, row = np.empty(len(seen), np.int64), 0
    while True:
        for table in range(len(deals)):
            deal = deals[table]
            shuffle(deal)
            while deal.phase != OVER:
                seen[row], tables[row] = deal, table
                action = actions[row] = flat_choice(deal, False, count, worlds)
                row += legal_actions(deal, deal.pack) > 1
                if row == len(seen):
                    return tables
                play(deal, action)


@kernel
def study(
    seen: Array, aims: Array, actions: Array, net: Net, trace: Trace, thought: Thought
) -> None:
    """Trace each position as if its action had been the net's own, and a good one."""
    for row in range(len(seen)):
        for choice in range(think(seen[row], aims[row], net, thought)):
            if thought.sight.actions[choice] == actions[row]:
                keep(seen[row], thought, choice, trace, row)
        heads = trace.heads_slope[row]
        heads[:] = 0
        credit(trace, row, trace.value[row] + 1.0, 0.0, net)
        heads[VALUE] = 0


def mimic(start: Net, seed: int, examples: int = 80_000) -> Net:
    rng = np.random.default_rng(seed)
    tables = league_tables(rng, examples // 20, nets=3)
    seen, actions = np.zeros(examples, DEAL), np.zeros(examples, np.int64)
    aims = tables.aims[watch(tables.deals, seen, actions, blank(COUNT), np.zeros(2, DEAL))]
    nets, trace, thought = stacked([start]), empty_trace(4 * _BATCH), blank(THOUGHT)
    moments = np.zeros((2, flat(nets).shape[1]), np.float32)
    steps = _PASSES * examples // _BATCH
    for step in range(steps):
        rows = rng.integers(examples, size=_BATCH)
        study(seen[rows], aims[rows], actions[rows], nets[0], trace, thought)
        slope = gradient(nets[0], trace, _BATCH)
        adam(flat(nets)[0], moments, slope, step + 1, 3e-3 * (1 - step / steps))
    return nets[0]
