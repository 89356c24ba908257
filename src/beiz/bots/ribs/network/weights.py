"""The shape of the net's weights, and reading and writing them."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from beiz.bots.ribs.kernels.encoding import PAIRS
from beiz.bots.ribs.kernels.state import Array
from beiz.bots.ribs.network.inputs import CHOICE_FEATURES, POSITION_FEATURES

# The widths of the two hidden layers, and of the layer that scores a choice.
FIRST, SECOND, CONTEXT = 192, 128, 64
# The output layer holds the context and then these heads, given by their offsets. `POINTS` predicts
# the points still to come, in units of `points_scale`. `HEADS` is the layer's width.
BELIEF, VALUE, POINTS, HEADS = CONTEXT, CONTEXT + PAIRS, CONTEXT + PAIRS + 1, 128

NET = np.dtype(
    [
        ("first", np.float32, (POSITION_FEATURES, FIRST)),
        ("second", np.float32, (FIRST, SECOND)),
        ("second_bias", np.float32, SECOND),
        ("heads", np.float32, (SECOND, HEADS)),
        ("heads_bias", np.float32, HEADS),
        ("choice", np.float32, (CHOICE_FEATURES, CONTEXT)),
        ("logit", np.float32, CONTEXT),
    ]
)
Net: TypeAlias = Any

WEIGHTS = Path(__file__).parents[1] / "weights"
# Each layer's key in a weights file.
_FILE_KEYS = {name: name for name in NET.names or ()} | {"logit": "liking"}


def stack_nets(nets: Sequence[Net]) -> Array:
    """Copy the nets into one array that is aligned to a cache line, which is faster to read."""
    buffer = np.zeros(len(nets) * NET.itemsize + 64, np.uint8)
    start = -buffer.ctypes.data % 64
    stack = buffer[start : start + len(nets) * NET.itemsize].view(NET)
    for index, net in enumerate(nets):
        stack[index] = net
    return stack


@cache
def shipped_net(level: str) -> Net:
    """The net that ships with the package for "club" or "expert"."""
    return load(WEIGHTS / f"{level}.npz")


def load(path: Path) -> Net:
    net = np.zeros(1, NET)[0]
    with np.load(path) as layers:
        for name, key in _FILE_KEYS.items():
            net[name] = layers[key]
    return stack_nets([net])[0]


def save(net: Net, path: Path) -> None:
    np.savez_compressed(
        path, **{key: net[name].astype(np.float16) for name, key in _FILE_KEYS.items()}
    )
