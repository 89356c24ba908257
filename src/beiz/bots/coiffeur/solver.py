"""The exact result of a deal with open hands, the declarer's side against all the others.

A null-window alpha-beta search. It counts what the declarer's side *takes*, on the scale of
outcomes; in Misère that side wants little of it.
"""

from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.bits import ALL_CARDS, Ints, at, count, loop, lowest, pick, step
from beiz.bots.coiffeur.kernels import (
    ABOVE,
    BEATERS,
    DECLARERS,
    DEFENDERS,
    LAST_TRICK,
    MATCH,
    SUIT,
    SUIT_CARDS,
    TRUMPS,
    Position,
    Terms,
    after,
    legal_cards,
    mode_of,
    next_seat,
)

NO_CARD = 63


class Notes(NamedTuple):
    """A solver's working memory, good for one set of hands at a time."""

    # The transposition table: 40 bits of key, then a byte each for the least and the most that
    # is still to be taken, and the best lead. Its length is a power of two.
    table: Ints
    moves: Ints  # twelve places for each card of the deal
    killers: Ints  # for each card of the deal, the last card that cut the search off there


def notes_for(cards_left: int) -> Notes:
    """Memory that suits a position of this size: clearing a large table would cost most."""
    table = np.zeros(1 << min(max(cards_left * 5 // 8 - 2, 4), 20), dtype=np.int64)
    return Notes(table, np.zeros(36 * 12, dtype=np.int64), np.zeros(36, dtype=np.int64))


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
def _points_of(terms: Terms, cards: int) -> int:
    points = 0
    while cards:
        points += at(terms.values, lowest(cards))
        cards &= cards - 1
    return points


@step
def _sure_points(terms: Terms, position: Position, ours: int, theirs: int) -> int:
    """A trump above all of the other party's goes to its own party, whenever it is played."""
    mode = mode_of(terms, position.trick)
    sure = pick(mode == mode_of(terms, terms.tricks - 1), ours & at(TRUMPS, mode), 0)
    theirs &= at(TRUMPS, mode)
    while theirs and sure:
        sure &= at(ABOVE, 36 * mode + lowest(theirs))
        theirs &= theirs - 1
    return _points_of(terms, sure)


@step
def _promise(terms: Terms, position: Position, hands: Ints, card: int) -> int:
    """How good a card looks: will its party hold the trick, and at what cost?"""
    mode, seat = mode_of(terms, position.trick), position.seat
    takes = position.beaters >> card & 1 != 0
    party = pick(terms.side >> seat & 1 != 0, terms.side, ~terms.side)
    holds = party >> pick(takes, seat, position.winner) & 1 != 0
    beaters = pick(takes, at(BEATERS, 36 * mode + card), position.beaters)
    led, trumps = pick(position.laid == 0, at(SUIT_CARDS, card), position.led), at(TRUMPS, mode)
    replies = 0
    for _ in range(terms.players - 1 - position.laid):
        seat = next_seat(terms, seat)
        hand, friend = at(hands, seat) & ~position.gone, party >> seat & 1 != 0
        replies += pick(friend, 0, count(pick(hand & led != 0, hand & (led | trumps), hand)))
        better = hand & beaters
        if better and friend != holds:
            holds = friend
            better = pick(better & led != 0, better & led, better)
            while better:
                beaters &= at(BEATERS, 36 * mode + lowest(better))
                better &= better - 1
    value, height = at(terms.values, card), 8 - count(at(ABOVE, 36 * mode + card))
    trump = trumps >> card & 1
    if terms.misere:
        return pick(holds, -value, 40 + value) + height
    if position.laid == 0:
        return pick(holds, 30 + value // 2, -value) - 4 * replies
    return pick(holds, 50 + pick(trump != 0, 0, 2 * value), -2 * value) - height - 15 * trump


@step
def _order_moves(terms: Terms, position: Position, hands: Ints, notes: Notes, first: int) -> int:
    """Write the distinct legal cards into `notes.moves`, best first, and count them."""
    hand, depth = at(hands, position.seat) & ~position.gone, count(position.gone)
    legal = legal_cards(terms, position, hand)
    if legal & legal - 1 == 0:
        notes.moves[12 * depth] = lowest(legal)
        return 1
    moves, blank = 0, NO_CARD
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        if at(terms.values, card) == 0:
            twin = blank != NO_CARD and are_twins(terms, position, hand, card, blank)
            blank = card
            if twin:
                continue
        promise = _promise(terms, position, hands, card) + 200 * (card == first)
        promise += 20 * (position.laid == 0) * (card == at(notes.killers, depth))
        entry, place = 64 * promise + card, 12 * depth + moves
        while place > 12 * depth and at(notes.moves, place - 1) < entry:
            notes.moves[place] = at(notes.moves, place - 1)
            place -= 1
        notes.moves[place] = entry
        moves += 1
    return moves


@step
def _last_trick(terms: Terms, position: Position, hands: Ints) -> int:
    while position.trick < terms.tricks:
        position = after(terms, position, lowest(at(hands, position.seat) & ~position.gone))
    return position.points + (position.takers != DEFENDERS) + (position.takers == DECLARERS)


@step
def _quick_bounds(terms: Terms, position: Position, hands: Ints) -> tuple[int, int]:
    """The least and the most that is still to be taken, before a lead."""
    left, ours = ALL_CARDS & ~position.gone, 0
    for seat in range(terms.players):
        ours |= pick(terms.side >> seat & 1 != 0, at(hands, seat) & left, 0)
    least = _sure_points(terms, position, ours, left & ~ours) + (position.takers & DECLARERS)
    most = _points_of(terms, left) + LAST_TRICK + 1 + (position.takers & DEFENDERS == 0)
    return least, most - _sure_points(terms, position, left & ~ours, ours)


@loop
def _bound(terms: Terms, position: Position, hands: Ints, notes: Notes, target: int) -> int:
    """A bound on what is taken in all: from below if it reaches `target`, else from above."""
    # 1. The last trick plays itself.
    if position.trick >= terms.tricks - 1:
        return _last_trick(terms, position, hands)

    # 2. Between tricks, what is known may settle it.
    key = position.gone | position.seat << 36 | position.takers << 38
    slot = (key * 0x5BD1E9 >> 20 ^ key * 0x3779B1 >> 38) & len(notes.table) - 1
    least, most, best_card = 0, MATCH, NO_CARD
    if position.laid == 0:
        entry = at(notes.table, slot)
        if entry != 0 and entry >> 24 & (1 << 40) - 1 == key:
            least, most, best_card = entry >> 16 & 255, entry >> 8 & 255, entry & 63
        else:
            least, most = _quick_bounds(terms, position, hands)
        if position.points + least >= target:
            return position.points + least
        if position.points + most < target:
            return position.points + most

    # 3. Try the cards, until one gives the player what it wants.
    wants_more, depth = terms.side >> position.seat & 1 != terms.misere, count(position.gone)
    best = pick(wants_more, -1, MATCH + 1)
    for move in range(_order_moves(terms, position, hands, notes, best_card)):
        card = at(notes.moves, 12 * depth + move) & 63
        taken = _bound(terms, after(terms, position, card), hands, notes, target)
        best = pick(wants_more, max(best, taken), min(best, taken))
        if (taken >= target) == wants_more:
            best_card = notes.killers[depth] = card
            break

    # 4. Remember it.
    if position.laid == 0:
        least = pick(best >= target, best - position.points, least)
        most = pick(best >= target, most, best - position.points)
        notes.table[slot] = key << 24 | least << 16 | most << 8 | best_card
    return best


@step
def forget(notes: Notes) -> None:
    """Make the notes ready for other hands."""
    for slot in range(len(notes.table)):
        notes.table[slot] = 0


@loop
def solve(terms: Terms, position: Position, hands: Ints, notes: Notes) -> int:
    """The outcome if everybody sees all cards and plays perfectly."""
    least, most = position.points, MATCH
    if position.laid == 0:
        least, most = _quick_bounds(terms, position, hands)
        least, most = position.points + least, position.points + most
    if position.trick == terms.tricks:
        least = most = _last_trick(terms, position, hands)
    while least < most:
        target = (least + most + 1) // 2
        taken = _bound(terms, position, hands, notes, target)
        least, most = pick(taken >= target, taken, least), pick(taken >= target, most, taken)
    return pick(terms.misere != 0, MATCH - least, least)
