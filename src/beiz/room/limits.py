"""Counting what each client uses."""

import ipaddress
import time
from functools import lru_cache

from starlette.types import Scope

MOST_REMEMBERED = 50_000


class Allowance:
    """A token bucket for each key: `rate` a second, saved up to `burst`."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._left: dict[str, tuple[float, float]] = {}

    def spend(self, key: str, cost: float = 1) -> bool:
        """Whether `key` could afford it."""
        now = time.monotonic()
        left, then = self._left.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        cost = min(cost, self._burst)
        affordable = left >= cost
        self._left[key] = (left - cost if affordable else left, now)
        if len(self._left) > MOST_REMEMBERED:
            del self._left[next(iter(self._left))]
        return affordable


def client_of(scope: Scope) -> str:
    """Who is asking, as far as the limits go."""
    client = scope.get("client")
    return _household(client[0]) if client else ""


@lru_cache(maxsize=4096)
def _household(host: str) -> str:
    # One IPv6 customer holds a whole /64.
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
