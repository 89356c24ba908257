"""Exact card counting: what one seat can work out from its hand and the cards shown."""

from typing import Any, TypeAlias

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import HAND, HIGH, LOW, MOST_PLAYERS, PAIR, RANK_POINTS, RANKS
from beiz.bots.ribs.kernels.rules import draw
from beiz.bots.ribs.kernels.state import ANSWER, NONE, Deal

COUNT = np.dtype(
    [
        ("unseen", np.int32, RANKS),
        ("cards_above", np.int32, RANKS + 1),  # unseen cards above each rank; last, all of them
        ("points_above", np.int32, RANKS + 1),
        ("held", np.int32),  # cards in a hand as this trick began
        ("lacks", np.float32, 2 * MOST_PLAYERS + 1),  # P(a hand has none of n given cards)
    ],
    align=True,
)
Count: TypeAlias = Any


@kernel
def count_cards(deal: Deal, seat: int, count: Count) -> None:
    """Fill `count` with what `seat` can know of the cards that it has not seen."""
    for rank in range(RANKS):
        count.unseen[rank] = deal.players - deal.hand[seat, rank]
    for other in range(deal.players):
        for rank in range(RANKS):
            count.unseen[rank] -= deal.shown[other, rank]
        pair = deal.laid[other]
        if pair != NONE and (other == seat or other != deal.bidder):
            count.unseen[HIGH[pair]] -= 1
            count.unseen[LOW[pair]] -= 1
    if deal.folded[seat] != NONE:
        count.unseen[HIGH[deal.folded[seat]]] -= 1
        count.unseen[LOW[deal.folded[seat]]] -= 1
    count.cards_above[0] = count.points_above[0] = 0
    for rank in range(RANKS):
        points = count.unseen[rank] * RANK_POINTS[deal.lemons, rank]
        count.cards_above[rank + 1] = count.cards_above[rank] + count.unseen[rank]
        count.points_above[rank + 1] = count.points_above[rank] + points
    count.held = HAND - 2 * deal.trick
    count.lacks[0] = 1
    for cards in range(2 * deal.players):
        rest = count.cards_above[RANKS] - cards
        count.lacks[cards + 1] = count.lacks[cards] * max(0, rest - count.held) / max(1, rest)


@kernel
def chance_held(count: Count, pair: int) -> float:
    """The chance that a hand of unseen cards holds the pair."""
    high, low = count.unseen[HIGH[pair]], count.unseen[LOW[pair]]
    if HIGH[pair] != LOW[pair]:
        if high == 0 or low == 0:
            return 0.0
        return float(1 - count.lacks[high] - count.lacks[low] + count.lacks[high + low])
    if high < 2:
        return 0.0
    just_one = high * (count.lacks[high - 1] - count.lacks[high])
    return float(1 - count.lacks[high] - just_one)


@kernel
def chance_above(count: Count, rank: int) -> float:
    """The chance that a hand of unseen cards holds a card above the rank."""
    cards, lacks = count.cards_above[RANKS], 1.0
    for drawn in range(count.held):
        lacks *= max(0, cards - count.cards_above[rank] - drawn) / max(1, cards - drawn)
    return 1 - lacks


@kernel
def points_caught(deal: Deal, count: Count, ribs: int) -> float:
    """The expected points that the ribs catch from a random pair of unseen cards.

    A pair is caught unless it is safe, so a pair that cracks the ribs counts too.
    """
    high, low = HIGH[ribs], LOW[ribs]
    cards, points = count.cards_above[RANKS], count.points_above[RANKS]
    matching = count.unseen[high] + (low != high) * count.unseen[low]
    matching_points = count.unseen[high] * RANK_POINTS[deal.lemons, high]
    matching_points += (low != high) * count.unseen[low] * RANK_POINTS[deal.lemons, low]
    # The pairs within a set of c cards worth p points hold p (c - 1) points between them.
    clear, clear_points = cards - matching, points - matching_points
    below, below_points = clear - count.cards_above[high], clear_points - count.points_above[high]
    safe = clear_points * (clear - 1) - below_points * (below - 1)
    return float(2 * (points * (cards - 1) - safe) / max(1, cards * (cards - 1)))


@kernel
def redeal(deal: Deal, seat: int, count: Count, ribs: int) -> None:
    """Deal every card that the seat cannot see again, uniformly at random.

    Another seat's face-down ribs become `ribs`, or are random too if that is `NONE`.
    """
    left = 0
    for rank in range(RANKS):
        in_ribs = 0 if ribs == NONE else (HIGH[ribs] == rank) + (LOW[ribs] == rank)
        for _ in range(count.unseen[rank] - in_ribs):
            deal.pack[left] = rank
            left += 1
    for other in range(deal.players):
        if other == seat:
            continue
        held = 0
        for rank in range(RANKS):
            held += deal.hand[other, rank]
            deal.hand[other, rank] = 0
        for _ in range(held):
            deal.hand[other, draw(deal, left)] += 1
            left -= 1
        if deal.folded[other] != NONE:
            deal.folded[other] = PAIR[draw(deal, left), draw(deal, left - 1)]
            left -= 2
    if deal.phase == ANSWER and deal.bidder != seat:
        deal.laid[deal.bidder] = PAIR[draw(deal, left), draw(deal, left - 1)] if left else ribs
