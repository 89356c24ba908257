"""A season's ranking, from the ranks in its tournaments."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from typing import NamedTuple

from beiz.tournaments.ranking import ranks_of

# Points and weights are taken in thousandths, so their products add up exactly.
THOUSANDTHS = 1000
SEASON_PARTS = THOUSANDTHS**2


class Held(NamedTuple):
    """A tournament of the season. A `final` counts besides a member's best."""

    ranks: Mapping[str, int]
    weight: float = 1
    final: bool = False


@dataclass
class Course:
    """A member's season, with an entry for each tournament. Points are in SEASON_PARTS."""

    member: str
    earned: list[int | None]
    counts: list[bool]
    totals: list[int] = field(default_factory=list)  # after each tournament
    ranks: list[int] = field(default_factory=list)


def rank_season(
    members: Sequence[str], held: Sequence[Held], points: Sequence[float], best: int | None
) -> list[Course]:
    """The courses of those `members` who took part, best first. `held` is in order of date."""
    took_part = {member for tournament in held for member in tournament.ranks}
    courses = {
        member: Course(member, [None] * len(held), [False] * len(held))
        for member in members
        if member in took_part
    }
    totals = dict.fromkeys(courses, 0)
    counting: dict[str, list[tuple[int, int]]] = {member: [] for member in courses}
    by_rank = [round(entry * THOUSANDTHS) for entry in points]
    ranks: dict[str, int] = {}
    for index, tournament in enumerate(held):
        weight = round(tournament.weight * THOUSANDTHS)
        for member, rank in tournament.ranks.items():
            if course := courses.get(member):
                earned = by_rank[min(rank, len(by_rank)) - 1] * weight
                course.earned[index], course.counts[index] = earned, True
                totals[member] += earned
                if best is not None and not tournament.final:
                    heappush(counting[member], (earned, -index))  # of equals, the later goes
                    if len(counting[member]) > best:
                        worst, negated_index = heappop(counting[member])
                        course.counts[-negated_index] = False
                        totals[member] -= worst
        ranks = ranks_of(totals)
        for member, course in courses.items():
            course.totals.append(totals[member])
            course.ranks.append(ranks[member])
    return [courses[member] for member in ranks]
