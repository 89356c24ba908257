"""The net's gradient from a trace, and Adam's step along it."""

import numpy as np

from beiz.bots.ribs.kernels.rules import Array
from beiz.bots.ribs.network.model import NET, Net
from beiz.lab.training.ribs.selfplay import Trace

_MOMENTUM, _MEMORY = 0.9, 0.995
# Rows at a time, so that the temporaries stay in the processor's cache.
_BLOCK = 512


def flat(nets: Array) -> Array:
    """An array of nets as one row of numbers each, sharing their memory."""
    return nets.view(np.float32).reshape(len(nets), -1)


def untrained(seed: int) -> Net:
    rng, net = np.random.default_rng(seed), np.zeros(1, NET)[0]
    for name, spread in [("first", 0.15), ("second", 0.1), ("heads", 0.03), ("choice", 0.25)]:
        net[name] = rng.normal(0, spread, net[name].shape)
    net["liking"] = rng.normal(0, 0.1, net["liking"].shape)
    return net


def gradient(net: Net, trace: Trace, decisions: int) -> Array:
    """The mean loss's slope for every weight, as one row."""
    slopes = np.zeros(1, NET)
    total = slopes[0]
    for start in range(0, decisions, _BLOCK):
        rows = slice(start, min(start + _BLOCK, decisions))
        heads, second, first = trace.heads_slope[rows], trace.second[rows], trace.first[rows]
        total["heads"] += second.T @ heads
        total["heads_bias"] += heads.sum(axis=0)
        back = heads @ net["heads"].T
        back *= second > 0
        total["second"] += first.T @ back
        total["second_bias"] += back.sum(axis=0)
        back = back @ net["second"].T
        back *= first > 0
        total["first"] += trace.position[rows].T @ back
    choices = trace.first_choice[decisions]
    for start in range(0, choices, 2 * _BLOCK):
        rows = slice(start, min(start + 2 * _BLOCK, choices))
        units, slope = trace.choice_units[rows], trace.slope[rows]
        total["liking"] += slope @ units
        total["choice"] += trace.choice_features[rows].T @ ((units > 0) * slope[:, None])
    total["choice"] *= net["liking"]
    return flat(slopes)[0] / decisions


def adam(weights: Array, moments: Array, slope: Array, step: int, rate: float) -> None:
    """Move `weights` and the two rows of `moments` in place. Steps count from 1."""
    # The floor keeps the moments of a unit that has gone quiet from becoming denormal.
    moments[0] += (1 - _MOMENTUM) * (slope + 1e-20 - moments[0])
    moments[1] += (1 - _MEMORY) * (slope * slope + 1e-20 - moments[1])
    size = np.sqrt(moments[1] / (1 - _MEMORY**step)) + 1e-7
    weights -= rate / (1 - _MOMENTUM**step) * moments[0] / size
