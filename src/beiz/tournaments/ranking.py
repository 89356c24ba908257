"""A tournament's ranking, from the totals of its tables."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

RankBy = Literal["points", "places"]
# Scores are whole multiples of 1/PARTS, so equal totals are found exactly. Every number of
# opponents from 1 to 9 divides it.
PARTS = 2520
_MISSED = float("-inf")


class Played(NamedTuple):
    """A table with a result. None in `seats` is a bot, and `totals` go by side."""

    round: int  # from 1
    seats: Sequence[str | None]
    totals: Sequence[int]


class Standing(NamedTuple):
    """A member's line. `total` and `scores` are in PARTS, and None is a missed round."""

    member: str
    rank: int
    total: int
    scores: list[int | None]


def rank_tournament(
    members: Iterable[str], rounds: int, played: Iterable[Played], rank_by: RankBy, drop: int
) -> list[Standing]:
    """Best first. Those who share a rank keep the order of `members`, which must have them all."""
    scores: dict[str, list[int | None]] = {member: [None] * rounds for member in members}
    for number, seats, totals in played:
        by_side = side_scores(totals, rank_by)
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
    rising = sorted(totals)  # so a total's first index is the number of sides that it beats
    return [tie * (2 * rising.index(total) + rising.count(total) - 1) for total in totals]


def dropped_rounds(scores: Sequence[int | None], drop: int) -> list[int]:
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


def as_number(parts: int, per_unit: int = PARTS) -> int | float:
    """A score as people read it: whole if it is whole."""
    return parts / per_unit if parts % per_unit else parts // per_unit


def _counting(rounds: int, drop: int) -> int:
    return max(1, rounds - drop)
