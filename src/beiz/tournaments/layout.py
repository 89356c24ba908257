"""How many tables of which size a round has, and what it takes if the numbers do not fit."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import NamedTuple


class Seating(NamedTuple):
    """A size of table. Seat `s` plays for side `s % sides`."""

    players: int
    sides: int

    @property
    def has_partners(self) -> bool:
        return self.players == 2 * self.sides


def tables_for(people: int, pairs: int, seatings: Sequence[Seating]) -> list[Seating] | None:
    """Tables that seat everybody: as many of the first seating as can be, then of the second.

    `pairs` of the people are fixed partners, and need tables with partners.
    """
    reserved: list[Seating] = []
    if pairs:
        with_partners = next(seating for seating in seatings if seating.has_partners)
        reserved = [with_partners] * -(-pairs // with_partners.sides)

    @cache
    def fill(left: int, start: int) -> list[Seating] | None:
        if start == len(seatings):
            return None if left else []
        for tables in range(left // seatings[start].players, -1, -1):
            if (rest := fill(left - tables * seatings[start].players, start + 1)) is not None:
                return [seatings[start]] * tables + rest
        return None

    others = fill(people - sum(table.players for table in reserved), 0)
    return None if others is None else sorted(reserved + others, key=seatings.index)


def bots_needed(people: int, pairs: int, seatings: Sequence[Seating]) -> int:
    """The fewest bots with which everybody has a seat."""
    return next(bots for bots in count() if tables_for(people + bots, pairs, seatings) is not None)


def byes_needed(people: int, pairs: int, seatings: Sequence[Seating]) -> list[tuple[int, int]]:
    """The ways to rest the fewest people, each as a number of single players and of pairs.

    There is none if too few would be left for a table.
    """
    for byes in range(people):
        ways = [
            (byes - 2 * resting, resting)
            for resting in range(min(pairs, byes // 2) + 1)
            if byes - 2 * resting <= people - 2 * pairs
            and tables_for(people - byes, pairs - resting, seatings)
        ]
        if ways:
            return ways
    return []
