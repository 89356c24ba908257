import numpy as np
import pytest

from beiz.bots.ribs.network.dense import add_layer


def test_a_layer_is_a_matrix_product():
    rng = np.random.default_rng(0)
    inputs = np.maximum(0, rng.normal(size=37)).astype(np.float32)
    weights, sums = rng.normal(size=(37, 128)).astype(np.float32), np.ones(128, np.float32)
    add_layer(inputs, weights, sums, np.zeros(38, np.int64))
    assert sums == pytest.approx(1 + inputs @ weights, abs=1e-4)
