"""95% intervals over sets. The games of a set share their cards, so a set is one observation."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)
# The series in `student_t` is too rough below five degrees of freedom.
_T_TABLE = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


def student_t(freedom: int) -> float:
    """The 97.5% point of Student's t (Abramowitz and Stegun, 26.7.5)."""
    z = _Z
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return _T_TABLE.get(freedom) or z + sum(t / freedom**power for power, t in enumerate(terms, 1))


@dataclass
class Rate:
    """An amount per trial (wins a game, points a deal), where sets may differ in their trials."""

    sets: int = 0
    amount: float = 0.0
    trials: int = 0
    _amount_squares: float = 0.0
    _products: float = 0.0
    _trial_squares: int = 0

    def add(self, amount: float, trials: int) -> None:
        """Count one set."""
        self.sets += 1
        self.amount += amount
        self.trials += trials
        self._amount_squares += amount * amount
        self._products += amount * trials
        self._trial_squares += trials * trials

    @property
    def mean(self) -> float:
        """The amount per trial."""
        return self.amount / self.trials

    def interval(self) -> list[float] | None:
        """Student's interval. One set gives none."""
        if self.sets == 1:
            return None
        error = sqrt(self._scatter() * self.sets / (self.sets - 1)) / self.trials
        half_width = student_t(self.sets - 1) * error
        return [self.mean - half_width, self.mean + half_width]

    def share_interval(self) -> list[float]:
        """Wilson's interval for a share, on the effective number of independent trials.

        That number is estimated from the scatter between sets. One is added to both the observed
        and the expected scatter, so that a clean sweep or a dead heat keeps an interval.
        """
        if self.sets == 1:
            return [0.0, 1.0]
        share = min(max(self.mean, 0.0), 1.0)
        if_independent = self.trials * share * (1 - share) * (self.sets - 1) / self.sets
        trials = self.trials * (if_independent + 1) / (self._scatter() + 1)
        correction = student_t(self.sets - 1) ** 2 / trials
        middle = (share + correction / 2) / (1 + correction)
        half_width = sqrt(correction * share * (1 - share) + correction**2 / 4) / (1 + correction)
        return [
            min(max(middle - half_width, 0.0), share),
            max(min(middle + half_width, 1.0), share),
        ]

    def _scatter(self) -> float:
        """The sum over sets of (amount - mean * trials) squared."""
        mean = self.mean
        scatter = self._amount_squares - 2 * mean * self._products + mean**2 * self._trial_squares
        return max(scatter, 0.0)
