"""Chips: what a trick costs, how the big pot is split, and settling in whole chips."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

from beiz.games.ribs.options import Rules

PLACES = (Fraction(1, 2), Fraction(1, 4), Fraction(1, 4))


def small_stakes(rules: Rules, bidders: Sequence[int], folders: Sequence[int]) -> list[int]:
    """What each seat puts in a trick's small pot. `bidders` has a seat for each bid, in order."""
    payers = [*bidders[1:], *(folders if rules.fold_fee else ())]  # the opening 2 is free
    return [rules.small_stake * payers.count(seat) for seat in range(rules.players)]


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
