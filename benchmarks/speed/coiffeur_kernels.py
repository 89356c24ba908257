"""Whole four-player deals a second in the kernels, beside jass-kit's GameSim, on one core.

Every deal is shuffled, dealt and played to its end.
"""

from itertools import count

import numpy as np
from jass_kit import beside_game_sim

from beiz.bots.coiffeur.kernels.bits import Ints, compiled, scramble
from beiz.bots.coiffeur.kernels.rules import Terms, opening, random_playout, shuffle
from beiz.bots.coiffeur.kernels.terms import terms_of
from beiz.bots.coiffeur.learned.playout_policy import playout
from beiz.bots.coiffeur.learned.policy_weights import Policy
from beiz.bots.coiffeur.learned.tables import policy_of
from beiz.games.coiffeur.options import read_rules

CONTRACTS = ("acorns", "roses", "shields", "bells", "obenabe", "undenufe")
DEALS = 4000


@compiled
def random_deals(terms: Terms, pack: Ints, hands: Ints, deals: int, key: int) -> int:
    points = 0
    for _ in range(deals):
        key = scramble(key)
        shuffle(pack, hands, key)
        points += random_playout(terms, opening(terms), hands, key + 64).points
    return points


@compiled
def policy_deals(
    terms: Terms, policy: Policy, pack: Ints, hands: Ints, deals: int, key: int
) -> int:
    outcomes = 0
    for _ in range(deals):
        key = scramble(key)
        shuffle(pack, hands, key)
        outcomes += playout(terms, policy, opening(terms), hands, key + 64)
    return outcomes


def main() -> None:
    rules = read_rules(4, {})
    pack, hands, keys = 1 << np.arange(36), np.zeros(4, dtype=np.int64), count()

    def at_random() -> int:
        for name in CONTRACTS:
            random_deals(terms_of(rules, name, 0), pack, hands, DEALS, next(keys))
        return DEALS * len(CONTRACTS)

    def by_policy() -> int:
        for name in CONTRACTS:
            terms, policy = terms_of(rules, name, 0), policy_of(rules, name)
            policy_deals(terms, policy, pack, hands, DEALS, next(keys))
        return DEALS * len(CONTRACTS)

    at_random(), by_policy()  # compiles
    beside_game_sim({"kernels, random cards": at_random, "kernels, playout policy": by_policy})


if __name__ == "__main__":
    main()
