"""Chips: what a trick costs, how the big pot is split, and settling in whole chips."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

from beiz.games.ribs.auction import OPENING_BID
from beiz.games.ribs.options import Rules

PLACES = (Fraction(1, 2), Fraction(1, 4), Fraction(1, 4))


def bid_cost(rules: Rules, bid: int | None) -> int:
    """What a call puts in the small pot. A pass and the opening bid are free."""
    return 0 if bid in (None, OPENING_BID) else rules.small_stake


def fold_cost(rules: Rules) -> int:
    """What a fold puts in the small pot."""
    return rules.small_stake if rules.fold_fee else 0


def split(pot: int, scores: Sequence[int]) -> list[Fraction]:
    """Each seat's share of the big pot. Tied players share what their places are worth."""
    ranking = sorted(scores, reverse=True)
    shares = []
    for score in scores:
        place, tied = ranking.index(score), ranking.count(score)
        shares.append(pot * sum(PLACES[place : place + tied], Fraction()) / tied)
    return shares


def whole_chips(balances: Sequence[Fraction]) -> list[int]:
    """Round each balance down, then give one more to the largest remainders, lower seat first."""
    chips = [floor(balance) for balance in balances]
    by_remainder = sorted(range(len(chips)), key=lambda seat: chips[seat] - balances[seat])
    for seat in by_remainder[: -sum(chips)]:
        chips[seat] += 1
    return chips
