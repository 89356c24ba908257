"""Nearly equal positions, which can share entries of the transposition table.

A suit's *pattern* says who holds each of its remaining cards, from the top. Where all patterns
agree, the same tricks can be won, and results differ by no more than the cards' values do
(Kupferschmid and Helmert's quasi-symmetry, from Skat).
"""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import ONE_SUIT, Ints, at, compiled, inlined
from beiz.bots.coiffeur.kernels.rules import TRUMP_RANKS, UNDER, Terms, mode_of

# `suits` is three tables end to end, each by 512 x suit + the ranks that remain in it: their card
# points, their pattern, and their values from the top, a byte each.
POINTS, PATTERN, VALUES, SUITS_SIZE = 0, 2048, 4096, 6144
_RANKS = np.array([range(9), TRUMP_RANKS])
_EVERY_BYTE = 0x0101010101010101
_GUARDS = 64 * _EVERY_BYTE


@compiled
def describe_suits(terms: Terms, hands: Ints, left: int, suits: Ints) -> None:
    """Fill in the tables of `suits` for every subset of the cards `left`."""
    for suit in range(4):
        trump = suit == mode_of(terms, 0)
        remaining = whole = left >> 9 * suit & ONE_SUIT
        while True:
            points, pattern, values = 0, 1, 0
            for place in range(9):
                rank = at(_RANKS, 9 * trump + place)
                if remaining >> rank & 1:
                    card, pattern = 9 * suit + rank, 4 * pattern
                    for seat in range(terms.players):
                        pattern += seat * (at(hands, seat) >> card & 1)
                    points += at(terms.values, card)
                    values = values << 8 | at(terms.values, card)
            if trump:  # the Puur has rights of its own, and in TUO the ranks change their order
                steady = suit == mode_of(terms, terms.tricks - 1)
                pattern = 2 * pattern + (remaining >> UNDER & 1) if steady else remaining
            entry = 512 * suit + remaining
            suits[POINTS + entry], suits[PATTERN + entry] = points, pattern
            suits[VALUES + entry] = values
            if remaining == 0:
                break
            remaining = remaining - 1 & whole


@inlined
def _of_suit(suits: Ints, table: int, cards: int, suit: int) -> int:
    return at(suits, table + 512 * suit + (cards >> 9 * suit & ONE_SUIT))


@inlined
def points_of(suits: Ints, cards: int) -> int:
    total = 0
    for suit in range(4):
        total += _of_suit(suits, POINTS, cards, suit)
    return total


@inlined
def pattern_hash(suits: Ints, left: int) -> int:
    mixed = 0
    for suit in range(4):
        mixed = mixed << 13 ^ _of_suit(suits, PATTERN, left, suit)
    return mixed


@inlined
def same_patterns(suits: Ints, left: int, other: int) -> bool:
    """Whether two sets of remaining cards have the same pattern in every suit."""
    unlike = 0
    for suit in range(4):
        unlike |= _of_suit(suits, PATTERN, left, suit) ^ _of_suit(suits, PATTERN, other, suit)
    return unlike == 0


@inlined
def value_surplus(suits: Ints, left: int, other: int) -> int:
    """The points by which cards of `left` exceed the cards in the same places of `other`.

    Cards that count less are not set off against those that count more.
    """
    total = 0
    for suit in range(4):
        ours, theirs = _of_suit(suits, VALUES, left, suit), _of_suit(suits, VALUES, other, suit)
        differences = (ours | _GUARDS) - theirs
        kept = differences & _GUARDS  # a byte that went below zero has borrowed its guard
        total += differences & kept - (kept >> 6)
    return total * _EVERY_BYTE >> 56 & 255
