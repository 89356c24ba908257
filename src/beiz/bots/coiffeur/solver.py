"""The exact result of a deal with open hands, the declarer's side against all the others.

A null-window alpha-beta search. It counts what the declarer's side *takes*, on the scale of
outcomes; in Misère that side wants little of it.
"""

from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.bits import Ints, at, count, loop, lowest, pick, step
from beiz.bots.coiffeur.kernels import (
    DECLARERS,
    DEFENDERS,
    MATCH,
    SUIT_CARDS,
    Position,
    Terms,
    after,
    legal_cards,
)
from beiz.bots.coiffeur.open_hands import answers, are_twins, points_table, promise, quick_bounds

NO_CARD = 63
KILLER = 15  # the place, after a depth's moves, of the last card that cut the search off there


class Notes(NamedTuple):
    """A solver's working memory, good for one set of hands at a time."""

    # The transposition table: 40 bits of key, then a byte each for the least and the most that
    # is still to be taken, and the best lead. Its length is a power of two.
    table: Ints
    moves: Ints  # 16 places for each card of the deal
    points: Ints


def notes_for(terms: Terms, cards_left: int) -> Notes:
    """Memory that suits a position of this size: clearing a large table would cost most."""
    table = np.zeros(1 << min(max(cards_left * 3 // 4 - 5, 4), 20), dtype=np.int64)
    return Notes(table, np.zeros(36 * 16, dtype=np.int64), points_table(terms))


@step
def forget(notes: Notes) -> None:
    """Make the notes ready for other hands."""
    for slot in range(len(notes.table)):
        notes.table[slot] = 0


@step
def _key_and_slot(position: Position, notes: Notes) -> tuple[int, int]:
    key = position.gone | position.seat << 36 | position.takers << 38
    return key, (key * 0x5BD1E9 >> 20 ^ key * 0x3779B1 >> 38) & len(notes.table) - 1


@step
def _known(terms: Terms, position: Position, hands: Ints, notes: Notes) -> tuple[int, int, int]:
    """Before a lead: the least and the most that is taken in all, and the best lead so far."""
    if position.trick >= terms.tricks - 1:
        while position.trick < terms.tricks:
            position = after(terms, position, lowest(at(hands, position.seat) & ~position.gone))
        taken = position.points + (position.takers != DEFENDERS) + (position.takers == DECLARERS)
        return taken, taken, NO_CARD
    key, slot = _key_and_slot(position, notes)
    entry = at(notes.table, slot)
    if entry != 0 and entry >> 24 & (1 << 40) - 1 == key:
        least, most, lead = entry >> 16 & 255, entry >> 8 & 255, entry & 63
    else:
        (least, most), lead = quick_bounds(terms, position, hands, notes.points), NO_CARD
    return position.points + least, position.points + most, lead


@step
def _take_best(moves: Ints, first: int, end: int) -> int:
    """Remove the most promising entry from `moves[first:end]`, and return its card."""
    best = at(moves, first)
    for place in range(first + 1, end):
        entry = at(moves, place)
        moves[np.uint64(place - 1)] = min(best, entry)
        best = max(best, entry)
    return best & 63


@loop
def _bound(terms: Terms, position: Position, hands: Ints, notes: Notes, target: int) -> int:
    """A bound on what is taken in all: from below if it reaches `target`, else from above."""
    # 1. A card that is forced, and does not end the trick, needs no thought.
    while True:
        hand = at(hands, position.seat) & ~position.gone
        legal = legal_cards(terms, position, hand)
        if legal & legal - 1 or position.laid == terms.players - 1:
            break
        position = after(terms, position, lowest(legal))
    wants_more = terms.side >> position.seat & 1 != terms.misere
    best, least, most, lead = pick(wants_more, -1, MATCH + 1), 0, MATCH, NO_CARD
    foes = friends = 0
    if position.laid == 0:
        least, most, lead = _known(terms, position, hands, notes)
    else:
        foes, friends = answers(terms, position, hands, position.led)

    # 2. List the cards, one of each pair of twins. Where a card ends the trick, what is known
    #    of the next position may settle it, and spare the search of all the others.
    first = end = 16 * count(position.gone)
    blank = NO_CARD
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        if at(terms.values, card) == 0:
            previous, blank = blank, card
            if previous != NO_CARD and are_twins(terms, position, hand, card, previous):
                continue
        if position.laid == terms.players - 1:
            low, high, _ = _known(terms, after(terms, position, card), hands, notes)
            if low >= target or high < target:
                taken = pick(low >= target, low, high)
                if (taken >= target) == wants_more:
                    return taken
                best = pick(wants_more, max(best, taken), min(best, taken))
                continue
        elif position.laid == 0:
            foes, friends = answers(terms, position, hands, at(SUIT_CARDS, card))
        looks = promise(terms, position, hand, card, foes, friends) + 2000 * (card == lead)
        looks += pick(position.laid == 0, 120, 20) * (card == at(notes.moves, first + KILLER))
        notes.moves[np.uint64(end)] = 64 * looks + card
        end += 1

    # 3. Try them, until one gives the player what it wants.
    for last in range(end, first, -1):
        card = _take_best(notes.moves, first, last)
        taken = _bound(terms, after(terms, position, card), hands, notes, target)
        best = pick(wants_more, max(best, taken), min(best, taken))
        if (taken >= target) == wants_more:
            lead = notes.moves[first + KILLER] = card
            break

    # 4. Remember it.
    if position.laid == 0:
        key, slot = _key_and_slot(position, notes)
        least = pick(best >= target, best, least) - position.points
        most = pick(best >= target, most, best) - position.points
        notes.table[slot] = key << 24 | least << 16 | most << 8 | lead
    return best


@loop
def solve(terms: Terms, position: Position, hands: Ints, notes: Notes) -> int:
    """The outcome if everybody sees all cards and plays perfectly."""
    least, most = position.points, MATCH
    if position.laid == 0:
        least, most, _ = _known(terms, position, hands, notes)
    while least < most:
        target = (least + most + 1) // 2
        taken = _bound(terms, position, hands, notes, target)
        least, most = pick(taken >= target, taken, least), pick(taken >= target, most, taken)
    return pick(terms.misere != 0, MATCH - least, least)
