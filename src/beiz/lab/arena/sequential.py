"""A sequential test of the first bot's strength, which ends as soon as the answer is clear.

It is the generalised sequential probability ratio test (Li, Liu and Ying, 2014), as Stockfish's
testers use it. An observation is the bot's share of a set's wins. For each hypothesis, the test
takes the likeliest distribution of those shares that has the hypothesis's mean.
"""

from collections import Counter
from math import log

from beiz.games.checks import listed
from beiz.games.errors import BadOption, quoted
from beiz.games.interfaces import Json

MAX_ELO = 1000
_UNSEEN = 1e-3  # the weight of a set lost and a set won, so that every mean is possible
_HALVINGS = 30


def expected_share(elo: float, sides: int) -> float:
    """The share of the wins of a bot that is `elo` above all other sides."""
    return 1 / (1 + (sides - 1) * float(10 ** (-elo / 400)))


class SequentialTest:
    """Decides between two Elo differences. Each is wrongly rejected at about `error_rate`."""

    def __init__(self, elo: object, error_rate: object, sides: int) -> None:
        low, high = listed("sprt", elo, 2, 2)
        are_numbers = isinstance(low, int | float) and isinstance(high, int | float)
        if not (are_numbers and -MAX_ELO <= low < high <= MAX_ELO):
            raise BadOption(
                "sprt needs two Elo differences within ±{limit}, the lower first, not {value}.",
                limit=MAX_ELO,
                value=quoted(elo),
            )
        if not (isinstance(error_rate, int | float) and 1e-6 <= error_rate <= 0.25):
            raise BadOption(
                "sprt_error must be from 0.000001 to 0.25, not {value}.", value=quoted(error_rate)
            )
        self._elo, self._error_rate = [low, high], error_rate
        self._means = [expected_share(each, sides) for each in self._elo]
        self._bound = log((1 - error_rate) / error_rate)  # Wald's
        self._shares: Counter[float] = Counter()
        self._ratio = 0.0

    @property
    def accepted(self) -> str | None:
        """The hypothesis that has won, "low" or "high", or None while the test goes on."""
        return None if abs(self._ratio) < self._bound else "high" if self._ratio > 0 else "low"

    def add(self, share: float) -> None:
        """Count one set."""
        self._shares[round(share, 9)] += 1
        weights = [(0.0, _UNSEEN), (1.0, _UNSEEN), *self._shares.items()]
        low, high = (_log_likelihood(weights, mean) for mean in self._means)
        self._ratio = high - low

    def figures(self) -> Json:
        """The hypotheses, the log-likelihood ratio, its bounds and the verdict."""
        return {
            "elo": self._elo,
            "error_rate": self._error_rate,
            "llr": self._ratio,
            "bounds": [-self._bound, self._bound],
            "accepted": self.accepted,
        }


def _log_likelihood(weights: list[tuple[float, float]], mean: float) -> float:
    """Of the likeliest distribution with this mean, relative to the observed distribution.

    That one divides each weight by 1 + tilt × (share − mean), for the tilt that gives the mean.
    """
    gaps = [(share - mean, weight) for share, weight in weights]
    low, high = -1 / (1 - mean), 1 / mean
    for _ in range(_HALVINGS):
        tilt = (low + high) / 2
        if sum(weight * gap / (1 + tilt * gap) for gap, weight in gaps) > 0:
            low = tilt
        else:
            high = tilt
    return -sum(weight * log(1 + tilt * gap) for gap, weight in gaps)
