"""Racing: try all options in the same worlds, and drop those that fall clearly behind."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from beiz.bots.appraisal import Appraisal
from beiz.bots.coiffeur.kernels.bits import Floats, Ints
from beiz.games.coiffeur.cards import DEAL_POINTS

FIRST_BATCH = 96  # worlds; each later batch is as long as all before it
DROP_MARGIN = 3.0  # standard errors: generous, as a batch draws some of its worlds more than once

# Given the options still running and a number of fresh worlds: their worths and their card
# points, as an array of shape (2, options, worlds).
Evaluate = Callable[[Ints, int], Floats]


@dataclass(frozen=True)
class Estimates:
    """A race's result by option. `means` and `noises` have a row for worth and one for points."""

    best: int
    means: Floats
    noises: Floats  # the standard error of the difference from the best option
    spreads: Floats  # the standard deviation of that difference in worth, in one world

    def in_doubt_for(self, favoured: NDArray[np.bool_], margin: float) -> "Estimates":
        """The best `favoured` option wins, unless it is behind by `margin` standard errors."""
        worths = self.means[0]
        rival = int(np.where(favoured, worths, -np.inf).argmax())
        doubt = margin * self.noises[0, rival]
        if favoured[self.best] or not favoured.any() or worths[self.best] - worths[rival] >= doubt:
            return self
        means, noises = self.means.copy(), self.noises.copy()
        means[0, ~favoured] -= doubt
        noises[:, [self.best, rival]] = noises[:, [rival, self.best]]
        return replace(self, best=rival, means=means, noises=noises)

    def appraisal(self, action: str, option: int, keep_cost: float | None = None) -> Appraisal:
        (worth, points), (worth_noise, points_noise) = (
            figures[:, option].tolist() for figures in (self.means, self.noises)
        )
        points = min(max(points, 0), DEAL_POINTS)  # a sum of estimates can overshoot
        return Appraisal(action, points, points_noise, worth, worth_noise, keep_cost)


def race(
    evaluate: Evaluate, worlds: int, priors: Callable[[int], Floats], tolerance: float
) -> Estimates:
    """Find the best option in at most so many worlds.

    `priors(n)` is what is added to each option's worth after n worlds. An option is dropped
    once it cannot be ahead by more than `tolerance`.
    """
    running = np.arange(len(priors(0)))
    results, tried = np.zeros((2, len(running), worlds)), np.zeros(len(running), dtype=np.int64)
    done = best = 0
    while done < worlds and (len(running) > 1 or not done):
        end = min(max(2 * done, FIRST_BATCH), worlds)
        results[:, running, done:end] = evaluate(running, end - done)
        tried[running] = done = end
        worths = results[0, running, :done] + priors(done)[running, None]
        leader = worths.mean(axis=1).argmax()
        behind, best = worths - worths[leader], int(running[leader])
        hope = behind.mean(axis=1) + DROP_MARGIN * behind.std(axis=1) / np.sqrt(done)
        running = running[(hope > tolerance) | (running == best)]

    means, noises = np.empty((2, 2, len(tried)))
    for option, number in enumerate(tried):
        behind = results[:, option, :number] - results[:, best, :number]
        means[:, option] = behind.mean(axis=1)
        noises[:, option] = behind.std(axis=1) / np.sqrt(number)
    # An option that was dropped never counts as better than the winner.
    means[0] = np.minimum(means[0] + priors(done) - priors(done)[best], 0)
    return Estimates(
        best,
        means + results[:, best, :done].mean(axis=1)[:, None],
        noises,
        noises[0] * np.sqrt(tried),
    )
