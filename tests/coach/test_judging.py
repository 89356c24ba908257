import random

import pytest
from fixtures.games.coiffeur_positions import set_up
from fixtures.games.ribs_positions import position

from beiz.bots.appraisal import Appraisal
from beiz.bots.coiffeur import appraise as expert
from beiz.coach.judging import judge

# Seat 0 leads the Puur. Its partner must follow, and may throw the Nell under it.
NELL_OR_SIX = (["BU BA", "B7", "B9 B6", "B8"], "declare bells bells, BU B7")


def test_a_match_thrown_away_is_a_mistake_and_the_match_is_none():
    game = set_up(["AA AK AO AU A10 A9 A8 A7 A6", "", "", ""], preset="teams")
    verdict = judge(game.view(0), "declare roses roses", 0)
    assert verdict.mistake
    assert verdict.best.startswith("declare joker2")
    assert verdict.best_points == pytest.approx(157, abs=0.5)
    assert verdict.loss > 30
    assert not judge(game.view(0), verdict.best, 0).mistake


def test_the_worst_ribs_under_a_high_bid_are_a_mistake():
    calls = ",".join(f"bid {bid}" for bid in range(2, 11))
    game = position({0: "A K Q 8 8 7 7 7"}, f"{calls}{',pass' * 7}", players=8)
    verdict = judge(game.view(0), "ribs 7 7", 0)
    assert verdict.mistake
    assert verdict.best.split()[1] in ("A", "K")
    assert verdict.loss > 5


def verdicts(monkeypatch, loss, scatter, claimed):
    """From an expert that sees the six lose so much, give or take."""

    def appraise(view, seed):
        seen = random.Random(seed).gauss(loss, scatter)
        six = Appraisal("play B6", 80 - seen, claimed, -seen, claimed)
        return [Appraisal("play B9", 80, 0, 0, 0), six]

    monkeypatch.setattr(expert, "appraise", appraise)
    view = set_up(*NELL_OR_SIX, preset="teams").view(2)
    return [judge(view, "play B6", 100 * seed) for seed in range(100)]


@pytest.mark.parametrize("claimed", [30, 10])
def test_sampling_noise_is_no_mistake_even_if_it_is_understated(monkeypatch, claimed):
    assert sum(each.mistake for each in verdicts(monkeypatch, 0, 30, claimed)) <= 2


def test_a_sure_but_small_loss_is_shown_and_is_no_mistake(monkeypatch):
    for verdict in verdicts(monkeypatch, 2, 0.1, 0.1):
        assert (verdict.best, round(verdict.loss), verdict.mistake) == ("play B9", 2, False)


def test_a_large_loss_is_found_through_noise_and_not_overstated(monkeypatch):
    found = verdicts(monkeypatch, 15, 6, 6)
    assert all(each.mistake for each in found)
    assert sum(each.loss for each in found) / len(found) == pytest.approx(15, abs=1)
