"""The slate: a cell for each row and side, scored in marks or in points."""

import pickle
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from beiz.games.checks import listed, mapping, one_of, whole_number
from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.coiffeur.deal import MATCH, NO_TRICK, Deal
from beiz.games.coiffeur.goals import goal, rounded
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.rows import Row
from beiz.games.errors import BadOption, quoted
from beiz.games.events import Tie
from beiz.games.interfaces import Json, Standing, leaders


class Sweep(NamedTuple):
    """A deal in which the declaring side took every trick, or none."""

    row: str
    side: int
    kind: str


def written_points(points: int, factor: int, rounding: str) -> int:
    """What is chalked for `points` card points in a game scored by points."""
    return rounded(points, rounding) * factor


def sweep_gains(rules: Rules, side: int, kind: str) -> list[int]:
    """What each side gets in the Match row when `side` makes a match or takes no trick.

    For marks, a match takes one from each other side, and no trick gives each one.
    """
    if rules.scoring == "marks":
        won = 1 if kind == MATCH else -1
        return [won * (rules.sides * (each == side) - 1) for each in range(rules.sides)]
    own = rules.match_bonus if kind == MATCH else -rules.no_trick_penalty
    return [own * (each == side) for each in range(rules.sides)]


class Slate(Standing[Deal]):
    """The cells hold card points, before rounding and factor; a match holds `match_points`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.cells: dict[str, list[int | None]] = {
            row.id: [None] * rules.sides for row in rules.rows
        }
        self.sweeps: list[Sweep] = []
        # For each cut row, a place for each side that cut; the lower is the better.
        self.cuts: dict[str, dict[int, int]] = {}
        self._filled = 0
        self._view: bytes | None = None  # pickled, and kept until the slate changes

    @property
    def deals_finished(self) -> int:
        """The number of filled cells."""
        return self._filled

    @property
    def is_over(self) -> bool:
        """Whether every side has filled every row."""
        return self._filled == len(self.cells) * self.rules.sides

    def open_rows(self, side: int) -> list[Row]:
        """The rows that `side` has yet to fill."""
        return [row for row in self.rules.rows if self.cells[row.id][side] is None]

    def write(self, row: str, side: int, points: int, sweep: str | None = None) -> None:
        """Fill an open cell. `sweep` is MATCH or NO_TRICK if the deal was one."""
        self.cells[row][side] = points
        self._filled += 1
        self._view = None
        if sweep:
            self.sweeps.append(Sweep(row, side, sweep))

    def settle(self, deal: Deal) -> Tie | None:
        """Write the declarer's result, and say whether it leaves a tie to be cut."""
        declared = deal.declaration
        assert declared is not None
        self.write(declared.row.id, declared.seat % self.rules.sides, *deal.outcome(declared))
        tied = self.tied(declared.row.id)
        return Tie(declared.row.id, tuple(tied)) if tied else None

    def tied(self, row: str) -> list[int]:
        """The sides that share the highest or the lowest score of a full row played for marks."""
        scores = self._full(row) if self.rules.scoring == "marks" else []
        return [
            side
            for side, score in enumerate(scores)
            if score in (max(scores), min(scores)) and scores.count(score) > 1
        ]

    def check_cut(self, row: str, order: Sequence[int]) -> None:
        """Refuse a cut that names no row, no side, or one side twice."""
        one_of("cuts", row, self.cells)
        for side in order:
            whole_number(f"cuts.{row}", side, 0, self.rules.sides - 1)
        if len(set(order)) < len(order):
            raise BadOption("The cut in the row {row} names a side twice.", row=row)

    def cut(self, row: str, order: Sequence[int]) -> None:
        """Order the tied sides of `row`, best first."""
        self.check_cut(row, order)
        if missing := [side for side in self.tied(row) if side not in order]:
            raise BadOption(
                "The cut in the row {row} leaves out side {side}, which is tied.",
                row=row,
                side=missing[0],
            )
        self.cuts[row] = {int(side): place for place, side in enumerate(order)}
        self._view = None

    def cut_orders(self) -> dict[str, list[int]]:
        """The cuts, best side first."""
        return {row: sorted(places, key=places.__getitem__) for row, places in self.cuts.items()}

    def best_and_worst(self, row: str) -> tuple[int | None, int | None]:
        """Who takes a full row and who loses it. None stands for a tie that no cut settles."""
        places = self.cuts.get(row, {})
        ranks = [(score, -places.get(side, 0)) for side, score in enumerate(self._full(row))]
        if not ranks:
            return None, None
        best, worst = (
            ranks.index(end) if ranks.count(end) == 1 else None for end in (max(ranks), min(ranks))
        )
        return best, worst

    def row_marks(self, row: Row) -> list[int]:
        """The sticks (positive) and potatoes (negative) that `row` gives each side."""
        best, worst = self.best_and_worst(row.id)
        return [row.factor * ((side == best) - (side == worst)) for side in range(self.rules.sides)]

    def match_line(self) -> list[int]:
        """The Match row: marks for the sweeps, or their bonuses less their penalties."""
        gains = [sweep_gains(self.rules, sweep.side, sweep.kind) for sweep in self.sweeps]
        return [sum(each[side] for each in gains) for side in range(self.rules.sides)]

    def row_points(self, row: Row) -> list[int]:
        """What each side has chalked in `row`, when playing for points."""
        rounding = self.rules.rounding
        return [written_points(cell or 0, row.factor, rounding) for cell in self.cells[row.id]]

    def lines(self) -> list[list[int]]:
        """What each row gives each side, in written points or marks, and last the Match row."""
        line_of = self.row_points if self.rules.scoring == "points" else self.row_marks
        return [*map(line_of, self.rules.rows), self.match_line()]

    def totals(self) -> list[int]:
        """Written points, or sticks less potatoes."""
        return [sum(column) for column in zip(*self.lines(), strict=True)]

    def undecided(self) -> list[str]:
        """The rows with a tie that no cut settles."""
        return [row for row in self.cells if self.tied(row) and None in self.best_and_worst(row)]

    def result(self) -> Json:
        """The slate in the public shape."""
        totals = self.totals()
        return {
            "cells": {row: list(cells) for row, cells in self.cells.items()},
            "sweeps": [sweep._asdict() for sweep in self.sweeps],
            "undecided": self.undecided(),
            "totals": totals,
            "winners": leaders(totals) if self.is_over else [],
        }

    def view(self) -> Json:
        """The result, the cuts, and the `figures` that a screen shows."""
        if self._view is None:
            goals = {
                row: list(goal(self.rules, scores))
                for row, cells in self.cells.items()
                if None in cells and (scores := [cell for cell in cells if cell is not None])
            }
            figures = {"lines": self.lines(), "goals": goals}
            self._view = pickle.dumps(super().view() | {"figures": figures})
        copied: Json = pickle.loads(self._view)  # far quicker than scoring anew, or a deep copy
        return copied

    def to_json(self) -> Json:
        """The cells, sweeps and cuts."""
        return {
            "cells": {row: list(cells) for row, cells in self.cells.items()},
            "sweeps": [sweep._asdict() for sweep in self.sweeps],
            "cuts": self.cut_orders(),
        }

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Fill this empty slate from `cells`, `sweeps` and `cuts`, each of which may be absent."""
        sides = self.rules.sides
        for row, cells in mapping("cells", saved.get("cells", {})).items():
            one_of("row", row, self.cells)
            for side, points in enumerate(listed(f"cells.{row}", cells, sides, sides)):
                if points is not None:
                    self.write(row, side, self._read_points(row, points))
        for sweep in listed("sweeps", saved.get("sweeps", []), 0, self._filled):
            self.sweeps.append(self._read_sweep(mapping("sweep", sweep)))
        for row, order in mapping("cuts", saved.get("cuts", {})).items():
            self.check_cut(row, listed(f"cuts[{quoted(row)}]", order, 1, sides))
            if self.tied(row):
                self.cut(row, order)
        # A cell above the points in a deal is a match, whether or not it is listed as one.
        for row, cells in self.cells.items():
            for side, points in enumerate(cells):
                if (points or 0) > DEAL_POINTS and Sweep(row, side, MATCH) not in self.sweeps:
                    self.sweeps.append(Sweep(row, side, MATCH))

    def copy(self) -> Self:
        """An independent, equal slate."""
        clone = type(self)(self.rules)
        clone.cells = {row: list(cells) for row, cells in self.cells.items()}
        clone.sweeps, clone.cuts, clone._filled = list(self.sweeps), dict(self.cuts), self._filled
        clone._view = self._view
        return clone

    def _full(self, row: str) -> list[int]:
        """The scores of `row` if it is full, else an empty list."""
        scores = [score for score in self.cells[row] if score is not None]
        return scores if len(scores) == self.rules.sides else []

    def _read_points(self, row: str, points: object) -> int:
        if points == self.rules.match_points:
            return self.rules.match_points
        return whole_number(f"cells.{row}", points, 0, DEAL_POINTS)

    def _read_sweep(self, saved: Mapping[str, Any]) -> Sweep:
        row = one_of("row", saved.get("row"), self.cells)
        side = whole_number("side", saved.get("side"), 0, self.rules.sides - 1)
        sweep = Sweep(row, side, one_of("kind", saved.get("kind"), (MATCH, NO_TRICK)))
        expected = self.rules.match_points if sweep.kind == MATCH else 0
        if self.cells[row][side] != expected or sweep in self.sweeps:
            raise BadOption("A match or no trick in the row {row} does not fit its cell.", row=row)
        return sweep
