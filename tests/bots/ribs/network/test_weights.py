import numpy as np

from beiz.bots.ribs.network.weights import WEIGHTS, save, shipped_net


def test_the_shipped_weights_stay_within_five_megabytes():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 5e6


def test_saved_weights_have_the_keys_and_values_of_the_shipped_file(tmp_path):
    save(shipped_net("club"), tmp_path / "club.npz")
    with np.load(tmp_path / "club.npz") as saved, np.load(WEIGHTS / "club.npz") as shipped:
        np.testing.assert_equal(dict(saved), dict(shipped))
