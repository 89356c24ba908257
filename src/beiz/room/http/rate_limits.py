"""The rate limiter and the concurrency counter, and how a request's client is identified."""

import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from starlette.types import Scope

MAX_BUCKETS = 50_000


class TokenBucket:
    """A token bucket for each key: `rate` a second, saved up to `burst`."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = burst
        self._left: dict[str, tuple[float, float]] = {}

    def spend(self, key: str, cost: float = 1) -> bool:
        """Takes `cost` from the bucket of `key` if it holds enough. Returns whether it did."""
        now = time.monotonic()
        left, then = self._left.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        cost = min(cost, self._burst)
        affordable = left >= cost
        self._left[key] = (left - cost if affordable else left, now)
        if len(self._left) > MAX_BUCKETS:
            del self._left[next(iter(self._left))]
        return affordable


class ConcurrencyCounter:
    """How many sockets, uploads, jobs or bytes each client has open, and the total."""

    def __init__(self) -> None:
        self.total = 0
        self._held: Counter[str] = Counter()

    def of(self, client: str) -> int:
        return self._held[client]

    def change(self, client: str, by: int) -> None:
        self.total += by
        self._held[client] += by
        if not self._held[client]:
            del self._held[client]

    @contextmanager
    def holding(self, client: str, amount: int = 1) -> Iterator[None]:
        self.change(client, amount)
        try:
            yield
        finally:
            self.change(client, -amount)


def client_of(scope: Scope) -> str:
    """The key under which the limits count a request."""
    client = scope.get("client")
    return client_network(client[0]) if client else ""


@lru_cache(maxsize=4096)
def client_network(host: str) -> str:
    """The client that an address belongs to. One IPv6 customer holds a whole /64."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
