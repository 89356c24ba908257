"""Running one layer of a net, whose place and shape the net's table of layers gives."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.state import Array
from beiz.bots.ribs.network.dense import add_layer
from beiz.bots.ribs.network.weights import Net


@kernel(forceinline=True)
def width_of(net: Net, layer: int) -> int:
    return int(net.layers[layer, 2])


@kernel(forceinline=True)
def matrix_of(net: Net, layer: int) -> Array:
    """The layer's weights, with a row for each input."""
    inputs, outputs = net.layers[layer, 1], net.layers[layer, 2]
    start = net.layers[layer, 0] + outputs
    return net.weights[start : start + inputs * outputs].reshape((inputs, outputs))


@kernel(forceinline=True)
def copy_units(source: Array, target: Array) -> None:
    """Fill `target`. Numba's slice assignment is many times slower."""
    for unit in range(len(target)):
        target[unit] = source[unit]


@kernel
def run_layer(net: Net, layer: int, inputs: Array, outputs: Array, active: Array) -> None:
    """Write the layer's sums to the start of `outputs`. `active` is scratch space."""
    sums = outputs[: width_of(net, layer)]
    copy_units(net.weights[net.layers[layer, 0] :], sums)
    add_layer(inputs[: net.layers[layer, 1]], matrix_of(net, layer), sums, active)


@kernel(forceinline=True)
def rectify(units: Array) -> None:
    for unit in range(len(units)):
        units[unit] = max(np.float32(0), units[unit])


@kernel
def narrow_output(net: Net, layer: int, output: int, units: Array) -> float:
    """One output of a narrow layer. Its four sums are added in the same order on every CPU."""
    weights = net.weights[net.layers[layer, 0] + output * len(units) :]
    first = second = third = fourth = np.float32(0)
    for quarter in range(len(units) // 4):
        first += units[4 * quarter] * weights[4 * quarter]
        second += units[4 * quarter + 1] * weights[4 * quarter + 1]
        third += units[4 * quarter + 2] * weights[4 * quarter + 2]
        fourth += units[4 * quarter + 3] * weights[4 * quarter + 3]
    return float((first + second) + (third + fourth))
