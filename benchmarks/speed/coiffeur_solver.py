"""CPU time to solve seven cards a hand exactly: four players, with trumps, on one core."""

from time import process_time

import numpy as np

from beiz.bots.coiffeur.kernels.bits import scramble
from beiz.bots.coiffeur.kernels.rules import after, legal_cards, opening, shuffle
from beiz.bots.coiffeur.kernels.terms import terms_of
from beiz.bots.coiffeur.solver.alpha_beta import new_workspace, solve
from beiz.games.coiffeur.options import read_rules

POSITIONS, CARDS_LEFT, SEED = 300, 28, 2024


def main() -> None:
    terms, rng = terms_of(read_rules(4, {}), "bells", 0), np.random.RandomState(SEED)
    pack, hands, seconds = 1 << np.arange(36), np.zeros(4, dtype=np.int64), []
    for number in range(POSITIONS + 1):
        shuffle(pack, hands, scramble(SEED + number))
        position = opening(terms)
        for _ in range(36 - CARDS_LEFT):  # two tricks of random cards
            legal = legal_cards(terms, position, hands[position.seat] & ~position.gone)
            card = rng.choice(np.flatnonzero(legal >> np.arange(36) & 1))
            position = after(terms, position, card)
        began = process_time()
        solve(terms, position, hands, new_workspace(terms, CARDS_LEFT))
        seconds.append(process_time() - began)
    # The first position pays for the compile.
    middle, most, longest = 1000 * np.percentile(seconds[1:], [50, 90, 100])
    print(f"median {middle:.1f} ms, 90% {most:.1f} ms, longest of {POSITIONS}: {longest:.0f} ms")


if __name__ == "__main__":
    main()
