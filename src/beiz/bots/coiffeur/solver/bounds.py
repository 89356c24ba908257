"""Quick bounds on the result with open hands, which let the solver skip a search."""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import ALL_CARDS, ONE_SUIT, Ints, at, count, inlined, pick
from beiz.bots.coiffeur.kernels.rules import (
    ABOVE,
    DECLARERS,
    DEFENDERS,
    LAST_TRICK,
    TOP_DOWN,
    TRUMPS,
    Position,
    Terms,
    mode_of,
)
from beiz.bots.coiffeur.solver.symmetry import points_of

_HOLDINGS = np.arange(512)[:, None] >> np.arange(9) & 1
# By 512 x mode + holding, the ranks above all of the holding: for the trump suit (any mode
# below 4), top-down and bottom-up.
ABOVE_ALL = np.array(
    [
        np.bitwise_and.reduce(np.where(_HOLDINGS, ABOVE[mode, :9], ONE_SUIT), axis=1)
        for mode in (0, 0, 0, 0, 4, 5)
    ],
    dtype=np.uint16,
)


@inlined
def above_all(mode: int, suit: int, cards: int) -> int:
    """The cards of `suit` that are above all of its `cards`."""
    order = pick(suit == mode, mode, max(mode, TOP_DOWN))
    return at(ABOVE_ALL, 512 * order + (cards >> 9 * suit & ONE_SUIT)) << 9 * suit


@inlined
def _cashable(terms: Terms, position: Position, hands: Ints, mode: int) -> int:
    """The cards with which the leader can take trick after trick, drawing trumps first."""
    hand, trumps = at(hands, position.seat) & ~position.gone, at(TRUMPS, mode)
    others, bosses, longest = ALL_CARDS & ~(position.gone | hand), 0, 0
    for suit in range(4):
        bosses |= hand & above_all(mode, suit, others)
    for seat in range(4):  # a fixed count, or the compiler vectorises for a long loop
        longest = max(longest, count(at(hands, min(seat, terms.players - 1)) & others & trumps))
    return pick(count(bosses & trumps) >= longest, bosses | hand & trumps, 0)


@inlined
def declarers_cards(terms: Terms, hands: Ints) -> int:
    """All the cards that the declarer's side was dealt."""
    ours = 0
    for seat in range(4):
        ours |= at(hands, pick(terms.side >> seat & 1 != 0, seat, terms.declarer))
    return ours


@inlined
def quick_bounds(terms: Terms, position: Position, hands: Ints, suits: Ints) -> tuple[int, int]:
    """The least and the most that the declarer's side has still to take, before a lead."""
    left, sure = ALL_CARDS & ~position.gone, 0
    ours = declarers_cards(terms, hands) & left
    least = position.takers & DECLARERS
    most = points_of(suits, left) + LAST_TRICK + 1 + (position.takers & DEFENDERS == 0)

    mode, plan = mode_of(terms, position.trick), terms.plan >> 4 * position.trick
    steady = plan >> 4 == plan & (1 << 4 * (terms.tricks - position.trick - 1)) - 1
    if steady and not terms.misere:
        sure = _cashable(terms, position, hands, mode)
        if count(sure) == terms.tricks - position.trick:
            return (most, most) if terms.side >> position.seat & 1 else (least, least)
        if mode < TOP_DOWN:  # a trump above all of the other party's stays with its own party
            sure |= ours & above_all(mode, mode, left & ~ours)
            sure |= left & ~ours & above_all(mode, mode, ours)
    return least + points_of(suits, sure & ours), most - points_of(suits, sure & ~ours)
