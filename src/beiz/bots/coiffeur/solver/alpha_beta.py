"""The exact result of a deal with open hands, the declarer's side against all the others.

A null-window alpha-beta search. It counts what the declarer's side *takes*, on the scale of
outcomes; in Misère that side wants little of it.
"""

from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import (
    ALL_CARDS,
    Ints,
    at,
    compiled,
    count,
    inlined,
    lowest,
    pick,
)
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
from beiz.bots.coiffeur.solver.bounds import declarers_cards, quick_bounds
from beiz.bots.coiffeur.solver.move_ordering import (
    Replies,
    are_equivalent,
    ordering_score,
    possible_replies,
)
from beiz.bots.coiffeur.solver.symmetry import (
    SUITS_SIZE,
    describe_suits,
    pattern_hash,
    same_patterns,
    value_surplus,
)

NO_CARD = 63
BUCKET = 8  # entries of the transposition table
STORED_LEAD_BONUS = 4000  # above any ordering score: the table's best lead is tried first


class Workspace(NamedTuple):
    """A solver's working memory, good for one set of hands at a time."""

    # The transposition table: 40 bits of key, then a byte each for the least and the most that
    # is still to be taken, and the best lead. Positions with the same patterns share a bucket,
    # newest first. Its length is a power of two.
    table: Ints
    moves: Ints  # 16 places for each card of the deal
    suits: Ints  # see `symmetry`


def new_workspace(terms: Terms, cards_left: int) -> Workspace:
    """A workspace sized for so many cards. A larger table would take too long to clear."""
    replies = cards_left - cards_left // terms.players
    table = np.zeros(1 << min(max(replies - 4, 4), 20), dtype=np.int64)
    return Workspace(table, np.zeros(36 * 16, dtype=np.int64), np.zeros(SUITS_SIZE, dtype=np.int64))


@inlined
def clear_table(workspace: Workspace) -> None:
    """Empty the transposition table, before solving other hands."""
    for slot in range(len(workspace.table)):
        workspace.table[slot] = 0


@inlined
def _key_and_bucket(position: Position, workspace: Workspace) -> tuple[int, int]:
    left, state = ALL_CARDS & ~position.gone, 4 * position.takers + position.seat
    mixed = (pattern_hash(workspace.suits, left) << 4 ^ state) * 0x5851F42D4C957F2D >> 40
    return state << 36 | left, mixed & len(workspace.table) - BUCKET


@inlined
def _probe(
    terms: Terms, position: Position, hands: Ints, workspace: Workspace, target: int
) -> tuple[int, int, int]:
    """Before a lead: bounds on the total taken, and the best lead stored for the position.

    It stops reading the table once the bounds show whether `target` is reached.
    """
    if position.trick >= terms.tricks - 1:
        end = after_last_trick(terms, position, hands)
        taken = end.points + (end.takers != DEFENDERS) + (end.takers == DECLARERS)
        return taken, taken, NO_CARD
    (least, most), lead = quick_bounds(terms, position, hands, workspace.suits), NO_CARD
    key, slot = _key_and_bucket(position, workspace)
    stop = slot + BUCKET
    while least < target - position.points <= most and slot < stop and at(workspace.table, slot):
        entry = at(workspace.table, slot)
        other, slot = entry >> 24, slot + 1
        if (other ^ key) >> 36 & 15 == 0 and same_patterns(workspace.suits, key, other):
            least = max(least, (entry >> 16 & 255) - value_surplus(workspace.suits, other, key))
            most = min(most, (entry >> 8 & 255) + value_surplus(workspace.suits, key, other))
            lead = pick((lead == NO_CARD) | ((other ^ key) & ALL_CARDS == 0), entry & 63, lead)
    return position.points + least, position.points + most, lead


@inlined
def _store(position: Position, workspace: Workspace, least: int, most: int, lead: int) -> None:
    key, bucket = _key_and_bucket(position, workspace)
    entry = key << 24 | least - position.points << 16 | most - position.points << 8 | lead
    for slot in range(bucket, bucket + BUCKET):
        entry, workspace.table[np.uint64(slot)] = at(workspace.table, slot), entry
        if entry == 0 or entry >> 24 & (1 << 40) - 1 == key:
            break


@inlined
def _take_best(moves: Ints, first: int, end: int) -> int:
    """Remove the most promising entry from `moves[first:end]`, and return its card."""
    best = at(moves, first)
    for place in range(first + 1, end):
        entry = at(moves, place)
        moves[np.uint64(place - 1)] = min(best, entry)
        best = max(best, entry)
    return best & 63


@compiled
def _search(
    terms: Terms, position: Position, hands: Ints, workspace: Workspace, target: int
) -> int:
    """A bound on the total taken: a lower bound if it reaches `target`, else an upper bound."""
    # 1. Play forced cards at once, unless they end the trick.
    while True:
        hand = at(hands, position.seat) & ~position.gone
        legal = legal_cards(terms, position, hand)
        if legal & legal - 1 or position.laid == terms.players - 1:
            break
        position = after(terms, position, lowest(legal))
    declaring, ours = terms.side >> position.seat & 1, declarers_cards(terms, hands)
    wants_more, others = declaring != terms.misere, pick(declaring != 0, ~ours, ours)
    best, least, most, lead = pick(wants_more, -1, MATCH + 1), 0, MATCH, NO_CARD
    later = Replies(0, 0, 0)
    if position.laid == 0:
        least, most, lead = _probe(terms, position, hands, workspace, target)
        if least >= target or most < target:
            return pick(least >= target, least, most)
    elif position.laid < terms.players - 1:
        later = possible_replies(terms, position, hands, position.led)

    # 2. List the cards, skipping equivalent ones. If a card ends the trick, the bounds of the
    #    next position may already decide, and then no other card needs a search.
    first = end = 16 * count(position.gone)
    blank = NO_CARD
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        if at(terms.values, card) == 0:
            previous, blank = blank, card
            if previous != NO_CARD and are_equivalent(terms, position, hand, card, previous):
                continue
        if position.laid == terms.players - 1:
            low, high, _ = _probe(terms, after(terms, position, card), hands, workspace, target)
            if low >= target or high < target:
                taken = pick(low >= target, low, high)
                if (taken >= target) == wants_more:
                    return taken
                best = pick(wants_more, max(best, taken), min(best, taken))
                continue
        elif position.laid == 0:
            later = possible_replies(terms, position, hands, at(SUIT_CARDS, card))
        priority = ordering_score(terms, position, hand, card, others & ~position.gone, later)
        workspace.moves[np.uint64(end)] = (
            64 * (priority + STORED_LEAD_BONUS * (card == lead)) + card
        )
        end += 1

    # 3. Search them in order, until one gives a cutoff.
    for last in range(end, first, -1):
        card = _take_best(workspace.moves, first, last)
        taken = _search(terms, after(terms, position, card), hands, workspace, target)
        best = pick(wants_more, max(best, taken), min(best, taken))
        if (taken >= target) == wants_more:
            lead = card
            break

    # 4. Store the bound in the transposition table.
    if position.laid == 0:
        least, most = pick(best >= target, best, least), pick(best >= target, most, best)
        _store(position, workspace, least, most, lead)
    return best


@compiled
def solve(terms: Terms, position: Position, hands: Ints, workspace: Workspace) -> int:
    """The outcome if everybody sees all cards and plays perfectly."""
    if position.trick >= terms.tricks - 1:
        return outcome_of(terms, after_last_trick(terms, position, hands))
    describe_suits(terms, hands, ALL_CARDS & ~position.gone, workspace.suits)
    least, most = position.points, MATCH
    while least < most:
        target = (least + most + 1) // 2
        taken = _search(terms, position, hands, workspace, target)
        least, most = pick(taken >= target, taken, least), pick(taken >= target, most, taken)
    return pick(terms.misere != 0, MATCH - least, least)
