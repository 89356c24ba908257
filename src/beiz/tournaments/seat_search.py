"""Finding the seats that cost least, by a tabu search over swaps. People are numbers here."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from beiz.tournaments.layout import Seating

SWAPS_PER_STEP = 24  # so many are tried, and the best is made
TABU_STEPS = 3  # for up to so many steps, somebody who has moved stays put

Place = tuple[int, int]  # a table and a seat


@dataclass(frozen=True)
class Costs:
    """What it costs for two people to meet, and for one to sit at a large or a small table."""

    as_partners: list[list[int]]
    as_opponents: list[list[int]]
    at_large: list[int]
    at_small: list[int]


class SeatSearch:
    """Improves `tables` in place. The people in `paired` move only together with their partner."""

    def __init__(
        self, tables: list[list[int]], seatings: Sequence[Seating], paired: set[int], costs: Costs
    ) -> None:
        self._tables = tables
        self._seatings = seatings
        self._paired = paired
        largest = max(seating.players for seating in seatings)
        self._own = [costs.at_large if it.players == largest else costs.at_small for it in seatings]
        self._meetings = [
            [
                (a, b, costs.as_opponents if (b - a) % seating.sides else costs.as_partners)
                for a, b in combinations(range(seating.players), 2)
            ]
            for seating in seatings
        ]
        self._places = [(at, seat) for at, it in enumerate(seatings) for seat in range(it.players)]

    def run(self, steps: int, rng: Random) -> tuple[int, list[list[int]]]:
        """The lowest cost found within `steps` swaps, and its tables. Stops at a cost of 0."""
        tables = self._tables
        costs = [self._cost(table) for table in range(len(tables))]
        best = sum(costs), [list(table) for table in tables]
        free_at = [0] * len(self._places)
        for step in range(steps):
            if not best[0]:
                break
            here = rng.choice([table for table, cost in enumerate(costs) if cost])
            first = (here, rng.choice(self._costly_seats(here)))
            tried: list[tuple[int, int, Place]] = []
            for second in rng.sample(self._places, min(SWAPS_PER_STEP, len(self._places))):
                there, seat = second
                if free_at[tables[there][seat]] <= step and self._swap(first, second):
                    change = self._cost(here) - costs[here]
                    if there != here:
                        change += self._cost(there) - costs[there]
                    self._swap(first, second)
                    tried.append((change, len(tried), second))
            if tried:
                *_, second = min(tried)
                self._swap(first, second)
                for table, seat in (first, second):
                    costs[table] = self._cost(table)
                    free_at[tables[table][seat]] = step + 1 + rng.randint(1, TABU_STEPS)
                if sum(costs) < best[0]:
                    best = sum(costs), [list(table) for table in tables]
        return best

    def _cost(self, table: int) -> int:
        people, own = self._tables[table], self._own[table]
        cost = 0
        for person in people:
            cost += own[person]
        for a, b, costs in self._meetings[table]:
            cost += costs[people[a]][people[b]]
        return cost

    def _costly_seats(self, table: int) -> list[int]:
        people = self._tables[table]
        seats = [seat for seat, person in enumerate(people) if self._own[table][person]]
        for a, b, costs in self._meetings[table]:
            if costs[people[a]][people[b]]:
                seats += [a, b]
        return seats

    def _swap(self, first: Place, second: Place) -> bool:
        """Returns False where a swap is impossible or pointless. A second call undoes the first."""
        (here, a), (there, b) = first, second
        ours, theirs = self._tables[here], self._tables[there]
        our_seating, their_seating = self._seatings[here], self._seatings[there]
        if here == there and not (our_seating.has_partners and (a - b) % our_seating.sides):
            return False
        if ours[a] in self._paired or theirs[b] in self._paired:
            if here == there or not (our_seating.has_partners and their_seating.has_partners):
                return False
            # A negative index wraps round to the partner's seat.
            c, d = a - our_seating.sides, b - their_seating.sides
            ours[c], theirs[d] = theirs[d], ours[c]
        ours[a], theirs[b] = theirs[b], ours[a]
        return True
