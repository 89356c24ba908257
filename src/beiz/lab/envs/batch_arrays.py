"""The arrays of a batch, and the kernels that every game's batch shares.

For each table, `own`, `seat` and `shared` hold the three parts of its observations, indexed by
seat number. A move changes a few of their bytes, and an observation is then a few copies.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from beiz.bots.jit import kernel
from beiz.lab.envs.layout import Bytes

# These kernels allocate nothing, so reference counting is off: it would cost more than their work.
inline_kernel = kernel(forceinline=True, _nrt=False)
loop_kernel = kernel(_nrt=False)

_ONES = 0x0101010101010101


class BatchArrays(NamedTuple):
    """Each array is indexed by table, except the two blanks, which are copied in for a new deal."""

    own: Bytes
    seat: Bytes
    shared: Bytes
    blank_seat: Bytes
    blank_shared: Bytes
    observation: Bytes
    mask: NDArray[np.int8]
    mask_words: NDArray[np.int64]  # the same memory, eight entries at a time
    to_act: NDArray[np.int64]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


def _memcpy(_typing: Any, to: Any, at: Any, source: Any, start: Any, size: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, args: Any) -> None:
        places = [
            builder.gep(context.make_array(kind)(context, builder, array).data, [offset])
            for kind, array, offset in ((to, *args[:2]), (source, *args[2:4]))
        ]
        cgutils.raw_memcpy(builder, *places, args[4], 1)

    return types.void(to, types.int64, source, types.int64, types.int64), generate


# copy_bytes(to, at, source, start, size), with flat offsets into contiguous arrays of bytes.
# Assigning slices is many times slower.
copy_bytes: Callable[[NDArray[Any], int, NDArray[Any], int, int], None] = intrinsic(_memcpy)


@inline_kernel
def clear(arrays: BatchArrays, table: int) -> None:
    """Clear a table for a new deal. Only the standing remains."""
    seats, shared = arrays.blank_seat.size, arrays.blank_shared.size
    copy_bytes(arrays.seat, table * seats, arrays.blank_seat, 0, seats)
    copy_bytes(arrays.shared, table * shared, arrays.blank_shared, 0, shared)
    arrays.own[table] = 0


@inline_kernel
def clear_mask(arrays: BatchArrays, table: int) -> None:
    """Forbid every action."""
    for word in range(arrays.mask_words.shape[1]):
        arrays.mask_words[table, word] = 0


@inline_kernel
def observe(arrays: BatchArrays, table: int, seat: int) -> None:
    """Make it the turn of `seat`, and write what it sees."""
    _, players, own = arrays.own.shape
    each, shared, out = arrays.seat.shape[2], arrays.shared.shape[1], arrays.observation
    at = table * out.shape[1]
    copy_bytes(out, at, arrays.own, (table * players + seat) * own, own)
    for place in range(players):
        other = seat + place - players * (seat + place >= players)
        copy_bytes(
            out, at + own + place * each, arrays.seat, (table * players + other) * each, each
        )
    copy_bytes(out, at + own + players * each, arrays.shared, table * shared, shared)
    arrays.to_act[table] = seat


@inline_kernel
def centre_rewards(arrays: BatchArrays, table: int) -> None:
    """Mark the table's deal as done, and subtract the mean from its rewards."""
    players, total = arrays.rewards.shape[1], 0.0
    for seat in range(players):
        total += arrays.rewards[table, seat]
    for seat in range(players):
        arrays.rewards[table, seat] -= total / players
    arrays.done[table] = True


@loop_kernel
def first_illegal(mask: NDArray[np.int8], actions: NDArray[np.int64]) -> int:
    """The first table whose action is not legal, or -1."""
    for table in range(len(actions)):
        if not 0 <= actions[table] < mask.shape[1] or not mask[table, actions[table]]:
            return table
    return -1


@inline_kernel
def _byte_sum(word: int) -> int:
    return word * _ONES >> 56


@kernel
def pick_legal(
    words: NDArray[np.int64], draws: NDArray[np.float32], out: NDArray[np.int64]
) -> None:
    """Pick a legal action for each table, by its draw from 0 to 1. A word holds 8 mask entries.

    The code has no branches, because the processor would mispredict them on random masks.
    """
    before = np.zeros(words.shape[1] + 1, np.int64)
    for table in range(len(out)):
        legal = 0
        for word in range(words.shape[1]):
            legal = before[word + 1] = legal + _byte_sum(words[table, word])
        nth, word = int(np.float64(draws[table]) * legal), 0
        for later in range(1, words.shape[1]):
            word += int(before[later] <= nth)
        sums = words[table, word] * _ONES  # each byte: how many entries up to it are legal
        reached = sums + (_ONES << 6) - (nth - before[word] + 1) * _ONES >> 6 & _ONES
        out[table] = 8 * word + 8 - _byte_sum(reached)
