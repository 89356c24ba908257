from fractions import Fraction

import numpy as np
import pytest
from fixtures.games.ribs_positions import position, random_moments

from beiz.bots.ribs.kernels.conversion import action_number, action_text, deal_from, ranks
from beiz.bots.ribs.kernels.rules import chips_won, legal_actions, play, score, shuffle
from beiz.bots.ribs.kernels.state import MOST_CHOICES, OVER


def legal(deal):
    actions = np.zeros(MOST_CHOICES, np.int32)
    count = legal_actions(deal, actions)
    return sorted(action_text(deal, int(action)) for action in actions[:count])


def true_deal(game):
    deal = deal_from(game.view(0))
    for seat in range(game.players):
        deal["hand"][seat] = [game.view(seat)["hand"].count(rank) for rank in ranks(deal["lemons"])]
    return deal


def test_the_kernels_follow_the_rules_move_for_move():
    lemonade = 0
    for seed in range(150):
        deal = None
        for game, action in random_moments(seed):
            deal = true_deal(game) if deal is None else deal
            assert (deal["to_act"], legal(deal)) == (game.to_act, sorted(game.legal_actions()))
            play(deal, action_number(deal, action))
        done, seats = game.view(None)["previous"], range(game.players)
        assert deal["phase"] == OVER
        assert [score(deal, seat) for seat in seats] == done["scores"]
        lemonade += 2 * max(done["lemons"]) > game.players
        if deal["chips"]:
            chips = [float(Fraction(gain)) for gain in done["chips"]]
            assert [chips_won(deal, seat) for seat in seats] == pytest.approx(chips)
    assert lemonade > 3


def test_a_deal_made_from_a_view_agrees_with_it():
    for seed in range(12):
        for game, _ in random_moments(seed):
            view = game.view(game.to_act)
            deal = deal_from(view)
            assert legal(deal) == sorted(view["legal_actions"])
            scores = [score(deal, seat) for seat in range(game.players)]
            assert scores == view["deal"]["scores"]
            assert deal["hand"].min() >= 0
            if pots := view["deal"]["pots"]:
                assert (deal["big_pot"], deal["small_pot"]) == (pots["big"], pots["small"])


def test_no_bid_is_legal_above_the_points_in_the_pack():
    game = position({}, ",".join(f"bid {bid}" for bid in range(2, 41)))
    assert legal(deal_from(game.view(game.to_act))) == ["pass"]


def test_a_shuffle_deals_the_whole_pack_evenly():
    deal, aces = deal_from(position({}, players=6).view(0)), 0
    for _ in range(600):
        shuffle(deal)
        assert deal["hand"].sum(axis=0).tolist() == [6] * 8
        assert deal["hand"][:6].sum(axis=1).tolist() == [8] * 6
        aces += deal["hand"][:6, 0].astype(int)
    assert aces / 600 == pytest.approx([1] * 6, abs=0.12)
