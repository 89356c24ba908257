"""What a declarer needs in a row that others have begun to fill."""

from collections.abc import Sequence
from typing import NamedTuple

from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.coiffeur.options import Rules

# No card is worth 1, so no side can take 1 point, or all points but 1.
_POSSIBLE = (0, *range(2, DEAL_POINTS - 1), DEAL_POINTS)


class Goal(NamedTuple):
    """The least score that passes the row's best, and its worst, without a cut.

    Above the points in a deal it is a match, and None if nothing will do.
    """

    take: int | None
    escape: int | None


def rounded(points: int, rounding: str) -> int:
    """Card points as they count, before the row's factor, in a game scored by points."""
    return {"tens-down": points // 10, "tens-nearest": (points + 5) // 10, "none": points}[rounding]


def goal(rules: Rules, scores: Sequence[int]) -> Goal:
    """The goal in a row that holds these `scores`, of which there is at least one."""
    rounding = rules.rounding if rules.scoring == "points" else "none"

    def to_pass(rival: int) -> int | None:
        higher = (score for score in (*_POSSIBLE, rules.match_points) if score > rival)
        bar = rounded(rival, rounding)
        return next((score for score in higher if rounded(score, rounding) > bar), None)

    return Goal(to_pass(max(scores)), to_pass(min(scores)))
