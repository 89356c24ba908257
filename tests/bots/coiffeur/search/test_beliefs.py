from collections import Counter

import numpy as np
import pytest
from fixtures.games.coiffeur_positions import in_kernels, random_deal, set_up

from beiz.bots.coiffeur.kernels.bits import ALL_CARDS
from beiz.bots.coiffeur.network.weights import net_of
from beiz.bots.coiffeur.search.beliefs import Beliefs
from beiz.bots.coiffeur.search.hidden_cards import knowledge_of
from beiz.bots.coiffeur.search.opponent_model import opponent_model_of
from beiz.bots.coiffeur.search.proposal import Proposal
from beiz.bots.coiffeur.slate_value.outlook import outlook_of
from beiz.games.coiffeur.cards import INDEX, PACK
from beiz.games.records import load


def worlds_of(game, number=2000, *, weighted=True, by_net=False):
    view = game.view(game.to_act)
    opponents = (
        opponent_model_of(outlook_of(view, game.rules), view["deal"]["dealer"])
        if weighted
        else None
    )
    net = net_of(game.rules, view["deal"]["contract"]) if by_net else None
    return Beliefs(view, game.rules, opponents).worlds(number, np.random.RandomState(0), net)


def chance(worlds, seat, *cards):
    """How often `seat` was dealt any of these cards."""
    return (worlds[:, seat] & sum(1 << INDEX[card] for card in cards) != 0).mean()


def test_every_world_replays_to_the_same_view():
    for seed in range(60):
        game = random_deal(seed, cards_left=2 + seed % 30)
        for world in worlds_of(game, 3):
            assert world.sum() == ALL_CARDS
            record = game.record()
            record["deals"][0]["hands"] = [
                [card for card in PACK if hand >> INDEX[card] & 1] for hand in world
            ]
            assert load(record).view(game.to_act) == game.view(game.to_act)


def test_the_true_deal_is_never_ruled_out():
    for seed in range(200):
        game = random_deal(seed, cards_left=2 + seed % 30)
        knowledge, hands = knowledge_of(game.view(game.to_act), game.rules), in_kernels(game)[2]
        for card, holders in zip(knowledge.unseen, knowledge.holders, strict=True):
            assert holders >> 8 * (hands >> card & 1).argmax() & 255


@pytest.mark.parametrize("adapted", [False, True])
def test_the_weights_make_all_possible_deals_equally_likely(adapted):
    for seed in (0, 1, 4, 5, 12):
        game = random_deal(seed, cards_left=8)
        proposal, totals = Proposal(knowledge_of(game.view(game.to_act), game.rules)), Counter()
        if adapted:
            worlds, weights = proposal.deal(500, 2)
            proposal.adapt(worlds, weights * (1 + 2 * (worlds == worlds[0]).all(axis=1)))
        worlds, weights = proposal.deal(20_000, 1)
        for world, weight in zip(worlds.tolist(), weights, strict=True):
            totals[tuple(world)] += weight
        assert max(totals.values()) < 1.6 * min(totals.values())


def test_an_adapted_proposal_deals_a_card_where_it_is_likely():
    game = set_up(["B6", "S6 S7 S8 S9 R7 R8 A6 A7 B7", "", ""], "declare bells bells, B6")
    proposal = Proposal(knowledge_of(game.view(1), game.rules))
    worlds, weights = proposal.deal(2000, 1)
    assert chance(worlds, 0, "BU") < 0.36
    proposal.adapt(worlds, weights * np.where(worlds[:, 0] >> INDEX["BU"] & 1, 20, 1))
    worlds, weights = proposal.deal(4000, 2)
    assert chance(worlds, 0, "BU") > 0.75
    assert np.average(worlds[:, 0] >> INDEX["BU"] & 1, weights=weights) == pytest.approx(
        8 / 26, abs=0.04
    )


@pytest.mark.parametrize("by_net", [False, True])
def test_a_partners_first_discard_speaks_against_that_ace_but_does_not_rule_it_out(by_net):
    hands = ["RA RK RO R7 S6 S7 A6 A7 B6", "R6 R8", "S9 S10 SU A8 A9 A10 B7 B8 B9", "R9 R10"]
    game = set_up(hands, "declare obenabe obenabe, RA R6 S9 R9")
    worlds = worlds_of(game, by_net=by_net)
    assert 0.02 < chance(worlds, 2, "SA") < chance(worlds, 2, "AA") - 0.1


def test_trumping_proves_no_void_but_a_discard_does():
    game = set_up(
        ["RA", "B6 R6", "S6 S7 S8 S9 A6 A7 A8 A9 B7", ""], "declare bells bells, RA B6 S6"
    )
    worlds, roses = worlds_of(game), [card for card in PACK if card[0] == "R"]
    assert chance(worlds, 1, *roses) > 0.1
    assert chance(worlds, 2, *roses) == 0


def test_the_puur_may_have_been_held_back():
    game = set_up(["B6 B9 BA", "BU S6 S7 S8 S9 A6 A7 A8 A9", "", ""], "declare bells bells, B6 S6")
    worlds = worlds_of(game, weighted=False)
    assert chance(worlds, 1, "BU") > 0.1
    assert chance(worlds, 1, "B9", "BA") == 0


def test_a_joker_declarer_probably_holds_the_puur():
    game = set_up(["BU B9", "B6 S6 S7 S8 R7 R8 A6 A7 A8", "", ""], "declare joker2 bells, B9")
    assert chance(worlds_of(game, weighted=False), 0, "BU") < 0.36
    assert chance(worlds_of(game), 0, "BU") > 0.7


def test_a_seat_that_passed_holds_fewer_aces_and_sixes():
    game = set_up(["", "A8 A10 R8 RO S10 S8 BO B8 R10", "", ""], "pass")
    worlds, ends = worlds_of(game, 20_000), [suit + rank for suit in "ARSB" for rank in "A6"]
    held = [sum(chance(worlds, seat, card) for card in ends) for seat in (0, 2)]
    assert held[0] < held[1] - 0.2


def test_a_seat_that_gives_a_banner_to_an_opponents_ace_has_nothing_cheaper():
    game = set_up(
        ["RA", "R10", "RK S6 S7 S8 A6 A7 A8 B6 B7", ""], "declare obenabe obenabe, RA R10"
    )
    assert chance(worlds_of(game, weighted=False), 1, "R6", "R7", "R9") > 0.6
    assert chance(worlds_of(game), 1, "R6", "R7", "R9") < 0.3
