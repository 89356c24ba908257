"""Several independent looks by the expert, pooled.

One look drops a poor move as soon as it is clearly behind, and so gives only a rough figure for it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from beiz.bots.appraisal import Appraisal
from beiz.coach.interfaces import expert_of
from beiz.games.interfaces import View

Look = dict[str, Appraisal]


def looks(view: View, seeds: Iterable[int], actions: Sequence[str] = ()) -> list[Look]:
    """For each seed, the expert's opinion of these actions, or else of all that are legal."""
    wanted, appraise = list(actions or view["legal_actions"]), expert_of(view["game"]).appraise
    narrowed = view | {"legal_actions": wanted}
    return [
        {each.action: each for each in appraise(narrowed, seed) if each.action in wanted}
        for seed in seeds
    ]


def pooled(taken: Sequence[Look]) -> list[Appraisal]:
    """The means of two looks or more, best first. Each noise is that of the gap to the best."""
    figures = {
        action: np.array([_figures(look[action]) for look in taken]).T for action in taken[0]
    }
    ranked = sorted(figures, key=lambda action: -figures[action][0].mean())
    best = figures[ranked[0]]

    def mean_of(action: str) -> Appraisal:
        own = figures[action]
        # Where the looks disagree by more than they claim, that counts.
        seen = (best[:2] - own[:2]).var(axis=1, ddof=1)
        claimed = (best[2:] ** 2 + own[2:] ** 2).mean(axis=1) * (own is not best)
        worth_noise, points_noise = np.sqrt(np.maximum(seen, claimed) / len(taken)).tolist()
        worth, points = own[:2].mean(axis=1).tolist()
        means = {"worth": worth, "points": points}
        return replace(
            taken[0][action], **means, worth_noise=worth_noise, points_noise=points_noise
        )

    return list(map(mean_of, ranked))


def _figures(appraisal: Appraisal) -> tuple[float, ...]:
    return appraisal.worth, appraisal.points, appraisal.worth_noise, appraisal.points_noise
