"""Fitting a hand's strength, and the outcomes at each grade of it, to deals of self-play."""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import ONE_SUIT, Floats, Ints
from beiz.bots.coiffeur.kernels.rules import OUTCOMES
from beiz.bots.coiffeur.learned.hand_strength import GRADES

# Standard deviations in card points, for a Bayesian regression. Its prior is that a holding is
# worth about its cards and its length, which gives a value to holdings too rare to measure.
CARD_SPREAD, HOLDING_SPREAD, DEAL_SPREAD = 30.0, 5.0, 25.0
ENOUGH_DEALS = 100  # a grade with fewer takes its outcomes from the nearest that has them


def fit_worths(held: Ints, outcomes: Ints, *, has_trump: bool) -> Ints:
    """What each holding adds to the outcome: a table for acorns as trump, and one for the rest."""
    columns = held[:, None] >> 9 * np.arange(4) & ONE_SUIT
    columns[:, int(has_trump) :] += 512
    pairs = (1024 * columns[:, :, None] + columns[:, None, :]).ravel()
    gram = np.bincount(pairs, minlength=1024 * 1024).reshape(1024, 1024)
    sums = np.bincount(columns.ravel(), np.repeat(outcomes, 4), minlength=1024)
    worths = np.linalg.solve(gram + np.kron(np.eye(2), _precision()), sums).reshape(2, 512)
    return np.rint(worths if has_trump else worths[[1, 1]]).astype(np.int64)


def count_outcomes(grades: Ints, outcomes: Ints) -> Ints:
    """How often each grade of hand came to each outcome."""
    counts = np.bincount(OUTCOMES * grades + outcomes, minlength=GRADES * OUTCOMES)
    counts = counts.reshape(GRADES, OUTCOMES)
    totals = counts.sum(axis=1)
    measured = np.flatnonzero(totals >= min(ENOUGH_DEALS, totals.max()))
    nearest = measured[np.abs(np.arange(GRADES)[:, None] - measured).argmin(axis=1)]
    return np.asarray(counts[nearest])


def _precision() -> Floats:
    cards = np.arange(512)[:, None] >> np.arange(9) & 1
    traits = np.hstack([cards, np.eye(10)[cards.sum(axis=1)]])
    prior = CARD_SPREAD**2 * traits @ traits.T + HOLDING_SPREAD**2 * np.eye(512)
    return DEAL_SPREAD**2 * np.linalg.inv(prior)
