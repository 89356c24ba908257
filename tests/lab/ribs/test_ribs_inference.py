import numpy as np
import pytest
from fixtures.games.ribs_positions import random_table

from beiz.bots.ribs.kernels.conversion import action_number, deal_from, objective_from
from beiz.bots.ribs.kernels.encoding import LAY
from beiz.bots.ribs.kernels.rules import is_open
from beiz.bots.ribs.network.weights import shipped_net
from beiz.bots.ribs.search.assessment import policy_at
from beiz.lab.ribs import styles
from beiz.lab.ribs.ribs_inference import infer_ribs


def first_answers(mixed):
    """Each view in which the policy has just laid hidden ribs, with those ribs."""
    for seed in range(15):
        game, player = random_table(seed), styles.policy(seed, mixed=mixed)
        while not game.deals_finished:
            game.play(action := player(game.view(game.to_act)))
            if action.startswith("ribs"):
                view = game.view(game.to_act)
                if not is_open(deal := deal_from(view)) and len(view["legal_actions"]) > 1:
                    yield view, action_number(deal, action) - LAY


def test_an_unmixed_bidder_is_read_better_than_the_net_guesses():
    read, guessed, net = [], [], shipped_net("expert")
    for view, ribs in first_answers(mixed=False):
        read.append(infer_ribs(view, 0, net, mixed=False)[ribs])
        activations, _, _ = policy_at(deal_from(view), objective_from(view), net)
        guessed.append(activations["inputs"]["belief"][ribs])
    assert np.mean(read) > 1.3 * np.mean(guessed)


def test_a_reading_of_a_mixed_bidder_is_as_often_right_as_it_claims():
    readings = [
        (infer_ribs(view, 0, shipped_net("expert"), mixed=True), ribs)
        for view, ribs in first_answers(mixed=True)
    ]
    claimed = np.mean([chances @ chances for chances, _ in readings])
    assert np.mean([chances[ribs] for chances, ribs in readings]) == pytest.approx(
        claimed, abs=0.08
    )
