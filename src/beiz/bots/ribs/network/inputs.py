"""The record that holds the net's input features, and the values that they are made from.

No feature may read another seat's hand, hidden ribs or folded cards. Any change to the features
needs new weights.
"""

from typing import Any, TypeAlias

import numpy as np

from beiz.bots.ribs.kernels.counting import COUNT
from beiz.bots.ribs.kernels.encoding import PAIRS
from beiz.bots.ribs.kernels.state import MOST_CHOICES

POSITION_FEATURES = 168
CHOICE_FEATURES = 56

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
        ("count", COUNT),
    ],
    align=True,
)
Inputs: TypeAlias = Any
