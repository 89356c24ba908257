"""A learner's moves a CPU second on one core, when the other seats play by themselves.

A step is a random legal move, the others' answers and the next observation. Each figure is the
median of rounds taken in turn.
"""

import random
from collections.abc import Callable
from typing import Any

from timing import speeds_in_turn

from beiz.lab import batch_env, gym_env

GAMES: dict[str, dict[str, Any]] = {"coiffeur": {"preset": "teams"}, "ribs": {"players": 4}}
TABLES = 2048
ROUNDS = 5
ROUND_SECONDS = 0.2


def gym(game: str, opponents: str) -> Callable[[], int]:
    env = gym_env(game, opponents=opponents, deals=1, seed=0, **GAMES[game])

    def play_a_deal() -> int:
        env.reset()
        steps, done = 0, False
        while not done:
            done = env.step(random.choice(env.action_masks().nonzero()[0]))[2]
            steps += 1
        return steps

    play_a_deal()  # compiles
    return play_a_deal


def batch(game: str) -> Callable[[], int]:
    env = batch_env(game, TABLES, opponents="fast", seed=0, **GAMES[game])
    env.reset()

    def step() -> int:
        env.step(env.random_actions())
        return TABLES

    for _ in range(30):  # lets the tables drift out of step
        step()
    return step


def main() -> None:
    for game in GAMES:
        runs = {
            "gym, book": gym(game, "book"),
            "gym, fast": gym(game, "fast"),
            "batch": batch(game),
        }
        speeds = speeds_in_turn(runs.values(), ROUNDS, ROUND_SECONDS)
        for name, speed in zip(runs, speeds, strict=True):
            print(f"{game:10}{name:12}{speed:12,.0f}")


if __name__ == "__main__":
    main()
