import pytest

pytest.importorskip("torch")

import torch

from beiz.lab.training.ribs.soap import Soap


def test_it_recovers_a_layer_from_correlated_features():
    generator = torch.Generator().manual_seed(0)
    shared, own, matrix, bias = (
        torch.randn(shape, generator=generator) for shape in ((200, 1), (200, 12), (6, 12), (6,))
    )
    features, found = shared + 0.5 * own, [torch.zeros(6, 12), torch.zeros(6)]
    optimiser = Soap([each.requires_grad_() for each in found], weight_decay=0)
    for step in range(400):
        optimiser.param_groups[0]["lr"] = 0.2 * (1 - step / 400)
        optimiser.zero_grad()
        (features @ (found[0] - matrix).T + found[1] - bias).square().mean().backward()
        optimiser.step()
    assert torch.allclose(found[0], matrix, atol=0.02)
    assert torch.allclose(found[1], bias, atol=0.02)
