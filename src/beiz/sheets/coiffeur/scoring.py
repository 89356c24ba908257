"""Scoring a sheet's cells in one given way, and checking the sheet's own figures against that."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from beiz.games.coiffeur.deal import MATCH
from beiz.games.coiffeur.options import ROUNDINGS, Rules, read_rules
from beiz.games.coiffeur.slate import Slate, sweep_gains, written_points
from beiz.games.errors import quoted
from beiz.sheets.coiffeur import labels
from beiz.sheets.coiffeur.cells import CARD_POINTS, TENS, WRITTEN, Score, read_number, read_score
from beiz.sheets.coiffeur.layout import Line
from beiz.sheets.coiffeur.rows import rule_rows
from beiz.sheets.coiffeur.sides import Sides
from beiz.sheets.grid import BadSheet, Cell

_DEFAULT_PRESETS = {2: "teams", 3: "three", 4: "four"}
_ONLY_WHEN_ROUNDED_UP = (16, 21, 26)  # 157, 207 and 257 in tens


@dataclass(frozen=True)
class Scoring:
    """What the cells hold, and the options that they are scored with, a preset among them."""

    unit: str = CARD_POINTS
    options: Mapping[str, Any] = field(default_factory=dict)


class Claim(NamedTuple):
    """A figure that the sheet has worked out, and what it comes to on the slate."""

    cell: Cell
    side: int
    ours: int
    kind: str  # a row's id, TOTAL or MATCHES

    @property
    def excess(self) -> int | None:
        """By how much the sheet's figure is higher, or None if it is no number."""
        theirs = read_number(self.cell.text)
        return None if theirs is None else theirs - self.ours


@dataclass(frozen=True)
class Table:
    """A sheet's slate, taken apart but not yet scored."""

    names: list[Cell]
    sides: Sides
    rows: dict[str, Line]
    sums: list[Line]  # the Total and Match lines

    def cells(self) -> Iterator[tuple[str, int, Cell]]:
        """Each filled score cell, with its row and side."""
        for row, line in self.rows.items():
            for side, column in enumerate(self.sides.columns):
                if cell := line.cells.get(column.place):
                    yield row, side, cell

    def rules(self, scoring: Scoring) -> Rules:
        """The rules, with the sheet's rows."""
        options = dict(scoring.options)
        base = self._base_rules(options)
        if scoring.unit == TENS:
            options["rounding"] = self._rounding_of_tens(options.get("rounding"), base.rounding)
        if scoring.unit == WRITTEN and base.scoring != "points":
            raise BadSheet(
                "Only a game for points has multiplied cells, and the preset {name} is played for"
                " marks. Name another preset, such as three-10.",
                name=base.preset,
            )
        return read_rules(
            None, options | {"preset": base.preset, "rows": rule_rows(self.rows, base)}
        )

    def slate(self, scoring: Scoring) -> Slate:
        """The filled slate. Raises `BadSheet` if a cell cannot be read in this way."""
        rules = self.rules(scoring)
        factors = {row.id: row.factor for row in rules.rows}
        scores = {
            (row, side): (cell, read_score(cell, scoring.unit, factors[row], rules))
            for row, side, cell in self.cells()
        }
        slate = Slate(_with_match_points(rules, list(scores.values()), scoring))
        for (row, side), (_, score) in scores.items():
            points = slate.rules.match_points if score.points is None else score.points
            slate.write(row, side, points, score.sweep)
        for row in slate.cells:
            if tied := slate.tied(row):
                slate.cuts[row] = {side: scores[row, side][1].place for side in tied}
        return slate

    def claims(self, slate: Slate) -> list[Claim]:
        """The sheet's Total and Match lines, and what it wrote beside the card points."""
        found = []
        for side, column in enumerate(self.sides.columns):
            beside = self.sides.beside.get(column)
            if beside and (written := list(self._written_claims(slate, side, beside.place))):
                found += written
                places = [beside.place, column.place]
            else:
                places = [column.place]
            for line in self.sums:
                cell = next((line.cells[at] for at in places if at in line.cells), None)
                if cell and not cell.text.startswith("="):
                    found.append(Claim(cell, side, _sum(slate, line, side, cell), line.label.row))
        return sorted(found)

    def _written_claims(self, slate: Slate, side: int, place: int) -> Iterator[Claim]:
        """What the column at `place` says that the side wrote, unless it holds something else."""
        rules = slate.rules
        filled = [
            (row, points, cell)
            for row in rules.rows
            if (points := slate.cells[row.id][side]) is not None
            and (cell := self.rows[row.id].cells.get(place))
        ]
        written = [
            any(
                read_number(cell.text) == written_points(points, row.factor, way)
                for way in ROUNDINGS
            )
            for row, points, cell in filled
            if (row.id, side, MATCH) not in slate.sweeps
        ]
        if 2 * sum(written) <= len(written) and written:
            return
        for row, points, cell in filled:
            ours = written_points(points, row.factor, rules.rounding)
            extra = sum(
                sweep_gains(rules, side, sweep.kind)[side]
                for sweep in slate.sweeps
                if (sweep.row, sweep.side) == (row.id, side)
            )
            # A bonus stands in its cell, or in a line of its own.
            in_cell = read_number(cell.text) != ours
            yield Claim(cell, side, ours + extra * in_cell, row.id)

    def _base_rules(self, options: Mapping[str, Any]) -> Rules:
        sides = len(self.names)
        params = {"found": sides, "names": ", ".join(quoted(cell.text) for cell in self.names[:6])}
        if sides not in _DEFAULT_PRESETS:
            raise BadSheet(
                "A slate has 2 to 4 sides, but the header from cell {cell} on names {found}:"
                " {names}.",
                cell=[*self.names, *(line.name for line in self.rows.values())][0].address,
                **params,
            )
        base = read_rules(None, {"preset": _DEFAULT_PRESETS[sides], **options})
        if base.sides != sides:
            raise BadSheet(
                "The preset {name} has {needed} sides, but the sheet names {found}: {names}.",
                name=base.preset,
                needed=base.sides,
                **params,
            )
        return base

    def _rounding_of_tens(self, given: str | None, usual: str) -> str:
        """The rounding that gives the cells. The table has done it already."""
        if given == "none":
            raise BadSheet("Cells in tens are rounded already, so they need a rounding.")
        rounded_up = any(
            read_number(cell.text) in _ONLY_WHEN_ROUNDED_UP for *_, cell in self.cells()
        )
        return given or ("tens-nearest" if rounded_up or usual == "tens-nearest" else "tens-down")


def _sum(slate: Slate, line: Line, side: int, cell: Cell) -> int:
    if line.label.row == labels.TOTAL:
        return slate.totals()[side]
    matches = sum((sweep.side, sweep.kind) == (side, MATCH) for sweep in slate.sweeps)
    counts_them = slate.rules.scoring == "points" and read_number(cell.text) == matches
    return matches if counts_them else slate.match_line()[side]


def _with_match_points(rules: Rules, scores: list[tuple[Cell, Score]], scoring: Scoring) -> Rules:
    """The rules, with what a match counts in the cells that give it as a number."""
    named = {score.points: cell for cell, score in scores if score.sweep and score.points}
    if len(named) > 1:
        first, second, *_ = named.values()
        raise BadSheet(
            "Cells {first} and {second} give a match different values.",
            first=first.address,
            second=second.address,
        )
    for points, cell in named.items():
        if scoring.options.get("match_points") not in (None, points):
            raise BadSheet(
                "Cell {cell} holds {value}, but a match was said to count {points}.",
                cell=cell.address,
                value=quoted(cell.text),
                points=rules.match_points,
            )
        return replace(rules, match_points=points)
    return rules
