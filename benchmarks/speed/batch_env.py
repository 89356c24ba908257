"""Steps a second of the batched environments, beside OpenSpiel's hearts driven from Python.

A step is a random legal move and the next player's observation; dealing is timed but not counted.
Hearts is observed in both of OpenSpiel's ways: as a list, as its `rl_environment` does, and into a
reused array. Times are CPU times on one core; each figure is the median of rounds taken in turn.
"""

import random
from collections.abc import Callable
from typing import Any

import pyspiel
from open_spiel.python.observation import INFO_STATE_OBS_TYPE, make_observation
from timing import speeds_in_turn

from beiz.lab import batch_env

TABLES = 2048
ROUNDS = 7
ROUND_SECONDS = 0.3


def hearts(*, into_array: bool) -> Callable[[], int]:
    game = pyspiel.load_game("hearts")
    observation = make_observation(game, INFO_STATE_OBS_TYPE)

    def play_a_deal() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                steps += 1
                if into_array:
                    observation.set_from(state, state.current_player())
                else:
                    state.information_state_tensor()
            state.apply_action(random.choice(state.legal_actions()))
        return steps

    return play_a_deal


def batch(game: str, **options: Any) -> Callable[[], int]:
    env = batch_env(game, TABLES, seed=0, **options)
    env.reset()

    def step() -> int:
        env.step(env.random_actions())
        return TABLES

    for _ in range(500):  # compiles, and lets the tables drift out of step
        step()
    return step


def main() -> None:
    runs = {
        "hearts, into an array": hearts(into_array=True),
        "hearts, as a list": hearts(into_array=False),
        "coiffeur, three": batch("coiffeur"),
        "coiffeur, teams": batch("coiffeur", preset="teams"),
        "ribs, four": batch("ribs"),
        "ribs, six": batch("ribs", players=6),
        "ribs, ten": batch("ribs", players=10),
    }
    speeds = speeds_in_turn(runs.values(), ROUNDS, ROUND_SECONDS)
    print(f"{'':24}{'steps/s':>12}{'x array':>9}{'x list':>9}")
    for name, speed in zip(runs, speeds, strict=True):
        print(f"{name:24}{speed:12,.0f}{speed / speeds[0]:9.1f}{speed / speeds[1]:9.0f}")


if __name__ == "__main__":
    main()
