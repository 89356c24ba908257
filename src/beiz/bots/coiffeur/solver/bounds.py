"""What can be seen at a glance with open hands: the solver's bounds and its order of moves."""

from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import ALL_CARDS, ONE_SUIT, Ints, at, count, lowest, pick, step
from beiz.bots.coiffeur.kernels.rules import (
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
def declarers_cards(terms: Terms, hands: Ints) -> int:
    ours = 0
    for seat in range(4):
        ours |= at(hands, pick(terms.side >> seat & 1 != 0, seat, terms.declarer))
    return ours


@step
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
            sure |= ours & _above_all(mode, mode, left & ~ours)
            sure |= left & ~ours & _above_all(mode, mode, ours)
    return least + points_of(suits, sure & ours), most - points_of(suits, sure & ~ours)


class Answers(NamedTuple):
    """What the seats that are yet to play can do about a trick."""

    foes: int  # the cards with which foes can fight for it
    friends: int  # the friends' cards that would beat all of those
    choices: int  # how many cards the foes have to choose from


@step
def answers(terms: Terms, position: Position, hands: Ints, led: int) -> Answers:
    mode, seat, foes, friends, choices = mode_of(terms, position.trick), position.seat, 0, 0, 0
    party = pick(terms.side >> seat & 1 != 0, terms.side, ~terms.side)
    trumps = at(TRUMPS, mode)
    for turn in range(1, 4):
        seat = next_seat(terms, seat)
        hand = pick(position.laid + turn < terms.players, at(hands, seat) & ~position.gone, 0)
        cards, friend = hand & (led | trumps), party >> seat & 1 != 0
        friends |= pick(friend, cards, 0)
        foes |= pick(friend, 0, cards)
        choices += pick(friend, 0, count(pick(hand & led != 0, cards, hand)))
    suit = pick(foes & trumps != 0, mode, at(SUIT, lowest(led)))
    friends &= _above_all(mode, suit, foes) | pick(suit == mode, 0, trumps)
    return Answers(foes, friends, choices)


@step
def promise(
    terms: Terms, position: Position, hand: int, card: int, others: int, later: Answers
) -> int:
    """How good a card looks against a party that holds `others`.

    The numbers were tuned by SPSA for the fewest nodes, on five cards a hand with trumps.
    """
    mode, takes = mode_of(terms, position.trick), position.beaters >> card & 1 != 0
    beaters = pick(takes, at(BEATERS, 36 * mode + card), position.beaters)
    ahead = takes | (terms.side >> position.winner & 1 == terms.side >> position.seat & 1)
    safe = ahead & (later.foes & beaters == 0)
    holds = safe | (later.friends & beaters != 0)
    value, above = at(terms.values, card), at(ABOVE, 36 * mode + card)
    trump, length = at(TRUMPS, mode) >> card & 1, count(hand & at(SUIT_CARDS, card))
    boss = above & others == 0
    if terms.misere:
        return pick(holds, -4 * value, 160 + 4 * value) - 4 * count(above)
    if position.laid == 0:
        won = 60 + 5 * value + 45 * trump + 40 * safe
        lost = 40 - 15 * value + 19 * length - 130 * boss - 5 * count(above)
        ruffs = later.foes & at(TRUMPS, mode) != 0
        wasted = pick(trump != 0, 230 * (not ruffs), 100 * (boss & ruffs))
        return pick(holds, won, lost) - wasted - 38 * later.choices
    won = 380 + 14 * value - 20 * length - 225 * boss + 50 * takes + 180 * safe
    lost = -31 * value - 7 * length - 50 * boss - 85 * takes
    return pick(holds, won - trump * (270 + 7 * value), lost - 410 * trump)
