import numpy as np
import pytest
from fixtures.games.coiffeur_positions import in_kernels, random_deal

from beiz.bots.coiffeur.kernels.bits import scramble
from beiz.bots.coiffeur.kernels.history import no_history, noting
from beiz.bots.coiffeur.kernels.rules import after, opening, outcome_of, shuffle
from beiz.bots.coiffeur.kernels.terms import bits_of, terms_of
from beiz.bots.coiffeur.learned.playout_policy import draw_card
from beiz.bots.coiffeur.network.model import value_cards
from beiz.bots.coiffeur.network.play import natural_cards, net_card
from beiz.bots.coiffeur.network.vectors import WIDTH, packed
from beiz.bots.coiffeur.network.weights import net_of
from beiz.bots.coiffeur.search.playouts import start_of
from beiz.games.coiffeur.cards import PACK
from beiz.games.coiffeur.options import read_rules


def test_the_net_plays_a_legal_card_in_every_contract_and_seating():
    for seed in range(180):
        game = random_deal(seed, cards_left=1 + seed % 35)
        view = game.view(game.to_act)
        terms, position, history = start_of(view, game.rules)
        net, hand = net_of(game.rules, view["deal"]["contract"]), bits_of(view["hand"])
        card = net_card(terms, net, position, history, hand, seed)
        assert f"play {PACK[card]}" in view["legal_actions"]


def test_without_trumps_the_net_favours_no_suit():
    def turned(cards):
        return cards >> 9 | (cards & 511) << 27

    game = random_deal(2, contracts=["obenabe"])
    (terms, position, hands), net = in_kernels(game), net_of(game.rules, "obenabe")
    values = []
    for hand in (hands[position.seat], turned(hands[position.seat])):
        value_cards(terms, net, position, no_history(), hand, hand)
        values.append(sorted(net.values[hand >> np.arange(36) & 1 == 1]))
    assert values[0] == pytest.approx(values[1], abs=1e-3)
    assert np.ptp(values[0]) > 1
    assert natural_cards(terms, position, hand) & ~hand == 0


def test_the_shipped_net_takes_more_points_than_the_tables():
    rules, pack, hands = read_rules(4, {}), 1 << np.arange(36), np.zeros(4, dtype=np.int64)
    terms, net, ahead = terms_of(rules, "obenabe", 0), net_of(rules, "obenabe"), []
    for deal in range(300):
        shuffle(pack, hands, key := scramble(deal))
        for side, sign in enumerate((1, -1)):
            position, history = opening(terms), no_history()
            for _ in PACK:
                hand = hands[position.seat] & ~position.gone
                if position.seat % 2 == side:
                    card = net_card(terms, net, position, history, hand, key)
                else:
                    card = draw_card(terms, net.policy, position, hand, key)
                history = noting(terms, position, history, card)
                position = after(terms, position, card)
            ahead.append(sign * outcome_of(terms, position))
    assert np.mean(ahead) > 1


def test_packing_keeps_two_digits_of_every_weight():
    weights = np.random.RandomState(0).normal(size=(50, WIDTH)).astype(np.float32)
    words = packed(weights)
    unpacked = np.hstack([(words << 16).view(np.float32), words.view(np.float32)])
    assert unpacked == pytest.approx(weights, rel=0.005)
