"""Judging one decision by what its player could know.

A first look picks the move to compare with. The loss is then measured in fresh worlds, because
the best of many noisy figures always looks better than it is.
"""

from dataclasses import dataclass

import numpy as np

from beiz.coach.parts import appraise, part_of
from beiz.games.parts import View

FEWEST_LOOKS, MOST_LOOKS = 3, 8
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
    ranked = appraise(view, seed)
    best, own = ranked[0], next(each for each in ranked if each.action == played)
    if own.worth >= best.worth and own.points >= best.points:
        return Verdict(played, own.points, own.points)

    is_grave = part_of(view["game"], "customs").is_grave
    looks = []
    for number in range(1, MOST_LOOKS + 1):
        looks.append(_look(view, best.action, played, seed + number))
        points, best_points, cost, noise, points_noise = _pooled(np.array(looks))
        loss = best_points - points
        at_most = is_grave(view, loss + CLEAR * points_noise, cost + CLEAR * noise)
        at_least = is_grave(view, loss - points_noise, cost - noise) and cost > CLEAR * noise
        if not at_most or (at_least and number >= FEWEST_LOOKS):
            break
    if cost <= 0:
        return Verdict(played, points, points)
    mistake = is_grave(view, loss, cost) and cost > CLEAR * noise
    return Verdict(best.action, points, best_points, cost, noise, mistake)


def _look(view: View, best: str, played: str, seed: int) -> tuple[float, ...]:
    """Both moves' points, the cost, and the noise of the cost and of the loss."""
    found = {each.action: each for each in appraise(view | {"legal_actions": [best, played]}, seed)}
    better, own = found[best], found[played]
    noise = np.hypot(better.worth_noise, own.worth_noise)
    points_noise = np.hypot(better.points_noise, own.points_noise)
    return own.points, better.points, better.worth - own.worth, noise, points_noise


def _pooled(looks: np.ndarray) -> tuple[float, ...]:
    """The mean of several looks. Where they disagree by more than they claim, that counts."""
    points, best_points, costs, noises, points_noises = looks.T
    root = np.sqrt(len(looks))

    def noise(values: np.ndarray, claimed: np.ndarray) -> float:
        seen = values.std(ddof=1) if len(looks) >= FEWEST_LOOKS else 0.0
        return float(max(seen, np.sqrt((claimed**2).mean())) / root)

    means = (float(column.mean()) for column in (points, best_points, costs))
    return *means, noise(costs, noises), noise(best_points - points, points_noises)
