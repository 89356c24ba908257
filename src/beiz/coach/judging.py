"""Judging one decision by what its player could know.

The first looks pick the move to compare with. The loss is then measured in fresh worlds, because
the best of many noisy figures always looks better than it is.
"""

from dataclasses import dataclass
from functools import partial
from itertools import count, islice

from beiz.coach.interfaces import part_of
from beiz.coach.samples import Look, looks, pooled
from beiz.games.interfaces import View

LOOKS, MOST_LOOKS = 4, 16  # at a time, and in all while a loss is in doubt
CLEAR = 3.0  # standard errors by which a mistake's cost must stand above nothing


@dataclass(frozen=True)
class Verdict:
    """`points` are those to expect after the move played, and `loss` how many more after `best`.

    `cost` is the loss in the standing's unit, and `noise` its standard error.
    """

    best: str
    points: float
    best_points: float
    cost: float = 0.0
    noise: float = 0.0
    mistake: bool = False

    @property
    def loss(self) -> float:
        """A move that suits the standing better may make fewer points: then none are lost."""
        return max(self.best_points - self.points, 0.0)


def judge(view: View, played: str, seed: int) -> Verdict:
    """How `played` compares with the expert's choice in `view`."""
    seeds = count(seed)
    ranked = pooled(looks(view, islice(seeds, LOOKS)))
    best, own = ranked[0], next(each for each in ranked if each.action == played)
    if own.worth >= best.worth:
        return Verdict(played, own.points, own.points)

    is_grave = partial(part_of(view["game"], "thresholds").is_grave, view)
    fresh: list[Look] = []
    while len(fresh) < MOST_LOOKS:
        fresh += looks(view, islice(seeds, LOOKS), [played, best.action])
        better, worse = pooled(fresh)
        loss, cost = better.points - worse.points, better.worth - worse.worth
        loss_doubt, cost_doubt = CLEAR * worse.points_noise, CLEAR * worse.worth_noise
        mistake = is_grave(loss, cost) and cost > cost_doubt
        certain = mistake and is_grave(loss - loss_doubt, cost - cost_doubt)
        if certain or not is_grave(loss + loss_doubt, cost + cost_doubt):
            break
    if better.action == played:
        return Verdict(played, better.points, better.points)
    return Verdict(better.action, worse.points, better.points, cost, worse.worth_noise, mistake)
