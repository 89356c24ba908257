import pytest

from beiz.lab.arena.move_times import MoveTimes


def test_move_times_merge_into_a_mean_and_a_percentile():
    quick, both = MoveTimes(), MoveTimes()
    for milliseconds in range(1, 100):
        quick.add(milliseconds / 1000)
    both.add(5.05)
    both.merge(quick.to_json())
    summary = both.summary()
    assert 0.099 <= summary.pop("p99") <= 0.099 * 1.05
    assert summary == pytest.approx({"moves": 100, "mean": 0.1, "longest": 5.05})
