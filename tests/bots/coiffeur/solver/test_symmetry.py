import numpy as np
from fixtures.games.coiffeur_positions import in_kernels, set_up

from beiz.bots.coiffeur.kernels.bits import ALL_CARDS
from beiz.bots.coiffeur.kernels.terms import bits_of
from beiz.bots.coiffeur.solver.symmetry import (
    SUITS_SIZE,
    describe_suits,
    same_patterns,
    value_surplus,
)

HANDS = ["RA RO BU B9 B8", "RK R10 BA B7", "", ""]


def suits_of(declaration):
    terms, _, hands = in_kernels(set_up(HANDS, f"declare {declaration}", preset="teams-12"))
    suits = np.zeros(SUITS_SIZE, dtype=np.int64)
    describe_suits(terms, hands, ALL_CARDS, suits)
    return suits


def alike(suits, left, other):
    return same_patterns(suits, bits_of(left.split()), bits_of(other.split()))


def test_patterns_agree_if_the_same_seats_hold_them_in_the_same_order():
    suits = suits_of("bells bells")
    assert alike(suits, "RA RK", "RO R10")
    assert not alike(suits, "RA RK", "RO RK")
    assert alike(suits, "B9 BA", "B8 B7")


def test_no_trump_stands_for_the_puur_and_in_tuo_none_for_another():
    assert not alike(suits_of("bells bells"), "BU BA", "B9 BA")
    assert not alike(suits_of("tuo tuo-bells"), "B9 BA", "B8 B7")


def test_a_dearer_card_is_not_set_off_against_a_cheaper_one():
    suits, high, low = suits_of("bells bells"), bits_of(["RA", "RK"]), bits_of(["RO", "R10"])
    assert (value_surplus(suits, high, low), value_surplus(suits, low, high)) == (11 - 3, 10 - 4)
