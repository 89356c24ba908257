"""Today's Ribs net and the released one, each alone among copies of the other, without the search.

    python benchmarks/strength/ribs_nets.py

The kernels play these deals, so there are many more of them than the arena could play.
"""

import numpy as np
from released import released_source

from beiz.bots.ribs.kernels.state import new_record
from beiz.bots.ribs.network.model import ACTIVATIONS
from beiz.bots.ribs.network.weights import WEIGHTS, Weights, read_weights, stack_nets
from beiz.lab.training.ribs.league import lone_tables
from beiz.lab.training.ribs.seating import RIVAL, play_tables

SEED = 19_937
DEALS = {4: 20_000, 6: 20_000, 10: 8000}  # by the number of players


def released_weights() -> Weights:
    return read_weights(released_source() / "beiz/bots/ribs/weights/expert.npz")


def mean_and_interval(shares: np.ndarray) -> str:
    mean, margin = shares.mean(), 1.96 * shares.std() / np.sqrt(len(shares))
    return f"{mean:.2f} [{mean - margin:.2f}, {mean + margin:.2f}] in {len(shares)} deals"


def fair_shares(lone: Weights, others: Weights, players: int) -> str:
    tables = lone_tables(np.random.default_rng(SEED), DEALS[players], players, RIVAL)
    shares = np.zeros(DEALS[players])
    play_tables(tables, stack_nets([lone] * RIVAL + [others]), new_record(ACTIVATIONS), shares)
    return mean_and_interval(shares)


if __name__ == "__main__":
    new, released = read_weights(WEIGHTS / "expert.npz"), released_weights()
    for size in DEALS:
        print(f"new among released, {size} players: {fair_shares(new, released, size)}")
        print(f"released among new, {size} players: {fair_shares(released, new, size)}")
