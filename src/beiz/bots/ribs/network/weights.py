"""A net's weights as the kernels read them. The file decides how deep and how wide the net is.

A file holds the `state_dict` of `beiz.lab.training.ribs.network.Network`.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from beiz.bots.ribs.kernels.encoding import PAIRS
from beiz.bots.ribs.kernels.state import Array
from beiz.bots.ribs.network.dense import STRIP
from beiz.bots.ribs.network.inputs import CHOICE_FEATURES, POSITION_FEATURES, SEAT_FEATURES

MOST_WEIGHTS, MOST_UNITS, MOST_HIDDEN_LAYERS = 2**20, 512, 8

# The layers by number. The hidden layers come last, since a net may have any number of them.
_NAMES = ("choice", "logit", "critic.seat", "critic.table", "critic.joined", "critic.results")
CHOICE, LOGIT, SEAT, TABLE, JOINED, RESULTS, HEADS, HIDDEN = range(8)
# These have too few outputs for `add_layer`. They have no bias, and are stored output by output.
_NARROW = (LOGIT, RESULTS)

# The outputs of `HEADS`, by offset. `POINTS` predicts the points still to come, in units of
# `points_scale`. Each output from `GAINS` on weighs the choice feature of the same number, and
# those from `CONTEXT` on are added to the units of `CHOICE`.
BELIEF, VALUE, POINTS, GAINS, CONTEXT = 0, PAIRS, PAIRS + 1, PAIRS + 2, CHOICE_FEATURES
# The outputs of `RESULTS`, for each seat.
WIN_LOGIT, GAMES_REST, CHIPS_REST, POINTS_TO_COME = range(4)

NET = np.dtype(
    [
        ("weights", np.float32, MOST_WEIGHTS),  # for each layer its bias, and a row for each input
        ("layers", np.int64, (HIDDEN + MOST_HIDDEN_LAYERS, 3)),  # start, inputs and outputs
        ("depth", np.int64),  # the number of hidden layers
        ("padding", np.int64, 2),  # to a whole number of cache lines
    ]
)
Net: TypeAlias = Any
Weights: TypeAlias = Mapping[str, Array]

WEIGHTS = Path(__file__).parents[1] / "weights"


def stack_nets(nets: Sequence[Weights]) -> Array:
    """An array of these nets, aligned to a cache line, which is faster to read."""
    buffer = np.zeros(len(nets) * NET.itemsize + 64, np.uint8)
    start = -buffer.ctypes.data % 64
    stack = buffer[start : start + len(nets) * NET.itemsize].view(NET)
    for net, weights in zip(stack, nets, strict=True):
        _check_shapes(weights)
        fill_net(net, weights)
    return stack


def fill_net(net: Net, weights: Weights) -> None:
    """Overwrite a net with weights whose shapes `stack_nets` has accepted."""
    names, end = _layer_names(weights), 0
    net["depth"] = len(names) - HIDDEN
    for layer, name in enumerate(names):
        matrix = weights[f"{name}.weight"]
        outputs, inputs = matrix.shape
        net["layers"][layer] = end, inputs, outputs
        if layer not in _NARROW:
            net["weights"][end : end + outputs] = weights.get(f"{name}.bias", 0)
            matrix, end = matrix.T, end + outputs
        net["weights"][end : end + matrix.size].reshape(matrix.shape)[:] = matrix
        end += matrix.size


def _layer_names(weights: Weights) -> list[str]:
    depth = sum(name.startswith("hidden.") and name.endswith(".weight") for name in weights)
    return [*_NAMES, "heads", *(f"hidden.{layer}" for layer in range(depth))]


def _check_shapes(weights: Weights) -> None:
    """The kernels check no bounds, so each layer must fit the one before it."""
    shapes = [weights[f"{name}.weight"].shape for name in _layer_names(weights)]
    outputs, inputs = zip(*shapes, strict=True)
    fitting = (
        *(CHOICE_FEATURES, outputs[CHOICE]),
        *(SEAT_FEATURES, outputs[SEAT], outputs[SEAT], outputs[JOINED]),
        *(outputs[-1], POSITION_FEATURES, *outputs[HIDDEN:-1]),
    )
    wide = [width for layer, width in enumerate(outputs) if layer not in _NARROW]
    if (
        inputs != fitting
        or (outputs[LOGIT], outputs[RESULTS]) != (1, POINTS_TO_COME + 1)
        or (outputs[HEADS], outputs[TABLE]) != (CONTEXT + outputs[CHOICE], outputs[JOINED])
        or any(width % STRIP or not 0 < width <= MOST_UNITS for width in wide)
        or len(shapes) > HIDDEN + MOST_HIDDEN_LAYERS
        or sum(map(np.prod, shapes)) + sum(wide) > MOST_WEIGHTS
    ):
        raise ValueError(
            f"A net's layers must fit each other. It may have {MOST_HIDDEN_LAYERS} hidden layers"
            f" and {MOST_WEIGHTS} weights. A width is a multiple of {STRIP} up to {MOST_UNITS}."
        )


def read_weights(path: Path) -> Weights:
    with np.load(path) as stored:
        weights = {name: stored[name].astype(np.float32) for name in stored}
    return _from_first_release(weights) if "liking" in weights else weights


def _from_first_release(old: Weights) -> Weights:
    """A net of version 0.1 read only the first of today's features, and had no gains or critic."""

    def padded(matrix: Array, inputs: int) -> Array:
        return np.pad(matrix, ((0, inputs - len(matrix)), (0, 0))).T

    def reordered(heads: Array) -> Array:  # the context came first
        heads = np.roll(heads, CONTEXT, axis=0)
        heads[GAINS:CONTEXT] = 0
        return heads

    return {
        "hidden.0.weight": padded(old["first"], POSITION_FEATURES),
        "hidden.1.weight": old["second"].T,
        "hidden.1.bias": old["second_bias"],
        "heads.weight": reordered(old["heads"].T),
        "heads.bias": reordered(old["heads_bias"]),
        "choice.weight": padded(old["choice"], CHOICE_FEATURES),
        "logit.weight": old["liking"][None],
        "critic.seat.weight": np.zeros((STRIP, SEAT_FEATURES)),
        "critic.table.weight": np.zeros((STRIP, STRIP)),
        "critic.joined.weight": np.zeros((STRIP, STRIP)),
        "critic.results.weight": np.zeros((POINTS_TO_COME + 1, STRIP)),
    }


def load(path: Path) -> Net:
    return stack_nets([read_weights(path)])[0]


@cache
def shipped_net(level: str) -> Net:
    """The net that ships with the package for "club" or "expert"."""
    return load(WEIGHTS / f"{level}.npz")
