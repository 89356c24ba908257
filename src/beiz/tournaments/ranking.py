"""A tournament's ranking, from the totals of its tables."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, Literal, NamedTuple

RankBy = Literal["points", "places"]
# Scores are whole multiples of 1/PARTS, so equal totals are found exactly. Every number of
# opponents from 1 to 9 divides it. Only a duplicate round, with its many rivals, needs fractions.
PARTS = 2520
Score = int | Fraction
_MISSED = float("-inf")


class Played(NamedTuple):
    """A table with a result. None in `seats` is a bot, and `totals` go by side."""

    round: int  # from 1
    seats: Sequence[str | None]
    totals: Sequence[int]
    same_cards: bool = False  # as the other such tables of its round and size


class Standing(NamedTuple):
    """A member's line. `total` and `scores` are in PARTS, and None is a missed round."""

    member: str
    rank: int
    total: Score
    scores: list[Score | None]


def rank_tournament(
    members: Iterable[str], rounds: int, played: Iterable[Played], rank_by: RankBy, drop: int
) -> list[Standing]:
    """Best first. Those who share a rank keep the order of `members`, which must have them all."""
    scores: dict[str, list[Score | None]] = {member: [None] * rounds for member in members}
    for (number, seats, *_), by_side in _scored(played, rank_by):
        for seat, member in enumerate(seats):
            if member is not None:
                scores[member][number - 1] = by_side[seat % len(by_side)]
    counting = _counting(rounds, drop)
    merits = {}
    for member, own in scores.items():
        best_first = sorted([score for score in own if score is not None], reverse=True)
        # Of two lists that start alike the shorter is the less, so a missed round is the worst.
        merits[member] = sum(best_first[:counting]), best_first
    return [
        Standing(member, rank, merits[member][0], scores[member])
        for member, rank in ranks_of(merits).items()
    ]


def side_scores(totals: Sequence[int], rank_by: RankBy) -> list[int]:
    """What a round is worth to each side, in PARTS."""
    if rank_by == "points":
        return [total * PARTS for total in totals]
    tie = 100 * PARTS // (len(totals) - 1) // 2
    rising = sorted(totals)
    return [tie * _half_wins(rising, total) for total in totals]


def duplicate_scores(tables: Sequence[Sequence[int]], rank_by: RankBy) -> list[list[Fraction]]:
    """What a round is worth to each side of two or more tables with the same cards, in PARTS.

    By points, a total is corrected by how much its cards gave above the average. By places, a
    side's lead at its table is compared with those of all who held its cards.
    """
    sides, count = len(tables[0]), len(tables)
    if rank_by == "points":
        means = [Fraction(sum(column), count) for column in zip(*tables, strict=True)]
        luck = [mean - Fraction(sum(means), sides) for mean in means]
        return [[(own[side] - luck[side]) * PARTS for side in range(sides)] for own in tables]
    leads = [[sides * total - sum(totals) for total in totals] for totals in tables]
    rising = [sorted(column) for column in zip(*leads, strict=True)]
    tie = Fraction(100 * PARTS, 2 * (count - 1))
    return [[tie * _half_wins(rising[side], own[side]) for side in range(sides)] for own in leads]


def dropped_rounds(scores: Sequence[Score | None], drop: int) -> list[int]:
    """The numbers of the rounds that do not count. Of equal ones the later goes."""
    merits = [_MISSED if score is None else score for score in scores]
    best_first = sorted(range(len(scores)), key=merits.__getitem__, reverse=True)
    return sorted(index + 1 for index in best_first[_counting(len(scores), drop) :])


def ranks_of(merits: Mapping[str, Any]) -> dict[str, int]:
    """Each member's rank, best first. Equal merits share one, as in 1, 1, 3."""
    ranks: dict[str, int] = {}
    rank, last = 0, None
    for place, member in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        if merits[member] != last:
            rank, last = place, merits[member]
        ranks[member] = rank
    return ranks


def as_number(parts: Score, per_unit: int = PARTS) -> int | float:
    """A score as people read it: whole if it is whole."""
    return float(parts / per_unit) if parts % per_unit else parts // per_unit


def _scored(played: Iterable[Played], rank_by: RankBy) -> Iterator[tuple[Played, Sequence[Score]]]:
    """Each table with its sides' scores. One that shares its cards with none scores as usual."""
    alike = defaultdict(list)
    for table in played:
        if table.same_cards:
            alike[table.round, len(table.seats), len(table.totals)].append(table)
        else:
            yield table, side_scores(table.totals, rank_by)
    for tables in alike.values():
        if len(tables) == 1:
            yield tables[0], side_scores(tables[0].totals, rank_by)
        else:
            scores = duplicate_scores([table.totals for table in tables], rank_by)
            yield from zip(tables, scores, strict=True)


def _half_wins(rising: list[int], own: int) -> int:
    """Two for each of the others that `own` beats, and one for each that it ties."""
    return 2 * rising.index(own) + rising.count(own) - 1


def _counting(rounds: int, drop: int) -> int:
    return max(1, rounds - drop)
