import numpy as np
from fixtures.games.ribs_positions import position, random_moments

from beiz.bots.ribs.kernels.conversion import deal_from, objective_from
from beiz.bots.ribs.kernels.encoding import HIGH, LOW
from beiz.bots.ribs.kernels.state import NONE
from beiz.bots.ribs.network.weights import shipped_net
from beiz.bots.ribs.search.assessment import policy_at
from beiz.bots.ribs.search.beliefs import likely_worlds


def worlds_for(view, wanted):
    deal, objective, net = deal_from(view), objective_from(view), shipped_net("expert")
    activations, _, _ = policy_at(deal, objective, net)
    return deal, likely_worlds(deal, objective, net, activations, wanted)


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


def test_the_net_computes_the_same_wherever_the_hidden_cards_lie():
    for seed in range(8):
        for game, _ in random_moments(seed):
            view = game.view(game.to_act)
            _, worlds = worlds_for(view, 2)
            one, other = (
                policy_at(w, objective_from(view), shipped_net("expert"))[0] for w in worlds
            )
            assert one.tobytes() == other.tobytes()


def test_a_high_bidder_is_believed_to_hold_more_aces_than_one_who_passed():
    bids = ",".join(f"bid {bid}" for bid in range(4, 10))
    game = position({0: "K Q J 10 9 9 8 7"}, "bid 2, bid 3, pass, pass," + bids)
    aces = worlds_for(game.view(0), 1000)[1]["hand"][:, :, 0].mean(axis=0)
    assert aces[1] > aces[2] + 0.1
