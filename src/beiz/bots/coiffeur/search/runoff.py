"""A run-off: the options that a race left close are tried again, by dearer and better playouts.

The race's result is a Bayesian prior, which counts as so many worlds of the run-off.
"""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Ints
from beiz.bots.coiffeur.search.racing import Estimates, Evaluate

# The prior grows with the run-off. Real players are not the net, so the race keeps a say.
PRIOR_GROWTH = 0.35
FIRST_BATCH = 96  # worlds; each later batch is as long as all before it
DROP_MARGIN = 2.0  # standard errors
ENTRY_MARGIN = 0.3  # of the spread in one world: how far the net may disagree with the race
MOST_CONTENDERS = 5


def contenders(race: Estimates, tolerance: float) -> Ints:
    """The race's winner, and the best of the options that might yet be ahead by `tolerance`."""
    behind = race.means[0] - race.means[0, race.best]
    hope = behind + ENTRY_MARGIN * race.spreads
    hope[race.best] = np.inf
    return np.argsort(-hope, kind="stable")[: min((hope > tolerance).sum(), MOST_CONTENDERS)]


def _share(worlds: int, prior: float) -> float:
    """The weight of so many worlds, beside the prior."""
    return worlds / (worlds + prior + PRIOR_GROWTH * worlds)


def runoff(
    race: Estimates, running: Ints, evaluate: Evaluate, prior: float, worlds: int, tolerance: float
) -> Estimates:
    """The estimates once the `running` options have been tried in at most so many more worlds.

    The race counts as `prior` of them.
    """
    options, best, done = len(race.spreads), race.best, 0
    results, tried = np.zeros((2, options, worlds)), np.zeros(options, dtype=np.int64)
    while done < worlds and len(running) > 1:
        end = min(max(2 * done, FIRST_BATCH), worlds)
        results[:, running, done:end] = evaluate(running, end - done)
        tried[running] = done = end
        worths, share = results[0, running, :done], _share(done, prior)
        means = (1 - share) * race.means[0, running] + share * worths.mean(axis=1)
        leader = means.argmax()
        spreads, best = (worths - worths[leader]).std(axis=1), int(running[leader])
        hope = means - means[leader] + DROP_MARGIN * share * spreads / np.sqrt(done)
        running = running[(hope > tolerance) | (running == best)]

    gaps, noises = race.means - race.means[:, best, None], race.noises.copy()
    for option in np.flatnonzero(tried):
        number, share = tried[option], _share(tried[option], prior)
        behind = results[:, option, :number] - results[:, best, :number]
        gaps[:, option] += share * (behind.mean(axis=1) - gaps[:, option])
        race_noise = np.hypot(race.noises[:, option], race.noises[:, best]) * (option != best)
        noise = behind.std(axis=1) / np.sqrt(number)
        noises[:, option] = np.hypot((1 - share) * race_noise, share * noise)
    gaps[0] = np.minimum(gaps[0], 0)  # an option that was dropped never counts as better
    return Estimates(best, gaps + race.means[:, race.best, None], noises, race.spreads)
