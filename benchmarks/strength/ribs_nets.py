"""Today's Ribs net and the released one, each alone among copies of the other, without the search.

    python benchmarks/strength/ribs_nets.py [--responses]

The kernels play these deals, so there are many more of them than the arena could play.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from released import released_source

from beiz.bots.ribs.kernels.state import new_record
from beiz.bots.ribs.network.model import ACTIVATIONS
from beiz.bots.ribs.network.weights import WEIGHTS, Weights, read_weights, stack_nets
from beiz.lab.ribs.exploit import best_response
from beiz.lab.training.ribs.league import lone_tables
from beiz.lab.training.ribs.seating import RIVAL, UNMIXED, play_tables

SEED, RESPONSE_STEPS = 19_937, 600
DEALS = {4: 20_000, 6: 20_000, 10: 8000}  # by the number of players


def released_weights() -> Weights:
    return read_weights(released_source() / "beiz/bots/ribs/weights/expert.npz")


def mean_and_interval(shares: np.ndarray) -> str:
    mean, margin = shares.mean(), 1.96 * shares.std() / np.sqrt(len(shares))
    return f"{mean:.2f} [{mean - margin:.2f}, {mean + margin:.2f}] in {len(shares)} deals"


def fair_shares(lone: Weights, others: Weights, players: int, place: int = RIVAL) -> str:
    """With `UNMIXED` as their `place`, the others always play their likeliest action."""
    tables = lone_tables(np.random.default_rng(SEED), DEALS[players], players, place)
    shares = np.zeros(DEALS[players])
    play_tables(tables, stack_nets([lone] + [others] * place), new_record(ACTIVATIONS), shares)
    return mean_and_interval(shares)


def against_the_release(new: Weights) -> None:
    released = released_weights()
    for size in DEALS:
        print(f"new among released, {size} players: {fair_shares(new, released, size)}")
        print(f"released among new, {size} players: {fair_shares(released, new, size)}")


def responses(new: Weights) -> None:
    for name, place in (("mixed", RIVAL), ("unmixed", UNMIXED)):
        with TemporaryDirectory() as folder:
            path = Path(folder, "response.npz")
            best_response(path, 4, mixed=place == RIVAL, steps=RESPONSE_STEPS)
            print(f"a response among {name}: {fair_shares(read_weights(path), new, 4, place)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--responses", action="store_true", help="train and seat best responses")
    measure = responses if parser.parse_args().responses else against_the_release
    measure(read_weights(WEIGHTS / "expert.npz"))
