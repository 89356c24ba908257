"""The records that hold the net's input features, and the values that they are made from.

No feature of a position or a choice may read another seat's hand, hidden ribs or folded cards.
Only the critic's do. New features go at the end, so that older weights can be padded with zeros.
"""

from typing import Any, TypeAlias

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import COUNT
from beiz.bots.ribs.kernels.encoding import MOST_PLAYERS, PAIRS, RANKS
from beiz.bots.ribs.kernels.state import MOST_CHOICES

POSITION_FEATURES = 228
CHOICE_FEATURES = 64
SEAT_FEATURES = 64

# How a seat plays, as the critic is told in training. The search always tells it `STRONG`.
STRONG, MONTE_CARLO, WEAK = 0, 1, 2

INPUTS = np.dtype(
    [
        ("position", np.float32, POSITION_FEATURES),
        ("choices", np.float32, (MOST_CHOICES, CHOICE_FEATURES)),
        ("belief", np.float32, PAIRS),  # the chance of each ribs, when answering
        ("beaten", np.int32, PAIRS),  # by ribs: the face-up points that they beat so far
        ("cracked", np.uint8, PAIRS),  # by ribs: whether a face-up pair cracks them
        ("actions", np.int32, MOST_CHOICES),
        ("legal", np.int32),  # how many of `actions` are filled
        ("written", np.int32),  # how many of `position` are filled
        ("to_come", np.int32),  # answers after this one
        ("face_up", np.int32),  # the points in the answers so far
        ("lead", np.float32),  # over the best rival at the end, if all bids fail
        ("made_lead", np.float32),  # over the best rival now, if the seat takes this trick
        ("count", COUNT),
    ],
    align=True,
)
Inputs: TypeAlias = Any

SEATS = np.dtype(
    [
        ("features", np.float32, (MOST_PLAYERS, SEAT_FEATURES)),
        ("styles", np.int32, MOST_PLAYERS),
        ("scores", np.int32, MOST_PLAYERS),
        ("kept", np.int32, MOST_PLAYERS),  # the score with all cards in hand added
        ("top", np.int32, MOST_PLAYERS),  # the highest rank in hand
        ("in_hands", np.int32, RANKS),
    ],
    align=True,
)
Seats: TypeAlias = Any


@kernel
def add_features(inputs: Inputs, values: tuple[float, float, float, float]) -> None:
    """Append four features to the position."""
    for offset in range(4):
        inputs.position[inputs.written + offset] = values[offset]
    inputs.written += 4
