from collections import Counter

from fixtures.games.playing import coiffeur_hands, play

import beiz


def holders(hands, actions, card):
    game = beiz.new_game("coiffeur", first_dealer=2, hands=[coiffeur_hands(*hands)])
    view = play(game, "declare bells bells", *actions).view(0)
    samples = (beiz.sample(view, seed=seed).record()["deals"][0]["hands"] for seed in range(100))
    return Counter(seat for hands in samples for seat in range(3) if card in hands[seat])


def test_a_discard_on_trumps_denies_every_trump_but_the_puur():
    hands, actions = ("B6", "AA", "B7 B8 B9 B10 BU BO BK BA"), ("play B6", "play AA")
    assert set(holders(hands, actions, "B9")) == {2}
    assert set(holders(hands, actions, "BU")) == {1, 2}


def test_a_trump_is_no_proof_of_a_void():
    found = holders(("RK", "B6", "RA"), ("play RK", "play B6"), "RA")
    assert 30 < found[1] < 65  # 11 of the 23 unseen cards are that seat's
