"""The two ways in which the benchmarks take time."""

import subprocess
import sys
from collections.abc import Callable, Collection
from statistics import median
from time import monotonic, process_time

Work = Callable[[], int]  # does some work, and returns how many units it did


def command_seconds(*arguments: object, runs: int) -> float:
    """The median time of a `beiz` command, from starting Python to its exit."""

    def run() -> float:
        began = monotonic()
        command = [sys.executable, "-m", "beiz", *map(str, arguments)]
        subprocess.run(command, check=True, capture_output=True)
        return monotonic() - began

    return median(run() for _ in range(runs))


def speeds_in_turn(works: Collection[Work], rounds: int, round_seconds: float) -> list[float]:
    """Each function's units per CPU second: the median over interleaved rounds."""

    def speed(work: Work) -> float:
        began, done = process_time(), 0
        while process_time() - began < round_seconds:
            done += work()
        return done / (process_time() - began)

    taken = [list(map(speed, works)) for _ in range(rounds)]
    return [median(each) for each in zip(*taken, strict=True)]
