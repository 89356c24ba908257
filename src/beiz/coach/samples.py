"""Pooling several independent searches by the expert. Each search is one *sample*.

A single search drops a poor move once it is clearly behind, so its figure for that move is rough.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from beiz.bots.appraisal import Appraisal
from beiz.coach.interfaces import EXPERT, MIX
from beiz.games.interfaces import View

Sample = dict[str, Appraisal]


def take_samples(view: View, seeds: Iterable[int], actions: Sequence[str] = ()) -> list[Sample]:
    """For each seed, the expert's appraisal of these actions, or else of all legal ones."""
    wanted, appraise = list(actions or view["legal_actions"]), EXPERT.load(view["game"]).appraise
    narrowed = {**view, "legal_actions": wanted}
    return [
        {each.action: each for each in appraise(narrowed, seed) if each.action in wanted}
        for seed in seeds
    ]


def mix_of(view: View) -> dict[str, float]:
    """The moves among which good play mixes, with their shares. Most games have none."""
    return MIX.load(view["game"]).mix(view) if view["game"] in MIX.games else {}


def pooled(taken: Sequence[Sample]) -> list[Appraisal]:
    """The means of two or more samples, best first. Each noise is that of the gap to the best."""
    figures = {
        action: np.array([_figures(sample[action]) for sample in taken]).T for action in taken[0]
    }
    ranked = sorted(figures, key=lambda action: -figures[action][0].mean())
    best = figures[ranked[0]]

    def mean_of(action: str) -> Appraisal:
        own = figures[action]
        # Take the larger variance: that between the samples, or that which they report.
        between = (best[:2] - own[:2]).var(axis=1, ddof=1)
        reported = (best[2:] ** 2 + own[2:] ** 2).mean(axis=1) * (own is not best)
        worth_noise, points_noise = np.sqrt(np.maximum(between, reported) / len(taken)).tolist()
        worth, points = own[:2].mean(axis=1).tolist()
        means = {"worth": worth, "points": points}
        return replace(
            taken[0][action], **means, worth_noise=worth_noise, points_noise=points_noise
        )

    return list(map(mean_of, ranked))


def _figures(appraisal: Appraisal) -> tuple[float, ...]:
    return appraisal.worth, appraisal.points, appraisal.worth_noise, appraisal.points_noise
