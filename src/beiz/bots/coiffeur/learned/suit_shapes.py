"""How a card stands in its suit, for the playout policy: tables built once, at import.

Only the cards still in play matter, and only whether each is in this hand or *out* in another.
A *shape* is such a pattern together with one card of the hand; there are 4,097.
"""

from itertools import product
from math import prod

import numpy as np

from beiz.bots.coiffeur.kernels.bits import ONE_SUIT, Ints, at, count, inlined
from beiz.bots.coiffeur.kernels.rules import (
    ABOVE,
    BOTTOM_UP,
    SUIT,
    TOP_DOWN,
    ranks_by_strength,
)

# How many values each count can take. A card's *neighbourhood*: the cards out above and below it,
# and the cards held above and below it. Its *holding*: the cards out above the best held and below
# the worst held, the number held, the number out in pairs, and whether it is top, middle or bottom.
_NEIGHBOURHOOD_SIZES, _HOLDING_SIZES = (4, 4, 3, 3), (4, 3, 4, 4, 3)
NEIGHBOURHOODS, HOLDINGS = prod(_NEIGHBOURHOOD_SIZES), prod(_HOLDING_SIZES)


def _describe(pattern: tuple[int, ...], place: int) -> tuple[int, int, int]:
    """A card's neighbourhood, holding and gap. `pattern` runs from the top, 1 for a card held."""
    above, beneath = pattern[:place], pattern[place + 1 :]
    gap, held_above, held_beneath = above.count(0), sum(above), sum(beneath)
    neighbours = (min(gap, 3), min(beneath.count(0), 3), min(held_above, 2), min(held_beneath, 2))
    holding = (
        min(pattern.index(1), 3),
        min(pattern[::-1].index(1), 2),
        min(sum(pattern), 4) - 1,
        min((pattern.count(0) + 1) // 2, 3),
        0 if not held_above else 1 if held_beneath else 2,
    )
    return (
        _mixed_radix(neighbours, _NEIGHBOURHOOD_SIZES),
        _mixed_radix(holding, _HOLDING_SIZES),
        min(gap, 2),
    )


def _mixed_radix(digits: tuple[int, ...], bases: tuple[int, ...]) -> int:
    number = 0
    for digit, base in zip(digits, bases, strict=True):
        number = number * base + digit
    return number


def _first_shapes(firsts: Ints, ranks: tuple[int, ...]) -> Ints:
    """For each suit written in base three (0 gone, 1 out, 2 held), the shape of its top card."""
    pattern = np.ones(3**9, dtype=np.int64)
    for rank in reversed(ranks):
        digit = np.arange(3**9) // 3**rank % 3
        pattern = np.where(digit > 0, 2 * pattern + digit - 1, pattern)
    return firsts[pattern - 1]


_PATTERNS = [pattern for size in range(10) for pattern in product((0, 1), repeat=size)]
_FIRSTS = np.cumsum([0] + [sum(pattern) for pattern in _PATTERNS])
_SUITS: list[int] = SUIT.tolist()
_ORDERS = [ranks_by_strength(mode, 0) for mode in (TOP_DOWN, BOTTOM_UP, 0)]

NEIGHBOURHOOD, HOLDING, GAP = np.array(
    [_describe(held, place) for held in _PATTERNS for place in range(len(held)) if held[place]],
    dtype=np.uint16,
).T.copy()
FIRST_SHAPE = np.concatenate([_first_shapes(_FIRSTS, ranks) for ranks in _ORDERS]).astype(np.uint16)
TERNARY = np.array([int(f"{cards:b}", 3) for cards in range(512)], dtype=np.uint16)
ORDER_START = np.array(
    [[3**9 * _ORDERS.index(ranks_by_strength(mode, suit)) for suit in _SUITS] for mode in range(6)],
    dtype=np.uint16,
)


@inlined
def shape_of(mode: int, card: int, hand: int, gone: int) -> int:
    """The number of the shape of `card` in `hand`."""
    start = 9 * at(SUIT, card)
    suit = at(TERNARY, ~gone >> start & ONE_SUIT) + at(TERNARY, hand >> start & ONE_SUIT)
    first = at(FIRST_SHAPE, at(ORDER_START, 36 * mode + card) + suit)
    return first + count(hand & at(ABOVE, 36 * mode + card))
