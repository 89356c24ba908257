import random

import pytest

from beiz.lab.arena.intervals import Rate, student_t


def rate_of(amounts, trials):
    rate = Rate()
    for amount in amounts:
        rate.add(amount, trials)
    return rate


@pytest.mark.parametrize(("freedom", "point"), [(1, 12.706), (5, 2.571), (10, 2.228), (99, 1.984)])
def test_students_t_agrees_with_the_tables(freedom, point):
    assert student_t(freedom) == pytest.approx(point, abs=0.001)


def test_a_mean_gets_students_interval_over_sets():
    assert rate_of([2, 4, 6], 2).interval() == pytest.approx([-0.484, 4.484], abs=0.001)


def test_one_set_proves_nothing():
    assert rate_of([2], 2).interval() is None
    assert rate_of([2], 2).share_interval() == [0, 1]


def test_a_clean_sweep_leaves_room_for_doubt():
    assert rate_of([2] * 50, 2).share_interval() == pytest.approx([0.961, 1], abs=0.001)
    assert rate_of([0] * 50, 2).share_interval() == pytest.approx([0, 0.039], abs=0.001)


def test_sets_that_cancel_give_a_narrower_interval_than_sets_that_agree():
    cancelling = rate_of([1] * 40 + [2] * 10, 2).share_interval()
    agreeing = rate_of([0] * 20 + [2] * 30, 2).share_interval()
    assert agreeing[0] < 0.5 < cancelling[0] < 0.6 < cancelling[1] < agreeing[1]


@pytest.mark.parametrize("sets", [5, 20, 50])
@pytest.mark.parametrize(
    "odds",  # of winning 0, 1, 2... games of a set
    [(25, 50, 25), (2, 90, 8), (5, 45, 50), (0, 5, 95), (40, 0, 60), (25, 50, 20, 5, 0, 0, 0)],
)
def test_a_share_interval_holds_the_truth_about_95_times_in_100(sets, odds):
    rng, games = random.Random(1), len(odds) - 1
    truth = sum(wins * chance for wins, chance in enumerate(odds)) / 100 / games
    spans = [
        rate_of(rng.choices(range(games + 1), odds, k=sets), games).share_interval()
        for _ in range(1000)
    ]
    assert sum(low <= truth <= high for low, high in spans) >= 930
