"""The published advice as experiments: in one position, what it says against something else."""

from collections.abc import Iterator

import numpy as np

from beiz.bots.ribs.kernels.counting import COUNT, count_cards
from beiz.bots.ribs.kernels.encoding import BID, FOLD, HIGH, LAY, LOW, PAIR, PAIR_POINTS, PASS
from beiz.bots.ribs.kernels.rules import NONE, Array, Deal, blank, open_auction, play
from beiz.games.ribs.cards import INDEX
from beiz.lab.ribs.strategy.simulation import Choice, Figure, Watched, gain

POINTS = PAIR_POINTS[0]


def pair(text: str) -> int:
    return int(PAIR[tuple(INDEX[rank] for rank in text.split("-"))])


def held(deal: Deal) -> Array:
    """The pairs of the seat to act, highest first."""
    hand = deal["hand"][deal["to_act"]]
    return np.flatnonzero((hand[HIGH] > 0) & (hand[LOW] > (HIGH == LOW)))


def poorest(deal: Deal) -> int:
    """The fewest points, and of those the lowest cards; an ace is spared if it can be."""
    return int(min(held(deal)[::-1], key=lambda each: (HIGH[each] == 0, POINTS[each])))


def richest(deal: Deal) -> int:
    return int(max(held(deal)[::-1], key=lambda each: POINTS[each]))


def still_asked(deal: Deal) -> float:
    """The points that the bid lacks if all so far is beaten, for each seat yet to answer."""
    laid = deal["laid"][: deal["players"]]
    shown = POINTS[laid[laid != NONE]].sum() - POINTS[laid[deal["bidder"]]]
    return float((deal["bid"] - shown) / ((deal["bidder"] - deal["to_act"]) % deal["players"]))


def lay(one: str, *others: str) -> Choice:
    """One pair against the first of the others that is also in the hand."""

    def choice(deal: Deal) -> tuple[int, int] | None:
        pairs = held(deal)
        rivals = [pair(other) for other in others if pair(other) in pairs]
        return (LAY + pair(one), LAY + rivals[0]) if rivals and pair(one) in pairs else None

    return choice


def starve(least: float, most: float) -> Choice:
    def choice(deal: Deal) -> tuple[int, int] | None:
        if not least <= deal["bid"] / (deal["players"] - 1) < most:
            return None
        low, high = poorest(deal), richest(deal)
        return (LAY + low, LAY + high) if POINTS[low] < POINTS[high] else None

    return choice


def fold(least: float, most: float) -> Choice:
    def choice(deal: Deal) -> tuple[int, int] | None:
        if deal["folded"][deal["to_act"]] != NONE or not least < still_asked(deal) <= most:
            return None
        return FOLD + poorest(deal), LAY + poorest(deal)

    return choice


def plentiful_rank(deal: Deal) -> tuple[int, int] | None:
    """Beside the top card, the rank of which most are unseen against that of which fewest are."""
    hand, count = deal["hand"][deal["to_act"]], blank(COUNT)
    count_cards(deal, int(deal["to_act"]), count)
    top, *others = np.flatnonzero(hand)
    unseen = count["unseen"][others]
    if not others or unseen.max() < unseen.min() + 2:
        return None
    return LAY + PAIR[top, others[unseen.argmax()]], LAY + PAIR[top, others[unseen.argmin()]]


def last_word_on_two(moments: Array) -> Array:
    """The same hands in a first auction where all but one have passed the opening 2."""
    moments = moments.copy()
    for deal in moments:
        open_auction(deal, int(deal["dealer"]))
        for action in [BID] + [PASS] * (deal["players"] - 2):
            play(deal, action)
    return moments


def experiments(watched: Watched) -> Iterator[tuple[str, Figure]]:
    """The last trick is left out: its cards are forced."""
    ribs, answers = (watched.moments[:, :3, role].ravel() for role in (0, 1))
    third_ribs, first_ribs = watched.moments[:, 2, 0], watched.moments[:4000, 0, 0]
    for claim, moments, choice in (
        ("Raise the opening 2 rather than let it stand", last_word_on_two(first_ribs), _raise),
        ("Play few points, not many, against 2 to 3 an opponent", answers, starve(2, 3)),
        ("Play few points, not many, against 3 or more an opponent", answers, starve(3, np.inf)),
        ("Fold a low pair when the bid is in the balance", answers, fold(1, 2)),
        ("Lay A-K rather than A-A", ribs, lay("A-K", "A-A")),
        ("Lay A-K rather than an ace with a 7 or 8", ribs, lay("A-K", "A-7", "A-8")),
        ("Lay Q-7 rather than the A-K that they expect", ribs, lay("Q-7", "A-K")),
        ("Lay J-10 rather than the A-K that they expect", ribs, lay("J-10", "A-K")),
        ("Lay K-K rather than K-Q, against a crack", ribs, lay("K-K", "K-Q")),
        ("In the third trick, lay a rank of which many are unseen", third_ribs, plentiful_rank),
    ):
        yield claim, gain(moments, choice)


def _raise(_deal: Deal) -> tuple[int, int]:
    return BID, PASS
