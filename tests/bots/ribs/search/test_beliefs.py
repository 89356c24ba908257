import numpy as np
import pytest
from fixtures.games.ribs_positions import position, random_moments

from beiz.bots.ribs import expert
from beiz.bots.ribs.kernels.conversion import action_text, aim_from, deal_from
from beiz.bots.ribs.kernels.encoding import HIGH, LOW
from beiz.bots.ribs.kernels.rules import NONE
from beiz.bots.ribs.network.layer import add_layer
from beiz.bots.ribs.network.model import WEIGHTS, shipped
from beiz.bots.ribs.search.beliefs import likely_worlds
from beiz.bots.ribs.search.decision import first_thought, look, strategy


def worlds_for(view, wanted):
    deal, aim, net = deal_from(view), aim_from(view), shipped("expert")
    thought, _, _ = first_thought(deal, aim, net)
    return deal, likely_worlds(deal, aim, net, thought, wanted)


def expert_strategy(game):
    outlook = look(game.view(game.to_act), 0, shipped("expert"))
    deal, (actions, chances) = outlook.deal, strategy(outlook, expert.EFFORT)
    return {action_text(deal, int(a)): chance for a, chance in zip(actions, chances, strict=True)}


def test_every_world_holds_the_whole_pack_and_the_seats_own_cards():
    for seed in range(8):
        for game, _ in random_moments(seed):
            seat = game.to_act
            deal, worlds = worlds_for(game.view(seat), 2)
            for world in worlds:
                pairs = np.concatenate([world["laid"], world["folded"]])
                pairs = pairs[pairs != NONE]
                pack = np.bincount(np.concatenate([HIGH[pairs], LOW[pairs]]), minlength=8)
                pack += (world["hand"] + world["shown"]).sum(axis=0)
                assert pack.tolist() == [game.players] * 8
                assert (world["hand"].sum(axis=1) == deal["hand"].sum(axis=1)).all()
                assert (world["hand"][seat] == deal["hand"][seat]).all()


def test_the_net_thinks_the_same_wherever_the_hidden_cards_lie():
    for seed in range(8):
        for game, _ in random_moments(seed):
            view = game.view(game.to_act)
            _, worlds = worlds_for(view, 2)
            one, other = (first_thought(w, aim_from(view), shipped("expert"))[0] for w in worlds)
            assert one.tobytes() == other.tobytes()


def test_a_high_bidder_is_believed_to_hold_more_aces_than_one_who_passed():
    bids = ",".join(f"bid {bid}" for bid in range(4, 10))
    game = position({0: "K Q J 10 9 9 8 7"}, "bid 2, bid 3, pass, pass," + bids)
    aces = worlds_for(game.view(0), 1000)[1]["hand"][:, :, 0].mean(axis=0)
    assert aces[1] > aces[2] + 0.1


def test_the_experts_ribs_are_mixed():
    game = position({0: "A K Q J 10 9 8 7"}, "bid 2, bid 3, pass, pass, bid 4, bid 5, bid 6, pass")
    assert max(expert_strategy(game).values()) < 0.9


def test_a_layer_is_a_matrix_product():
    rng = np.random.default_rng(0)
    inputs = np.maximum(0, rng.normal(size=37)).astype(np.float32)
    weights, sums = rng.normal(size=(37, 128)).astype(np.float32), np.ones(128, np.float32)
    add_layer(inputs, weights, sums, np.zeros(38, np.int64))
    assert sums == pytest.approx(1 + inputs @ weights, abs=1e-4)


def test_the_shipped_weights_stay_within_five_megabytes():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 5e6
