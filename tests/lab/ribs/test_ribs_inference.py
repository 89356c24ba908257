import numpy as np
import pytest
from fixtures.games.ribs_positions import random_table

from beiz.bots.ribs.kernels.conversion import action_number, aim_from, deal_from
from beiz.bots.ribs.kernels.encoding import LAY
from beiz.bots.ribs.kernels.rules import is_open
from beiz.bots.ribs.network.model import WEIGHTS, shipped
from beiz.bots.ribs.search.decision import first_thought
from beiz.lab.ribs import styles
from beiz.lab.ribs.exploit import exploiter
from beiz.lab.ribs.ribs_inference import read_ribs


def first_answers(mixed):
    """The view after each hidden ribs of the policy, with those ribs."""
    for seed in range(15):
        game, player = random_table(seed), styles.policy(seed, mixed=mixed)
        while not game.deals_finished:
            game.play(action := player(game.view(game.to_act)))
            if action.startswith("ribs"):
                view = game.view(game.to_act)
                if not is_open(deal := deal_from(view)) and len(view["legal_actions"]) > 1:
                    yield view, action_number(deal, action) - LAY


def test_an_unmixed_bidder_is_read_better_than_the_net_guesses():
    read, guessed, net = [], [], shipped("expert")
    for view, ribs in first_answers(mixed=False):
        read.append(read_ribs(view, 0, net, mixed=False)[ribs])
        thought, _, _ = first_thought(deal_from(view), aim_from(view), net)
        guessed.append(thought["sight"]["belief"][ribs])
    assert np.mean(read) > 1.3 * np.mean(guessed)


def test_a_reading_of_a_mixed_bidder_is_as_often_right_as_it_claims():
    readings = [
        (read_ribs(view, 0, shipped("expert"), mixed=True), ribs)
        for view, ribs in first_answers(mixed=True)
    ]
    claimed = np.mean([chances @ chances for chances, _ in readings])
    assert np.mean([chances[ribs] for chances, ribs in readings]) == pytest.approx(
        claimed, abs=0.08
    )


def test_the_exploiter_plays_a_legal_deal_against_rivals_that_it_misreads():
    for seed in range(3):
        game, player = random_table(seed), exploiter(seed, str(WEIGHTS / "club.npz"), mixed=False)
        while not game.deals_finished:
            action = player(game.view(game.to_act))
            assert action in game.legal_actions()
            game.play(action)
