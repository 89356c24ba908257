"""A Ribs evening: each deal's scores, and with chips the tricks that were noted."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from beiz.evenings.interfaces import Tally
from beiz.games.checks import listed, one_of, whole_number
from beiz.games.ribs.cards import TRICKS, lemon_score
from beiz.games.ribs.chips import fold_cost, split
from beiz.games.ribs.options import Rules
from beiz.games.ribs.scoreboard import Scoreboard
from beiz.games.ribs.trick import Outcome

LAST_DEAL, LARGEST_POT = 9_999, 9_999_999


class Scores(NamedTuple):
    deal: int
    scores: list[int]
    pot: int  # the big pot as typed, or 0


class NotedTrick(NamedTuple):
    deal: int
    number: int
    gains: list[int]  # by seat: what it took of the small pot, less what it paid in


def read_entry(rules: Rules, entry: Mapping[str, Any]) -> Scores | NotedTrick:
    def numbers(field: str, fewest: int, most: int, highest: int) -> list[int]:
        given = listed(field, entry.get(field), fewest, most)
        return [whole_number(field, each, 0, highest) for each in given]

    kind = one_of("kind", entry.get("kind"), ("deal", "trick"))
    deal, seats = whole_number("deal", entry.get("deal"), 0, LAST_DEAL), rules.players
    if kind == "trick":
        number = whole_number("trick", entry.get("trick"), 0, TRICKS - 1)
        bids = numbers("bids", 1, rules.highest_bid, seats - 1)
        folds = numbers("folds", 0, seats, seats - 1)
        stakes = [  # the opening bid is free
            rules.small_stake * bids[1:].count(seat) + fold_cost(rules) * (seat in folds)
            for seat in range(seats)
        ]
        gains = [-stake for stake in stakes]
        if one_of("outcome", entry.get("outcome"), [it.value for it in Outcome]) == Outcome.MADE:
            gains[bids[-1]] += sum(stakes)
        return NotedTrick(deal, number, gains)
    scores = numbers("points", seats, seats, rules.highest_bid)
    for seat, lemons in enumerate(numbers("lemons", seats, seats, seats)):
        if rules.lemons != "off":
            scores[seat] += lemon_score(lemons, seats, rules.lemons)
    return Scores(deal, scores, whole_number("pot", entry.get("pot") or 0, 0, LARGEST_POT))


def tally(rules: Rules, entries: Sequence[Scores | NotedTrick]) -> Tally:
    deals: dict[int, Scores] = {}
    tricks: dict[int, dict[int, NotedTrick]] = {}
    for entry in entries:
        deal = min(entry.deal, len(deals))
        if isinstance(entry, Scores):
            deals[deal] = entry
        else:
            noted = tricks.setdefault(deal, {})
            noted[min(entry.number, len(noted))] = entry
    board = Scoreboard(rules)
    for deal, scored in deals.items():
        if not board.is_over:  # after a correction, the match may be over before its last deals
            board.write(scored.scores, _gains(rules, scored, list(tricks.get(deal, {}).values())))
    return Tally(board.result()["totals"], board.is_over, is_settled=True)


def _gains(rules: Rules, deal: Scores, tricks: list[NotedTrick]) -> list[Fraction]:
    """Of a typed pot, what the noted tricks do not explain counts as paid by all alike."""
    seats = range(rules.players)
    gains = [sum(trick.gains[seat] for trick in tricks) - rules.big_stake for seat in seats]
    noted = -sum(gains)
    pot = noted if len(tricks) == TRICKS else max(noted, deal.pot)
    paid_by_each = Fraction(pot - noted, rules.players)
    shares = split(pot, deal.scores)
    return [shares[seat] + gains[seat] - paid_by_each for seat in seats]
