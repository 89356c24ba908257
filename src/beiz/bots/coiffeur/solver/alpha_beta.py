"""The exact result of a deal with open hands, the declarer's side against all the others.

A null-window alpha-beta search. It counts what the declarer's side *takes*, on the scale of
outcomes; in Misère that side wants little of it.
"""

from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import ALL_CARDS, Ints, at, count, loop, lowest, pick, step
from beiz.bots.coiffeur.kernels.rules import (
    DECLARERS,
    DEFENDERS,
    MATCH,
    SUIT_CARDS,
    Position,
    Terms,
    after,
    after_last_trick,
    legal_cards,
    outcome_of,
)
from beiz.bots.coiffeur.solver.bounds import (
    Answers,
    answers,
    are_twins,
    declarers_cards,
    promise,
    quick_bounds,
)
from beiz.bots.coiffeur.solver.symmetry import (
    SUITS_SIZE,
    describe_suits,
    pattern_hash,
    play_alike,
    surplus,
)

NO_CARD = 63
BUCKET = 8


class Notes(NamedTuple):
    """A solver's working memory, good for one set of hands at a time."""

    # The transposition table: 40 bits of key, then a byte each for the least and the most that
    # is still to be taken, and the best lead. Positions that play alike share a bucket, newest
    # first. Its length is a power of two.
    table: Ints
    moves: Ints  # 16 places for each card of the deal
    suits: Ints  # see `patterns`


def notes_for(terms: Terms, cards_left: int) -> Notes:
    """Memory that suits a position of this size: clearing a large table would cost most."""
    replies = cards_left - cards_left // terms.players
    table = np.zeros(1 << min(max(replies - 4, 4), 20), dtype=np.int64)
    return Notes(table, np.zeros(36 * 16, dtype=np.int64), np.zeros(SUITS_SIZE, dtype=np.int64))


@step
def forget(notes: Notes) -> None:
    """Make the notes ready for other hands."""
    for slot in range(len(notes.table)):
        notes.table[slot] = 0


@step
def _key_and_bucket(position: Position, notes: Notes) -> tuple[int, int]:
    left, state = ALL_CARDS & ~position.gone, 4 * position.takers + position.seat
    mixed = (pattern_hash(notes.suits, left) << 4 ^ state) * 0x5851F42D4C957F2D >> 40
    return state << 36 | left, mixed & len(notes.table) - BUCKET


@step
def _known(
    terms: Terms, position: Position, hands: Ints, notes: Notes, target: int
) -> tuple[int, int, int]:
    """Before a lead: the least and the most that is taken in all, and a good lead.

    It looks no further once it can tell whether `target` is reached.
    """
    if position.trick >= terms.tricks - 1:
        end = after_last_trick(terms, position, hands)
        taken = end.points + (end.takers != DEFENDERS) + (end.takers == DECLARERS)
        return taken, taken, NO_CARD
    (least, most), lead = quick_bounds(terms, position, hands, notes.suits), NO_CARD
    key, slot = _key_and_bucket(position, notes)
    stop = slot + BUCKET
    while least < target - position.points <= most and slot < stop and at(notes.table, slot):
        entry = at(notes.table, slot)
        other, slot = entry >> 24, slot + 1
        if (other ^ key) >> 36 & 15 == 0 and play_alike(notes.suits, key, other):
            least = max(least, (entry >> 16 & 255) - surplus(notes.suits, other, key))
            most = min(most, (entry >> 8 & 255) + surplus(notes.suits, key, other))
            lead = pick((lead == NO_CARD) | ((other ^ key) & ALL_CARDS == 0), entry & 63, lead)
    return position.points + least, position.points + most, lead


@step
def _note(position: Position, notes: Notes, least: int, most: int, lead: int) -> None:
    key, bucket = _key_and_bucket(position, notes)
    entry = key << 24 | least - position.points << 16 | most - position.points << 8 | lead
    for slot in range(bucket, bucket + BUCKET):
        entry, notes.table[np.uint64(slot)] = at(notes.table, slot), entry
        if entry == 0 or entry >> 24 & (1 << 40) - 1 == key:
            break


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
    declaring, ours = terms.side >> position.seat & 1, declarers_cards(terms, hands)
    wants_more, others = declaring != terms.misere, pick(declaring != 0, ~ours, ours)
    best, least, most, lead = pick(wants_more, -1, MATCH + 1), 0, MATCH, NO_CARD
    later = Answers(0, 0, 0)
    if position.laid == 0:
        least, most, lead = _known(terms, position, hands, notes, target)
        if least >= target or most < target:
            return pick(least >= target, least, most)
    elif position.laid < terms.players - 1:
        later = answers(terms, position, hands, position.led)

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
            low, high, _ = _known(terms, after(terms, position, card), hands, notes, target)
            if low >= target or high < target:
                taken = pick(low >= target, low, high)
                if (taken >= target) == wants_more:
                    return taken
                best = pick(wants_more, max(best, taken), min(best, taken))
                continue
        elif position.laid == 0:
            later = answers(terms, position, hands, at(SUIT_CARDS, card))
        looks = promise(terms, position, hand, card, others & ~position.gone, later)
        notes.moves[np.uint64(end)] = 64 * (looks + 4000 * (card == lead)) + card
        end += 1

    # 3. Try them, until one gives the player what it wants.
    for last in range(end, first, -1):
        card = _take_best(notes.moves, first, last)
        taken = _bound(terms, after(terms, position, card), hands, notes, target)
        best = pick(wants_more, max(best, taken), min(best, taken))
        if (taken >= target) == wants_more:
            lead = card
            break

    # 4. Remember it.
    if position.laid == 0:
        least, most = pick(best >= target, best, least), pick(best >= target, most, best)
        _note(position, notes, least, most, lead)
    return best


@loop
def solve(terms: Terms, position: Position, hands: Ints, notes: Notes) -> int:
    """The outcome if everybody sees all cards and plays perfectly."""
    if position.trick >= terms.tricks - 1:
        return outcome_of(terms, after_last_trick(terms, position, hands))
    describe_suits(terms, hands, ALL_CARDS & ~position.gone, notes.suits)
    least, most = position.points, MATCH
    while least < most:
        target = (least + most + 1) // 2
        taken = _bound(terms, position, hands, notes, target)
        least, most = pick(taken >= target, taken, least), pick(taken >= target, most, taken)
    return pick(terms.misere != 0, MATCH - least, least)
