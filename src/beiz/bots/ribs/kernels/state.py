"""The state of one deal, as the NumPy record that the kernels work on.

A record holds its own options and random state, so a copy can be played on independently.
`encoding` says how ranks, pairs and actions are numbered.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from beiz.bots.ribs.kernels.encoding import HAND, MOST_PLAYERS, RANKS, TRICKS

AUCTION, RIBS, ANSWER, OVER = 0, 1, 2, 3
MADE, FAILED, CRACKED = 0, 1, 2
NONE = -1
OPENING_BID = 2
MOST_CHOICES = 2 * 28  # eight different ranks, each pair face up or folded

DEAL = np.dtype(
    [
        ("rng", np.uint64),  # the random number generator's state
        ("players", np.int32),
        ("folding", np.bool_),
        ("open_last_trick", np.bool_),
        ("chips", np.bool_),
        ("fold_fee", np.bool_),
        ("bid_step", np.int32),
        ("lemons", np.int32),
        ("big_stake", np.int64),
        ("small_stake", np.int64),
        ("dealer", np.int32),
        ("trick", np.int32),
        ("phase", np.int32),
        ("to_act", np.int32),
        ("bid", np.int32),
        ("bidder", np.int32),  # during the auction, whoever bid last
        ("bidding", np.int32),  # how many have not passed
        ("caller_before", np.int32),  # the seat before `to_act` in the ring below
        ("next_caller", np.int8, MOST_PLAYERS),  # a ring of those who have not passed
        ("big_pot", np.int64),
        ("small_pot", np.int64),
        ("profit", np.int64, MOST_PLAYERS),  # chips, before the big pot is shared
        ("hand", np.int8, (MOST_PLAYERS, RANKS)),
        ("shown", np.int8, (MOST_PLAYERS, RANKS)),  # in finished tricks
        ("passed", np.uint8, MOST_PLAYERS),
        ("last_bid", np.int8, MOST_PLAYERS),  # in this auction, 0 for none
        ("laid", np.int8, MOST_PLAYERS),  # this trick's ribs and face-up pairs
        ("folded", np.int8, MOST_PLAYERS),  # the pair given up in this deal
        ("points", np.int16, MOST_PLAYERS),  # won so far, not counting lemons
        ("lemons_won", np.int8, MOST_PLAYERS),
        ("bids", np.int8, TRICKS),  # this and the next two: of finished tricks
        ("bidders", np.int8, TRICKS),
        ("outcomes", np.int8, TRICKS),
        ("pack", np.int8, MOST_PLAYERS * HAND),  # scratch space
    ],
    align=True,
)

# NumPy's types cannot describe a record's fields, nor Numba's view of an array.
Deal: TypeAlias = Any
Array: TypeAlias = Any
# Numba compiles a kernel anew for each width of integer argument, so callers widen them all.
as_int64: Callable[[Any], int] = np.int64  # type: ignore[assignment]


def new_record(layout: np.dtype[np.void]) -> Any:
    """A record of zeros. Call it from Python: a record made in a kernel may be freed too soon."""
    return np.zeros(1, layout)[0]
