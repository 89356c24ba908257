from math import log
from random import Random

import pytest
from fixtures.arena import SHORT, figures

from beiz.lab import arena
from beiz.lab.arena.sequential import SequentialTest, expected_share


def test_with_only_wins_and_losses_it_is_walds_test():
    test, high = SequentialTest((0, 100), 0.05, 2), expected_share(100, 2)
    for share in [1.0] * 6 + [0.0] * 4:
        test.add(share)
    assert high == pytest.approx(0.640, abs=0.001)
    wald = 6 * log(high / 0.5) + 4 * log((1 - high) / 0.5)
    assert test.figures()["llr"] == pytest.approx(wald, abs=0.001)


@pytest.mark.parametrize(("truth", "wrong"), [(0, "high"), (120, "low")])
def test_it_errs_about_as_often_as_it_says(truth, wrong):
    rng, chance, errors = Random(truth), expected_share(truth, 2), 0
    for _ in range(400):
        test = SequentialTest((0, 120), 0.1, 2)
        while not test.accepted:
            test.add(sum(rng.random() < chance for _ in range(2)) / 2)
        errors += test.accepted == wrong
    assert 0.04 < errors / 400 < 0.12


def test_a_match_stops_at_its_answer_also_when_resumed_or_spread_over_workers(tmp_path):
    options = {"games": 1000, "rules": SHORT, "sprt": (0, 100)}
    match = figures("coiffeur", ["book", "random"], checkpoint=tmp_path / "saved", **options)
    assert match["sprt"]["accepted"] == "high"
    assert match["games"] < 100
    assert "book is nearer to 100 Elo than to 0" in arena.report.text(match)
    for more in ({"checkpoint": tmp_path / "saved"}, {"workers": 2}):
        assert figures("coiffeur", ["book", "random"], **options, **more) == match
    assert figures("coiffeur", ["random"] * 2, **options)["sprt"]["accepted"] == "low"
    assert figures("coiffeur", ["random"] * 2, **options | {"games": 2})["sprt"]["accepted"] is None
