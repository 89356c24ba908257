"""The random source of shuffles and cuts: SHA-256 of (seed, purpose, index).

Python's and NumPy's generators promise no stable shuffle across versions; this does. And one
purpose reveals nothing of another, so the cards of one deal say nothing about the next.
"""

import os
from collections.abc import Sequence
from hashlib import sha256
from math import factorial
from typing import TypeVar

from beiz.games.errors import BadOption, quoted

T = TypeVar("T")
Seed = int | str

MAX_SEED_BITS = 512
MAX_SEED_LENGTH = 200
_SPARE_BITS = 128  # extra bits, so that the modulo bias is below 2**-128


class Source:
    """A stateless random source: the same purpose and index always give the same result."""

    def __init__(self, seed: Seed | None) -> None:
        if seed is None:
            seed = os.urandom(32).hex()
        if isinstance(seed, str) and len(seed) <= MAX_SEED_LENGTH:
            self._key = b"text:" + seed.encode("utf-8", "surrogatepass")
        elif hasattr(seed, "__index__") and int(seed).bit_length() <= MAX_SEED_BITS:
            self._key = b"number:%d" % int(seed)
        else:
            raise BadOption(
                "A seed is a whole number of up to {bits} bits or a text of up to {length}"
                " characters, not {value}.",
                bits=MAX_SEED_BITS,
                length=MAX_SEED_LENGTH,
                value=quoted(seed),
            )

    def below(self, bound: int, purpose: str, index: int) -> int:
        """A uniform number from 0 to `bound` - 1."""
        message = b"%b\0%b\0%d\0" % (self._key, purpose.encode(), index)
        blocks = (bound.bit_length() + _SPARE_BITS + 255) // 256
        digests = [sha256(b"%b%d" % (message, block)).digest() for block in range(blocks)]
        return int.from_bytes(b"".join(digests)) % bound

    def first_dealer(self, players: int) -> int:
        """The seat that deals first, unless the table names one."""
        return self.below(players, "dealer", 0)

    def shuffled(self, items: Sequence[T], purpose: str, index: int) -> list[T]:
        """`items` in a uniformly random order."""
        order = self.below(factorial(len(items)), purpose, index)
        rest = list(items)
        drawn = []
        for left in range(len(rest), 0, -1):
            order, pick = divmod(order, left)
            drawn.append(rest.pop(pick))
        return drawn
