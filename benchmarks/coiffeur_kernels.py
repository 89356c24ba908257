"""Whole four-player deals a second in the kernels, beside jass-kit's GameSim, on one core.

Every deal is shuffled, dealt and played to its end. The three take turns, so that a busy
machine slows them alike; time is CPU time.
"""

from collections.abc import Callable
from statistics import median
from time import process_time

import numpy as np
from jass.game.game_sim import GameSim
from jass.game.game_util import deal_random_hand
from jass.game.rule_schieber import RuleSchieber

from beiz.bots.coiffeur.bits import Ints, loop, scramble
from beiz.bots.coiffeur.kernels import Terms, opening, random_playout, shuffle
from beiz.bots.coiffeur.learned import policy_of
from beiz.bots.coiffeur.policy import Policy, playout
from beiz.bots.coiffeur.terms import terms_of
from beiz.games.coiffeur.options import read_rules

CONTRACTS = ("acorns", "roses", "shields", "bells", "obenabe", "undenufe")
TURNS = 15


@loop
def random_deals(terms: Terms, pack: Ints, hands: Ints, deals: int, key: int) -> int:
    points = 0
    for _ in range(deals):
        key = scramble(key)
        shuffle(pack, hands, key)
        points += random_playout(terms, opening(terms), hands, key + 64).points
    return points


@loop
def policy_deals(
    terms: Terms, policy: Policy, pack: Ints, hands: Ints, deals: int, key: int
) -> int:
    outcomes = 0
    for _ in range(deals):
        key = scramble(key)
        shuffle(pack, hands, key)
        outcomes += playout(terms, policy, opening(terms), hands, key + 64)
    return outcomes


def jass_kit(contract: int, deals: int) -> None:
    rule = RuleSchieber()
    for _ in range(deals):
        game = GameSim(rule)
        game.init_from_cards(deal_random_hand(), dealer=0)
        game.action_trump(contract)
        while not game.is_done():
            legal = np.flatnonzero(rule.get_valid_cards_from_state(game.state))
            game.action_play_card(legal[np.random.randint(len(legal))])


def rate(play: Callable[[int, int], object], deals: int) -> float:
    began = process_time()
    for contract in range(len(CONTRACTS)):
        play(contract, deals)
    return len(CONTRACTS) * deals / (process_time() - began)


def main() -> None:
    rules = read_rules(4, {})
    pack, hands = 1 << np.arange(36), np.zeros(4, dtype=np.int64)
    terms = [terms_of(rules, name, 0) for name in CONTRACTS]
    policies = [policy_of(rules, name) for name in CONTRACTS]
    runners: dict[str, tuple[Callable[[int, int], object], int]] = {
        "jass-kit GameSim": (jass_kit, 20),
        "random cards": (lambda c, n: random_deals(terms[c], pack, hands, n, c), 20_000),
        "playout policy": (
            lambda c, n: policy_deals(terms[c], policies[c], pack, hands, n, c),
            5000,
        ),
    }
    for play, _ in runners.values():
        play(0, 1)
    turns = [[rate(*runner) for runner in runners.values()] for _ in range(TURNS)]
    for place, name in enumerate(runners):
        times = median(turn[place] / turn[0] for turn in turns)
        print(
            f"{name}: {median(turn[place] for turn in turns):,.0f} deals a second ({times:,.0f}x)"
        )


if __name__ == "__main__":
    main()
