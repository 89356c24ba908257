"""Sets of cards as bits of an integer, and random numbers that need no state.

A card is 9 x suit + rank, as in the rules' `PACK`; a set of cards has that bit set for each.
A *key* is a random integer below 2**62. `scramble(key + n)` gives a fresh one for every n.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from beiz.bots.jit import kernel

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

# Decorators for kernels that allocate nothing. They need no reference counts, which would cost
# more than their work. An `inlined` kernel is copied into each caller; a `compiled` one is called.
inlined = kernel(forceinline=True, _nrt=False, error_model="numpy")
compiled = kernel(_nrt=False, error_model="numpy")

ALL_CARDS = (1 << 36) - 1
ONE_SUIT = (1 << 9) - 1
# By 16 x a suit's nine bits + n: the place of its nth set bit.
NTH_BIT = np.array(
    [([bit for bit in range(9) if mask >> bit & 1] + [0] * 16)[:16] for mask in range(512)],
    dtype=np.uint8,
)


def _instruction(typer: Callable[..., Any]) -> Callable[..., int]:
    """A machine instruction that Numba does not offer. Only kernels can call it."""
    return cast("Callable[..., int]", intrinsic(typer))


@_instruction
def count(_typing: Any, cards: Any) -> Any:
    """How many cards a set holds."""
    return types.int64(types.int64), lambda _c, builder, _s, args: builder.ctpop(args[0])


@_instruction
def lowest(_typing: Any, cards: Any) -> Any:
    """The lowest-numbered card of a set, which must not be empty."""

    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(types.boolean, True))

    return types.int64(types.int64), generate


@_instruction
def pick(_typing: Any, condition: Any, yes: Any, no: Any) -> Any:
    """`yes if condition else no` without a jump, which random cards would mispredict."""

    def generate(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        choice = builder.select(*args)
        choice.set_metadata("unpredictable", builder.module.add_metadata([]))
        return choice

    return types.int64(types.boolean, types.int64, types.int64), generate


@_instruction
def at(_typing: Any, table: Any, index: Any) -> Any:
    """`table.flat[index]` for a contiguous table of integers, without a bounds check."""

    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        data = context.make_array(table)(context, builder, args[0]).data
        entry = builder.load(builder.gep(data, [args[1]], inbounds=True))
        return context.cast(builder, entry, table.dtype, types.int64)

    return (types.int64(table, types.int64), generate) if table.layout == "C" else None


@inlined
def scramble(key: int) -> int:
    """SplitMix64's mixing function."""
    mixed = (np.uint64(key) + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((mixed ^ mixed >> np.uint64(31)) >> np.uint64(2)))


@inlined
def below(key: int, limit: int) -> int:
    """A random number from 0 to `limit` - 1, from the key's low 30 bits."""
    return (key & 0x3FFFFFFF) * limit >> 30


@inlined
def any_card(cards: int, key: int) -> int:
    """A uniformly random card of a set."""
    nth = below(key, count(cards))
    first = count(cards & ONE_SUIT)
    second = count(cards & (1 << 18) - 1)
    third = count(cards & (1 << 27) - 1)
    start = pick(nth >= second, pick(nth >= third, 27, 18), pick(nth >= first, 9, 0))
    nth -= pick(nth >= second, pick(nth >= third, third, second), pick(nth >= first, first, 0))
    return start + at(NTH_BIT, (cards >> start & ONE_SUIT) * 16 + nth)
