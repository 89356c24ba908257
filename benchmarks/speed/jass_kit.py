"""The yardstick for speed: random four-player deals in jass-kit 2.0.5's GameSim."""

import random
from collections.abc import Callable

import numpy as np
from jass.game.game_sim import GameSim
from jass.game.game_util import deal_random_hand
from jass.game.rule_schieber import RuleSchieber
from timing import speeds_in_turn

ROUNDS = 9
ROUND_SECONDS = 0.4

_RULE = RuleSchieber()
_SIM = GameSim(_RULE)


def game_sim_deal() -> int:
    """Shuffle and play one deal, by the shortest way that jass-kit offers."""
    _SIM.init_from_cards(deal_random_hand(), 0)
    _SIM.action_trump(random.randrange(6))
    while not _SIM.is_done():
        valid = _RULE.get_valid_cards_from_state(_SIM.state)
        _SIM.action_play_card(random.choice(np.nonzero(valid)[0]))
    return 1


def beside_game_sim(runs: dict[str, Callable[[], int]]) -> None:
    """Print each run's deals a CPU second, and its multiple of GameSim's, in rounds taken in turn.

    A run plays some deals and returns how many.
    """
    runs = {"jass-kit GameSim": game_sim_deal} | runs
    speeds = speeds_in_turn(runs.values(), ROUNDS, ROUND_SECONDS)
    for name, speed in zip(runs, speeds, strict=True):
        print(f"{name:36}{speed:12,.0f} deals/s{speed / speeds[0]:10.2f} times")
