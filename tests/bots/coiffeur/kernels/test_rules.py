import random
from collections import Counter

import numpy as np
from fixtures.games.coiffeur_positions import in_kernels, outcome_written, random_deal, set_up

from beiz.bots.coiffeur.kernels.bits import ALL_CARDS, any_card, scramble
from beiz.bots.coiffeur.kernels.rules import after, legal_cards, outcome_of, shuffle
from beiz.bots.coiffeur.kernels.terms import bits_of
from beiz.games.coiffeur.cards import INDEX, PACK


def follow_to_the_end(game, choose):
    terms, position, hands = in_kernels(game)
    while not game.deals_finished:
        legal = [action.split()[1] for action in game.legal_actions()]
        assert position.seat == game.to_act
        assert legal_cards(terms, position, hands[position.seat] & ~position.gone) == bits_of(legal)
        card = choose(legal)
        game.play(f"play {card}")
        position = after(terms, position, INDEX[card])
    assert outcome_of(terms, position) == outcome_written(game)
    return outcome_of(terms, position)


def test_kernels_agree_with_the_rules_on_random_deals():
    for seed in range(600):
        follow_to_the_end(random_deal(seed), random.Random(seed).choice)


def test_a_match_is_every_trick_and_misere_turns_it_round():
    hands = [" ".join(PACK[start : start + 9]) for start in range(0, 36, 9)]
    outcomes = {
        name: follow_to_the_end(set_up(hands, f"declare {name} {name}", preset="teams-12"), min)
        for name in ("acorns", "roses", "misere")
    }
    assert outcomes == {"acorns": 159, "roses": 0, "misere": 0}


def test_any_card_draws_each_card_about_equally():
    cards = ["A6", "AA", "R10", "S6", "S7", "BU", "BA"]
    drawn = Counter(PACK[any_card(bits_of(cards), scramble(key))] for key in range(7000))
    assert set(drawn) == set(cards)
    assert all(880 < times < 1120 for times in drawn.values())


def test_a_shuffle_deals_the_whole_pack_fairly():
    pack, hands, holders = 1 << np.arange(36), np.zeros(3, dtype=np.int64), Counter()
    for key in range(3000):
        shuffle(pack, hands, scramble(key))
        assert hands.sum() == ALL_CARDS
        assert list(np.bitwise_count(hands)) == [12, 12, 12]
        holders[int((hands & 1).argmax())] += 1
    assert all(900 < times < 1100 for times in holders.values())
