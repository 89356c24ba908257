"""The arrays of a batch, and the kernels that every game's batch shares.

A table's *board* holds its observations' three parts, with the seats in their true order. A move
changes a few bytes of it, and an observation is then a few copies.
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

# Nothing here allocates, and counting references would cost more than the work.
inlined = kernel(forceinline=True, _nrt=False)
looping = kernel(_nrt=False)

_ONES = 0x0101010101010101


class Boards(NamedTuple):
    """Every array's first axis is the table, but for the two blanks that a deal begins from."""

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


# Between flat places in contiguous arrays of bytes. Assigning slices is many times slower.
copy_bytes: Callable[[NDArray[Any], int, NDArray[Any], int, int], None] = intrinsic(_memcpy)


@inlined
def clear(boards: Boards, table: int) -> None:
    """Leave only the standing on the board."""
    seats, shared = boards.blank_seat.size, boards.blank_shared.size
    copy_bytes(boards.seat, table * seats, boards.blank_seat, 0, seats)
    copy_bytes(boards.shared, table * shared, boards.blank_shared, 0, shared)
    boards.own[table] = 0


@inlined
def clear_mask(boards: Boards, table: int) -> None:
    """Forbid every action."""
    for word in range(boards.mask_words.shape[1]):
        boards.mask_words[table, word] = 0


@inlined
def observe(boards: Boards, table: int, seat: int) -> None:
    """Make it the turn of `seat`, and write what it sees."""
    _, players, own = boards.own.shape
    each, shared, out = boards.seat.shape[2], boards.shared.shape[1], boards.observation
    at = table * out.shape[1]
    copy_bytes(out, at, boards.own, (table * players + seat) * own, own)
    for place in range(players):
        other = seat + place - players * (seat + place >= players)
        copy_bytes(
            out, at + own + place * each, boards.seat, (table * players + other) * each, each
        )
    copy_bytes(out, at + own + players * each, boards.shared, table * shared, shared)
    boards.to_act[table] = seat


@inlined
def centre_rewards(boards: Boards, table: int) -> None:
    """End the table's deal, with its rewards taken less their mean."""
    players, total = boards.rewards.shape[1], 0.0
    for seat in range(players):
        total += boards.rewards[table, seat]
    for seat in range(players):
        boards.rewards[table, seat] -= total / players
    boards.done[table] = True


@looping
def first_illegal(mask: NDArray[np.int8], actions: NDArray[np.int64]) -> int:
    """The first table whose action is not legal, or -1."""
    for table in range(len(actions)):
        if not 0 <= actions[table] < mask.shape[1] or not mask[table, actions[table]]:
            return table
    return -1


@inlined
def _byte_sum(word: int) -> int:
    return word * _ONES >> 56


@kernel
def pick_legal(
    words: NDArray[np.int64], draws: NDArray[np.float32], out: NDArray[np.int64]
) -> None:
    """A legal action for each table and draw from 0 to 1. `words` is the mask, 8 entries each.

    No step branches, since random masks would be mispredicted.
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
