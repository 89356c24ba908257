"""A bot's CPU time for each move, as a histogram, so that memory does not grow with the match."""

from collections import Counter
from math import ceil, log

from beiz.games.interfaces import Json

_SHORTEST = 1e-5  # seconds
_BIN_RATIO = 1.05  # a percentile is rounded up, by 5% at most


class MoveTimes:
    """The CPU seconds of a bot's moves."""

    def __init__(self) -> None:
        self.total = 0.0
        self.longest = 0.0
        self.bins: Counter[int] = Counter()

    def add(self, seconds: float) -> None:
        """Count one move."""
        self.total += seconds
        self.longest = max(self.longest, seconds)
        self.bins[ceil(log(max(seconds / _SHORTEST, 1), _BIN_RATIO))] += 1

    def merge(self, saved: Json) -> None:
        """Add the moves of another histogram, given as its `to_json()`."""
        self.total += saved["total"]
        self.longest = max(self.longest, saved["longest"])
        self.bins.update(dict(saved["bins"]))

    def to_json(self) -> Json:
        """The histogram as JSON data, for `merge`."""
        return {"total": self.total, "longest": self.longest, "bins": list(self.bins.items())}

    def summary(self) -> Json:
        """The number of moves, and their mean, 99th percentile and longest time."""
        moves = self.bins.total()
        left, percentile = ceil(0.99 * moves), 0.0
        for step in sorted(self.bins):
            if left > 0:
                percentile = min(_SHORTEST * _BIN_RATIO**step, self.longest)
            left -= self.bins[step]
        mean = self.total / max(moves, 1)
        return {"moves": moves, "mean": mean, "p99": percentile, "longest": self.longest}
