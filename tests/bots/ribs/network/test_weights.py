from importlib.resources import files

import numpy as np
import pytest
from fixtures.games.ribs_positions import position

from beiz.bots.ribs.kernels.conversion import deal_from, objective_from
from beiz.bots.ribs.network.weights import WEIGHTS, load, read_weights, stack_nets
from beiz.bots.ribs.search.assessment import policy_at


def test_the_shipped_weights_stay_within_five_megabytes():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 5e6


@pytest.mark.parametrize(
    "changes",
    [
        {"hidden.1.weight": (128, 192)},
        {"choice.weight": (64, 63)},
        {"hidden.1.weight": (100, 256), "heads.weight": (128, 100)},
        {"hidden.1.weight": (1024, 256), "heads.weight": (128, 1024)},
    ],
)
def test_layers_that_the_kernels_cannot_run_are_refused(changes):
    changed = {name: np.zeros(shape) for name, shape in changes.items()}
    with pytest.raises(ValueError, match="must fit each other"):
        stack_nets([read_weights(WEIGHTS / "expert.npz") | changed])


def test_weights_of_the_first_release_play_as_they_did():
    net = load(files("beiz.lab.training.ribs") / "rival.npz")
    view = position({0: "A A A K K K 7 7"}, "bid 2, pass, pass, pass").view(0)
    _, _, chances = policy_at(deal_from(view), objective_from(view), net)
    assert chances == pytest.approx([0.0003, 0.0001, 0.1427, 0.0, 0.8569, 0.0], abs=1e-3)
