"""Backpropagation through the net, and the Adam optimiser."""

import numpy as np

from beiz.bots.ribs.kernels.state import Array
from beiz.bots.ribs.network.weights import NET, Net
from beiz.lab.training.ribs.selfplay import Trace

_MOMENTUM, _SQUARES_DECAY = 0.9, 0.995
# Rows are processed in blocks of this size, so that the temporaries stay in the CPU's cache.
_BLOCK = 512


def flat_weights(nets: Array) -> Array:
    """A view of an array of nets with one row of numbers for each net."""
    return nets.view(np.float32).reshape(len(nets), -1)


def untrained(seed: int) -> Net:
    """A net with random weights."""
    rng, net = np.random.default_rng(seed), np.zeros(1, NET)[0]
    for name, spread in [("first", 0.15), ("second", 0.1), ("heads", 0.03), ("choice", 0.25)]:
        net[name] = rng.normal(0, spread, net[name].shape)
    net["logit"] = rng.normal(0, 0.1, net["logit"].shape)
    return net


def loss_gradient(net: Net, trace: Trace, decisions: int) -> Array:
    """The gradient of the mean loss over the trace's first `decisions` rows, as a flat array."""
    gradients = np.zeros(1, NET)
    total = gradients[0]
    for start in range(0, decisions, _BLOCK):
        rows = slice(start, min(start + _BLOCK, decisions))
        heads, second, first = trace.heads_gradient[rows], trace.second[rows], trace.first[rows]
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
        units, gradient = trace.choice_units[rows], trace.logit_gradient[rows]
        total["logit"] += gradient @ units
        total["choice"] += trace.choice_features[rows].T @ ((units > 0) * gradient[:, None])
    total["choice"] *= net["logit"]
    return flat_weights(gradients)[0] / decisions


def adam(weights: Array, moments: Array, gradient: Array, step: int, rate: float) -> None:
    """One Adam step, which updates `weights` and both rows of `moments`. Steps count from 1."""
    # The 1e-20 keeps an inactive unit's moments from becoming denormal numbers, which are slow.
    moments[0] += (1 - _MOMENTUM) * (gradient + 1e-20 - moments[0])
    moments[1] += (1 - _SQUARES_DECAY) * (gradient * gradient + 1e-20 - moments[1])
    size = np.sqrt(moments[1] / (1 - _SQUARES_DECAY**step)) + 1e-7
    weights -= rate / (1 - _MOMENTUM**step) * moments[0] / size
