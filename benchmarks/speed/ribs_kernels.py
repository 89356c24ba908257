"""Random six-player Ribs deals in the kernels, beside jass-kit's GameSim. Target: 200 times."""

import numpy as np
from jass_kit import beside_game_sim

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.rules import play_out_at_random, shuffle
from beiz.bots.ribs.kernels.state import Deal
from beiz.lab.training.ribs.league import plain_deals


@kernel
def random_deals(deal: Deal, deals: int) -> int:
    for _ in range(deals):
        shuffle(deal)
        play_out_at_random(deal)
    return deals


if __name__ == "__main__":
    six = plain_deals(np.random.default_rng(0), np.array([6]))[0]
    random_deals(six, 1)
    beside_game_sim({"Ribs kernels, six players": lambda: random_deals(six, 10_000)})
