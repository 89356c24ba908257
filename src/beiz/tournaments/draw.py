"""Drawing a round.

Byes go to those who have played the most rounds. The seats then avoid, in this order: a partner
whom one has had, more than one's share of the smaller tables, and an opponent whom one has had.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from random import Random
from typing import Literal, NamedTuple

from beiz.tournaments.layout import Seating, bots_needed, byes_needed, tables_for
from beiz.tournaments.seat_search import Costs, SeatSearch

# Each outweighs any number of the next.
PARTNER_AGAIN, UNFAIR_TABLE, OPPONENT_AGAIN, MET_BEFORE = 10**18, 10**12, 10**6, 1
# A budget counts work, not seconds. A step costs more at a larger table.
STEPS_PER_PERSON, MOST_STEPS_TIMES_SEATS = 400, 32_000
# In a small field a flawless round can leave none to follow it: six pairs can be left as two
# triangles. So several draws are compared by the round that could come next.
SMALL_FIELD, SMALL_FIELD_DRAWS, SMALL_FIELD_STEPS = 32, 20, 120

Fill = Literal["byes", "bots"]


class Table(NamedTuple):
    """Who sits together, in order of play. None is a bot."""

    seats: tuple[str | None, ...]
    sides: int


Round = Sequence[Table]


@dataclass(frozen=True)
class Field:
    """Who is to be seated, and what has gone before."""

    people: Sequence[str]
    seatings: Sequence[Seating]
    fixed_pairs: Sequence[tuple[str, str]] = ()
    rounds: Sequence[Round] = ()

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """The fixed pairs of which both are there. One whose partner is away is drawn alone."""
        there = set(self.people)
        return [pair for pair in self.fixed_pairs if there.issuperset(pair)]

    @property
    def singles(self) -> list[str]:
        paired = {person for pair in self.pairs for person in pair}
        return [person for person in self.people if person not in paired]


class Fit(NamedTuple):
    """The sizes of the tables, or None and the byes or bots that it would take."""

    tables: list[int] | None
    byes: int | None  # None where too few people would be left for a table
    bots: int


def fit_of(field: Field) -> Fit:
    numbers = len(field.people), len(field.pairs), field.seatings
    if (tables := tables_for(*numbers)) is not None:
        return Fit([table.players for table in tables], 0, 0)
    byes = next((singles + 2 * pairs for singles, pairs in byes_needed(*numbers)), None)
    return Fit(None, byes, bots_needed(*numbers))


def draw_round(field: Field, fill: Fill | None, seed: int) -> list[Table]:
    """The next round. Whoever is at none of its tables has a bye.

    `field` must have people, and must fit, at least with `fill`: ask `fit_of` first.
    """
    rng = Random(seed)
    most = MOST_STEPS_TIMES_SEATS // max(seating.players for seating in field.seatings)
    steps = min(STEPS_PER_PERSON * len(field.people), most)
    if len(field.people) > SMALL_FIELD:
        return _draw(field, fill, steps, rng)[1]
    drawn = []
    for attempt in range(SMALL_FIELD_DRAWS):
        cost, tables = _draw(field, fill, SMALL_FIELD_STEPS if attempt else steps, rng)
        following = replace(field, rounds=[*field.rounds, tables])
        next_cost, _ = _draw(following, fill, SMALL_FIELD_STEPS, rng)
        drawn.append((cost, next_cost, tables))
        if not (cost or next_cost):
            break
    return min(drawn, key=lambda each: each[:2])[2]


def _draw(field: Field, fill: Fill | None, steps: int, rng: Random) -> tuple[int, list[Table]]:
    singles, pairs = field.singles, field.pairs
    rng.shuffle(singles)
    rng.shuffle(pairs)
    if fill == "byes":
        singles, pairs = _without_byes(field, singles, pairs)
    people: list[str | None] = [*(person for pair in pairs for person in pair), *singles]
    people += [None] * bots_needed(len(people), len(pairs), field.seatings)
    seatings = tables_for(len(people), len(pairs), field.seatings)
    assert seatings
    costs = _costs(people, len(pairs), seatings, field.rounds)
    tables = _first_seats(len(pairs), seatings, costs)
    cost, found = SeatSearch(tables, seatings, set(range(2 * len(pairs))), costs).run(steps, rng)
    return cost, [
        Table(tuple(people[person] for person in table), seating.sides)
        for table, seating in zip(found, seatings, strict=True)
    ]


def _without_byes(
    field: Field, singles: list[str], pairs: list[tuple[str, str]]
) -> tuple[list[str], list[tuple[str, str]]]:
    """Those who play. A late arrival has missed rounds already, and so gets no bye."""
    played = Counter(each for tables in field.rounds for table in tables for each in table.seats)
    singles = sorted(singles, key=lambda person: -played[person])
    pairs = sorted(pairs, key=lambda pair: -sum(played[person] for person in pair))

    def rounds_of_the_resting(way: tuple[int, int]) -> int:
        resting = [*singles[: way[0]], *(person for pair in pairs[: way[1]] for person in pair)]
        return sum(played[person] for person in resting)

    ways = byes_needed(len(field.people), len(pairs), field.seatings)
    resting_singles, resting_pairs = max(ways, key=rounds_of_the_resting)
    return singles[resting_singles:], pairs[resting_pairs:]


def _costs(
    people: list[str | None], pairs: int, seatings: list[Seating], rounds: Sequence[Round]
) -> Costs:
    """`people` starts with the fixed pairs. All bots share one past, so they are shared out too."""
    numbers: dict[str | None, list[int]] = {}
    for number, person in enumerate(people):
        numbers.setdefault(person, []).append(number)
    as_partners = [[0] * len(people) for _ in people]
    as_opponents = [[0] * len(people) for _ in people]
    for table in (table for tables in rounds for table in tables):
        seated = [
            (number, seat % table.sides)
            for seat, person in enumerate(table.seats)
            for number in numbers.get(person, ())
        ]
        for (a, side), (b, other_side) in permutations(seated, 2):
            as_partners[a][b] += PARTNER_AGAIN if side == other_side else MET_BEFORE
            as_opponents[a][b] += MET_BEFORE if side == other_side else OPPONENT_AGAIN
    for a in range(2 * pairs):
        as_partners[a][a ^ 1] = 0
    for a, b in permutations(numbers.get(None, ()), 2):  # nobody should sit among bots alone
        as_partners[a][b] = as_opponents[a][b] = UNFAIR_TABLE
    return Costs(as_partners, as_opponents, *_table_costs(people, pairs, seatings, rounds))


def _table_costs(
    people: list[str | None], pairs: int, seatings: list[Seating], rounds: Sequence[Round]
) -> tuple[list[int], list[int]]:
    """Each person's cost at a large and at a small table: 0 if it is their turn to sit there."""
    times: Counter[str | None] = Counter()
    for tables in rounds:
        largest = max((len(table.seats) for table in tables), default=0)
        times.update(each for table in tables if len(table.seats) < largest for each in table.seats)
    largest = max(seating.players for seating in seatings)
    small_seats = sum(seating.players for seating in seatings if seating.players < largest)
    free = [times[person] for person in people[2 * pairs :]]  # a pair has no choice of table
    if not 0 < small_seats <= len(free):
        return [0] * len(people), [0] * len(people)
    due = sorted(free)[small_seats - 1]
    ahead = [0] * (2 * pairs) + [count - due for count in free]
    return (
        [UNFAIR_TABLE * max(0, -by) for by in ahead],
        [UNFAIR_TABLE * max(0, by) for by in ahead],
    )


def _first_seats(pairs: int, seatings: list[Seating], costs: Costs) -> list[list[int]]:
    """Seats the pairs opposite each other, and at the small tables those whose turn it is."""
    waiting_pairs = list(range(pairs))
    singles = sorted(
        range(2 * pairs, len(costs.at_small)),
        key=lambda person: costs.at_small[person] - costs.at_large[person],
    )
    tables: list[list[int]] = [[] for _ in seatings]
    for table, seating in sorted(zip(tables, seatings, strict=True), key=lambda it: -it[1].players):
        sides = []
        for _ in range(seating.sides):
            if seating.has_partners and waiting_pairs:
                pair = waiting_pairs.pop()
                sides.append([2 * pair, 2 * pair + 1])
            else:
                sides.append([singles.pop() for _ in range(seating.players // seating.sides)])
        table.extend(person for seats in zip(*sides, strict=True) for person in seats)
    return tables
