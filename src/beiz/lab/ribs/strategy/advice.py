"""The published advice as experiments: each compares the advised action with another."""

from collections.abc import Iterator

import numpy as np

from beiz.bots.ribs.kernels.counting import COUNT, count_cards
from beiz.bots.ribs.kernels.encoding import BID, FOLD, HIGH, LAY, LOW, PAIR, PAIR_POINTS, PASS
from beiz.bots.ribs.kernels.rules import open_auction, play
from beiz.bots.ribs.kernels.state import NONE, Array, Deal, new_record
from beiz.games.ribs.cards import INDEX
from beiz.lab.ribs.strategy.simulation import Comparison, Estimate, Simulation, gain

POINTS = PAIR_POINTS[0]


def pair(text: str) -> int:
    return int(PAIR[tuple(INDEX[rank] for rank in text.split("-"))])


def held(deal: Deal) -> Array:
    """The pairs of the seat to act, highest first."""
    hand = deal["hand"][deal["to_act"]]
    return np.flatnonzero((hand[HIGH] > 0) & (hand[LOW] > (HIGH == LOW)))


def poorest(deal: Deal) -> int:
    """The pair with the fewest points, then the lowest cards. It keeps an ace if it can."""
    return int(min(held(deal)[::-1], key=lambda each: (HIGH[each] == 0, POINTS[each])))


def richest(deal: Deal) -> int:
    return int(max(held(deal)[::-1], key=lambda each: POINTS[each]))


def points_lacking(deal: Deal) -> float:
    """The points that the bid lacks if all so far is beaten, per seat still to answer."""
    laid = deal["laid"][: deal["players"]]
    shown = POINTS[laid[laid != NONE]].sum() - POINTS[laid[deal["bidder"]]]
    return float((deal["bid"] - shown) / ((deal["bidder"] - deal["to_act"]) % deal["players"]))


def lay(one: str, *others: str) -> Comparison:
    """Compare laying `one` with laying the first of `others` that the hand also holds."""

    def compare(deal: Deal) -> tuple[int, int] | None:
        pairs = held(deal)
        rivals = [pair(other) for other in others if pair(other) in pairs]
        return (LAY + pair(one), LAY + rivals[0]) if rivals and pair(one) in pairs else None

    return compare


def starve(least: float, most: float) -> Comparison:
    """Compare the poorest pair with the richest, where the bid per opponent is in this range."""

    def compare(deal: Deal) -> tuple[int, int] | None:
        if not least <= deal["bid"] / (deal["players"] - 1) < most:
            return None
        low, high = poorest(deal), richest(deal)
        return (LAY + low, LAY + high) if POINTS[low] < POINTS[high] else None

    return compare


def fold(least: float, most: float) -> Comparison:
    """Compare folding the poorest pair with playing it, where `points_lacking` is in this range."""

    def compare(deal: Deal) -> tuple[int, int] | None:
        if deal["folded"][deal["to_act"]] != NONE or not least < points_lacking(deal) <= most:
            return None
        return FOLD + poorest(deal), LAY + poorest(deal)

    return compare


def plentiful_rank(deal: Deal) -> tuple[int, int] | None:
    """Compare two partners for the top card: the ranks with the most and the fewest unseen."""
    hand, count = deal["hand"][deal["to_act"]], new_record(COUNT)
    count_cards(deal, int(deal["to_act"]), count)
    top, *others = np.flatnonzero(hand)
    unseen = count["unseen"][others]
    if not others or unseen.max() < unseen.min() + 2:
        return None
    return LAY + PAIR[top, others[unseen.argmax()]], LAY + PAIR[top, others[unseen.argmin()]]


def last_call_over_two(positions: Array) -> Array:
    """The same hands in a first auction where all but one have passed the opening 2."""
    positions = positions.copy()
    for deal in positions:
        open_auction(deal, int(deal["dealer"]))
        for action in [BID] + [PASS] * (deal["players"] - 2):
            play(deal, action)
    return positions


def experiments(simulation: Simulation) -> Iterator[tuple[str, Estimate]]:
    """Each piece of advice with its gain. The last trick is left out: its cards are forced."""
    ribs, answers = (simulation.positions[:, :3, role].ravel() for role in (0, 1))
    third_ribs, first_ribs = simulation.positions[:, 2, 0], simulation.positions[:4000, 0, 0]
    for claim, positions, compare in (
        ("Raise the opening 2 rather than let it stand", last_call_over_two(first_ribs), _raise),
        ("Play few points, not many, against a bid of 2 to 3 per opponent", answers, starve(2, 3)),
        (
            "Play few points, not many, against a bid of 3 or more per opponent",
            answers,
            starve(3, np.inf),
        ),
        ("Fold a low pair when the bid is in the balance", answers, fold(1, 2)),
        ("Lay A-K rather than A-A", ribs, lay("A-K", "A-A")),
        ("Lay A-K rather than an ace with a 7 or 8", ribs, lay("A-K", "A-7", "A-8")),
        ("Lay Q-7 rather than the A-K that they expect", ribs, lay("Q-7", "A-K")),
        ("Lay J-10 rather than the A-K that they expect", ribs, lay("J-10", "A-K")),
        ("Lay K-K rather than K-Q, against a crack", ribs, lay("K-K", "K-Q")),
        ("In the third trick, lay a rank of which many are unseen", third_ribs, plentiful_rank),
    ):
        yield claim, gain(positions, compare)


def _raise(_deal: Deal) -> tuple[int, int]:
    return BID, PASS
