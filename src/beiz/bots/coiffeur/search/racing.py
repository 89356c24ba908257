"""Trying several options in the same worlds, and dropping those that fall clearly behind."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from beiz.bots.appraisal import Appraisal
from beiz.bots.coiffeur.kernels.bits import Floats, Ints

FIRST_HEAT = 96  # worlds; each later heat is as long as all before it
CLEARLY = 3.0  # standard errors: generous, as a heat draws some of its worlds more than once

# Given the options still running and a number of fresh worlds: their worths and their card
# points, as an array of shape (2, options, worlds).
Heat = Callable[[Ints, int], Floats]


@dataclass(frozen=True)
class Budget:
    """How a level thinks. It counts work, never time."""

    card_worlds: int
    declaring_worlds: int
    solved_cards: int  # with at most this many cards left in all, the solver joins in
    beliefs: bool = True


@dataclass(frozen=True)
class Estimates:
    """By option; `means` and `noises` have a row for worth and one for card points."""

    best: int
    means: Floats
    noises: Floats  # the standard error of the difference from the best option

    def appraisal(self, action: str, option: int, keep_cost: float | None = None) -> Appraisal:
        (worth, points), (worth_noise, points_noise) = (
            figures[:, option].tolist() for figures in (self.means, self.noises)
        )
        return Appraisal(action, points, points_noise, worth, worth_noise, keep_cost)


def race(heat: Heat, worlds: int, head_starts: Callable[[int], Floats], trifle: float) -> Estimates:
    """Find the best option in at most so many worlds.

    `head_starts(n)` is what is added to each option's worth after n worlds. An option is dropped
    once it cannot be ahead by more than `trifle`.
    """
    running = np.arange(len(head_starts(0)))
    results, tried = np.zeros((2, len(running), worlds)), np.zeros(len(running), dtype=np.int64)
    done = best = 0
    while done < worlds and (len(running) > 1 or not done):
        end = min(max(2 * done, FIRST_HEAT), worlds)
        results[:, running, done:end] = heat(running, end - done)
        tried[running] = done = end
        worths = results[0, running, :done] + head_starts(done)[running, None]
        leader = worths.mean(axis=1).argmax()
        behind, best = worths - worths[leader], int(running[leader])
        hope = behind.mean(axis=1) + CLEARLY * behind.std(axis=1) / np.sqrt(done)
        running = running[(hope > trifle) | (running == best)]

    means, noises = np.empty((2, 2, len(tried)))
    for option, number in enumerate(tried):
        behind = results[:, option, :number] - results[:, best, :number]
        means[:, option] = behind.mean(axis=1)
        noises[:, option] = behind.std(axis=1) / np.sqrt(number)
    # An option that was dropped never counts as better than the winner.
    means[0] = np.minimum(means[0] + head_starts(done) - head_starts(done)[best], 0)
    return Estimates(best, means + results[:, best, :done].mean(axis=1)[:, None], noises)
