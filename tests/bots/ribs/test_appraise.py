import numpy as np
import pytest
from fixtures.games.ribs_positions import position, random_moments

import beiz
from beiz.bots.ribs.appraise import appraise, chances


def test_every_legal_action_is_appraised_best_first():
    for seed in range(4):
        for game, _ in random_moments(seed):
            view = game.view(game.to_act)
            appraisals = appraise(view, seed, effort=0.05)
            assert sorted(each.action for each in appraisals) == sorted(view["legal_actions"])
            worths = [each.worth for each in appraisals]
            assert worths == pytest.approx(sorted(worths, reverse=True))
            assert np.isfinite([[each.points, each.worth_noise] for each in appraisals]).all()
            assert appraisals[0].points_noise == appraisals[0].worth_noise == 0


def test_the_last_move_of_a_deal_is_appraised_near_its_true_points():
    errors = []
    for seed in range(20):
        game, bot = beiz.new_game("ribs", seed=seed), beiz.bot("club", seed=seed)
        while not game.deals_finished:
            view = game.view(game.to_act)
            game.play(action := bot.choose(view))
        points = {each.action: each.points for each in appraise(view, seed)}
        errors.append(points[action] - game.result()["deals"][0][view["seat"]])
    assert np.median(np.abs(errors)) < 1.5


def test_folding_under_a_hopeless_bid_loses_points():
    bids = ",".join(f"bid {bid}" for bid in range(4, 15))
    hands = {0: "A A K Q J 10 9 8", 1: "A K Q J 10 9 8 7"}
    game = position(hands, f"bid 2, bid 3, pass, pass, {bids}, pass, ribs A K")
    found = {each.action: each for each in appraise(game.view(1), 0)}
    assert found["play Q J"].points > found["fold Q J"].points + 3
    assert found["play Q J"].worth > found["fold Q J"].worth


@pytest.mark.parametrize("chips", [False, True])
def test_the_chances_start_level_follow_the_standing_and_end_with_the_winners(chips):
    game = beiz.new_game("ribs", players=5, seed=3, target=2, chips=chips, chip_deals=3)
    assert chances(game.view(None)) == pytest.approx([0.2] * 5)
    while not game.is_over:
        game.play(beiz.bot("book").choose(game.view(game.to_act)))
        if game.deals_finished == 1:
            after_one, totals = chances(game.view(None)), game.result()["totals"]
    assert sum(after_one) == pytest.approx(1)
    assert after_one[np.argmax(totals)] > 0.25
    assert list(np.flatnonzero(chances(game.view(None)))) == game.result()["winners"]
