"""What can be seen at a glance with open hands: the solver's bounds and its order of moves."""

import numpy as np

from beiz.bots.coiffeur.bits import ALL_CARDS, ONE_SUIT, Ints, at, count, lowest, pick, step
from beiz.bots.coiffeur.kernels import (
    ABOVE,
    BEATERS,
    DECLARERS,
    DEFENDERS,
    LAST_TRICK,
    SUIT,
    SUIT_CARDS,
    TOP_DOWN,
    TRUMPS,
    Position,
    Terms,
    mode_of,
    next_seat,
)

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


def points_table(terms: Terms) -> Ints:
    """By suit and holding, its card points."""
    return np.ascontiguousarray(terms.values.reshape(4, 9) @ _HOLDINGS.T)


@step
def _points_of(points: Ints, cards: int) -> int:
    total = 0
    for suit in range(4):
        total += at(points, 512 * suit + (cards >> 9 * suit & ONE_SUIT))
    return total


@step
def _above_all(mode: int, suit: int, cards: int) -> int:
    """The cards of `suit` that are above all of its `cards`."""
    order = pick(suit == mode, mode, max(mode, TOP_DOWN))
    return at(ABOVE_ALL, 512 * order + (cards >> 9 * suit & ONE_SUIT)) << 9 * suit


@step
def are_twins(terms: Terms, position: Position, hand: int, card: int, other: int) -> bool:
    """Whether two cards of a hand are as good as each other for the rest of the deal."""
    now, last = 36 * mode_of(terms, position.trick), 36 * mode_of(terms, terms.tricks - 1)
    between = at(ABOVE, now + card) ^ at(ABOVE, now + other)
    between |= at(ABOVE, last + card) ^ at(ABOVE, last + other)
    return (
        (at(SUIT, card) == at(SUIT, other))
        & (at(terms.values, card) == at(terms.values, other))
        & (between & ~(position.gone | hand) == 0)
        & (position.beaters >> card & 1 == position.beaters >> other & 1)
    )


@step
def _cashable(terms: Terms, position: Position, hands: Ints, mode: int) -> int:
    """The cards with which the leader can take trick after trick, drawing trumps first."""
    hand, trumps = at(hands, position.seat) & ~position.gone, at(TRUMPS, mode)
    others, bosses, longest = ALL_CARDS & ~(position.gone | hand), 0, 0
    for suit in range(4):
        bosses |= hand & _above_all(mode, suit, others)
    for seat in range(4):  # a fixed length, or the compiler prepares for thousands
        longest = max(longest, count(at(hands, min(seat, terms.players - 1)) & others & trumps))
    return pick(count(bosses & trumps) >= longest, bosses | hand & trumps, 0)


@step
def quick_bounds(terms: Terms, position: Position, hands: Ints, points: Ints) -> tuple[int, int]:
    """The least and the most that the declarer's side has still to take, before a lead."""
    left, ours, sure = ALL_CARDS & ~position.gone, 0, 0
    for seat in range(4):
        ours |= at(hands, pick(terms.side >> seat & 1 != 0, seat, terms.declarer)) & left
    least = position.takers & DECLARERS
    most = _points_of(points, left) + LAST_TRICK + 1 + (position.takers & DEFENDERS == 0)

    mode, plan = mode_of(terms, position.trick), terms.plan >> 4 * position.trick
    steady = plan >> 4 == plan & (1 << 4 * (terms.tricks - position.trick - 1)) - 1
    if steady and not terms.misere:
        sure = _cashable(terms, position, hands, mode)
        if count(sure) == terms.tricks - position.trick:
            return (most, most) if terms.side >> position.seat & 1 else (least, least)
        if mode < TOP_DOWN:  # a trump above all of the other party's stays with its own party
            sure |= ours & _above_all(mode, mode, left & ~ours)
            sure |= left & ~ours & _above_all(mode, mode, ours)
    return least + _points_of(points, sure & ours), most - _points_of(points, sure & ~ours)


@step
def answers(terms: Terms, position: Position, hands: Ints, led: int) -> tuple[int, int]:
    """The cards with which later foes can fight for the trick, and later friends' best ones."""
    mode, seat, foes, friends = mode_of(terms, position.trick), position.seat, 0, 0
    party = pick(terms.side >> seat & 1 != 0, terms.side, ~terms.side)
    trumps = at(TRUMPS, mode)
    for _ in range(terms.players - 1 - position.laid):
        seat = next_seat(terms, seat)
        cards = at(hands, seat) & ~position.gone & (led | trumps)
        friends |= pick(party >> seat & 1 != 0, cards, 0)
        foes |= pick(party >> seat & 1 != 0, 0, cards)
    suit = pick(foes & trumps != 0, mode, at(SUIT, lowest(led)))
    return foes, friends & (_above_all(mode, suit, foes) | pick(suit == mode, 0, trumps))


@step
def promise(terms: Terms, position: Position, hand: int, card: int, foes: int, friends: int) -> int:
    """How good a card looks. The numbers were tuned for the fewest nodes."""
    mode, takes = mode_of(terms, position.trick), position.beaters >> card & 1 != 0
    beaters = pick(takes, at(BEATERS, 36 * mode + card), position.beaters)
    ahead = takes | (terms.side >> position.winner & 1 == terms.side >> position.seat & 1)
    holds = ahead & (foes & beaters == 0) | (friends & beaters != 0)
    value, height = at(terms.values, card), 8 - count(at(ABOVE, 36 * mode + card))
    trump, length = at(TRUMPS, mode) >> card & 1, count(hand & at(SUIT_CARDS, card))
    if terms.misere:
        return pick(holds, -4 * value, 160 + 4 * value) + 4 * height
    if position.laid == 0:
        replies = pick(foes & at(SUIT_CARDS, card) != 0, count(foes), count(hand))
        return 2 * value + pick(holds, 70 - 8 * length, 40 * trump + 8 * length) - 16 * replies
    won, lost = 200 + 4 * value - 100 * trump - 8 * length, -8 * value - 60 * trump
    return pick(holds, won, lost) - 4 * height
