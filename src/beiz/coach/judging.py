"""Judging one decision by what its player could know.

The first samples pick the move to compare with. The loss is then measured in fresh ones, because
the best of many noisy figures always looks better than it is.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count, islice

from beiz.bots.appraisal import Appraisal
from beiz.coach.interfaces import THRESHOLDS
from beiz.coach.samples import Sample, mix_of, pooled, take_samples
from beiz.games.interfaces import View

SAMPLES, MOST_SAMPLES = 4, 16  # at a time, and in all while a loss is in doubt
SIGNIFICANCE = 3.0  # standard errors by which a mistake's cost must exceed zero


@dataclass(frozen=True)
class Verdict:
    """`points` are those to expect after the move played, and `loss` how many more after `best`.

    `cost` is the loss in the standing's unit, and `noise` its standard error. Where the move
    played is the best, `ranked` holds every move as the first samples saw it.
    """

    best: str
    points: float
    best_points: float
    cost: float = 0.0
    noise: float = 0.0
    mistake: bool = False
    ranked: Sequence[Appraisal] = field(default=(), compare=False)

    @property
    def loss(self) -> float:
        """Never below 0, although the move that is best for the standing may make fewer points."""
        return max(self.best_points - self.points, 0.0)


def judge(view: View, played: str, seed: int) -> Verdict:
    """How `played` compares with the expert's choice. No move of the mix is a mistake."""
    seeds = count(seed)
    ranked = pooled(take_samples(view, islice(seeds, SAMPLES)))
    best, own = ranked[0], next(each for each in ranked if each.action == played)
    if own.worth >= best.worth:
        return Verdict(played, own.points, own.points, ranked=ranked)

    is_grave = partial(THRESHOLDS.load(view["game"]).is_grave, view)
    fresh: list[Sample] = []
    while len(fresh) < MOST_SAMPLES:
        fresh += take_samples(view, islice(seeds, SAMPLES), [played, best.action])
        better, worse = pooled(fresh)
        loss, cost = better.points - worse.points, better.worth - worse.worth
        loss_margin, cost_margin = (
            SIGNIFICANCE * worse.points_noise,
            SIGNIFICANCE * worse.worth_noise,
        )
        mistake = is_grave(loss, cost) and cost > cost_margin
        certain = mistake and is_grave(loss - loss_margin, cost - cost_margin)
        if certain or not is_grave(loss + loss_margin, cost + cost_margin):
            break
    if better.action == played:
        return Verdict(played, better.points, better.points, ranked=ranked)
    mistake = mistake and played not in mix_of(view)
    return Verdict(better.action, worse.points, better.points, cost, worse.worth_noise, mistake)
