"""Random numbers inside kernels, drawn from the state that each deal carries."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.state import Deal, as_int64


@kernel(forceinline=True)
def random_bits(deal: Deal) -> int:
    """The next 32 bits of the deal's SplitMix64 stream."""
    deal.rng += np.uint64(0x9E3779B97F4A7C15)
    bits = (deal.rng ^ (deal.rng >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return as_int64(bits >> np.uint64(32))


@kernel
def random_below(deal: Deal, limit: int) -> int:
    """A random integer from 0 to `limit` - 1."""
    return (random_bits(deal) * limit) >> 32


@kernel
def random_fraction(deal: Deal) -> float:
    """A random number from 0 up to, but not including, 1."""
    return random_bits(deal) / 2.0**32
