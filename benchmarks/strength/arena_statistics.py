"""The arena's statistics on simulated games: python benchmarks/strength/arena_statistics.py [RUNS]

It gives the sequential test's error rates, and how often a round robin's intervals hold.
"""

import sys
from math import sqrt
from random import Random

from beiz.lab.arena.move_times import MoveTimes
from beiz.lab.arena.round_robin import RoundRobinTally, lineups
from beiz.lab.arena.sequential import SequentialTest, expected_share

LOW, HIGH = 0, 50
RATINGS = (200, 50, -50, -200)


def set_share(rng: Random, chance: float, sides: int, level: float) -> float:
    """With the chance `level`, the cards decide a set: each bot wins one game."""
    if rng.random() < level:
        return 1 / sides
    rest = (chance - level / sides) / (1 - level)
    return sum(rng.random() < rest for _ in range(sides)) / sides


def sequential_test(runs: int, sides: int, level: float) -> None:
    for truth, wrong in ((LOW, "high"), (HIGH, "low")):
        rng, errors, games = Random(f"{sides} {level} {truth}"), 0, 0
        for _ in range(runs):
            test = SequentialTest((LOW, HIGH), 0.05, sides)
            while not test.accepted:
                test.add(set_share(rng, expected_share(truth, sides), sides, level))
                games += sides
            errors += test.accepted == wrong
        rate = errors / runs
        print(
            f"{sides} sides, {level:.0%} of sets decided by the cards, true lead {truth}: wrong in"
            f" {rate:.1%} ± {1.96 * sqrt(rate * (1 - rate) / runs):.1%}, {games / runs:.0f} games"
        )


def round_robin(runs: int, sides: int, rounds: int) -> None:
    rng, tables, held = Random(sides), lineups(len(RATINGS), sides), 0
    thinking = [MoveTimes().to_json()] * sides
    for _ in range(runs):
        tally = RoundRobinTally(len(RATINGS), tables)
        for lineup in [lineup for lineup in tables for _ in range(sides)] * rounds:
            (won,) = rng.choices(range(sides), [10 ** (RATINGS[bot] / 400) for bot in lineup])
            wins = [float(place == won) for place in range(sides)]
            tally.add({"wins": wins, "deals": 1, "thinking": thinking})
        for bot, truth in zip(tally.figures(), RATINGS, strict=True):
            held += bot["rating"]["interval"][0] < truth < bot["rating"]["interval"][1]
    share = held / runs / len(RATINGS)
    print(f"round robin, {sides} sides, {rounds} rounds: {share:.1%} of the intervals hold")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    for table in ((2, 0.0), (2, 0.7), (4, 0.0)):
        sequential_test(count, *table)
    for size in ((2, 20), (4, 10)):
        round_robin(count // 2, *size)
