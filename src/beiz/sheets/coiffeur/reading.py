"""Reading a Coiffeur slate from a file, and scoring it through the rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from beiz.games.assignments import read_assignments
from beiz.games.checks import mapping, one_of
from beiz.games.coiffeur.options import read_rules
from beiz.games.coiffeur.presets import PRESETS
from beiz.games.coiffeur.rows import JOKERS, USUAL_CONTRACTS
from beiz.games.coiffeur.slate import Slate
from beiz.games.errors import N_, BadOption, BeizError, quoted
from beiz.games.interfaces import Json
from beiz.games.records import parse_json
from beiz.sheets import csv_files
from beiz.sheets.coiffeur import labels, suggestions
from beiz.sheets.coiffeur.cells import CARD_POINTS, TENS, WRITTEN
from beiz.sheets.coiffeur.columns import check_no_factors, side_names
from beiz.sheets.coiffeur.layout import Layout, Line, find_layout, row_names
from beiz.sheets.coiffeur.rows import lines_by_id, row_remarks, stated_factor
from beiz.sheets.coiffeur.scoring import Scoring, Table
from beiz.sheets.coiffeur.sides import Sides, find_sides
from beiz.sheets.grid import MAX_BYTES, BadSheet, Cell, Grid, Remark, too_large
from beiz.sheets.writing import evening_text

MAX_NAME = 100

Fault = TypeVar("Fault", BadSheet, Remark)

_USUAL_ORDER = {row: index for index, row in enumerate((*USUAL_CONTRACTS, *JOKERS))}
_MAX_SUMS = 10  # Total and Match lines that are checked
_MOST_MARKS = 3  # the highest factor on the published slate for marks


@dataclass(frozen=True)
class Sheet:
    """A scored sheet, with the warnings from reading it. `evening` is what an export noted."""

    names: list[str]
    slate: Slate
    remarks: list[Remark]
    evening: Json | None = None

    def result(self) -> Json:
        """The slate's result, with the names. The order of the sheet's rows changes nothing."""
        result = self.slate.result()
        result["sweeps"].sort(key=lambda sweep: _usual_place(sweep["row"]))
        result["undecided"].sort(key=_usual_place)
        return result | {"names": self.names}


def read_sheet(
    data: bytes,
    *,
    preset: str | None = None,
    written: bool = False,
    tens: bool = False,
    rules: Mapping[str, Any] | None = None,
    tab: str | None = None,
) -> Sheet:
    """Score the slate in a CSV or xlsx file. Raises `BadSheet`, naming the cell at fault."""
    if written and tens:
        raise BadOption("The cells are either in tens (--tens) or multiplied (--written).")
    given = {**({} if preset is None else {"preset": preset}), **(rules or {})}
    layout = find_layout(*_grid(data, tab))
    noted = _noted_rules(layout.noted(labels.RULES))
    if "preset" in given and noted:
        noted = {"match_points": noted.get("match_points")}
    asked = Scoring(WRITTEN if written else TENS if tens else CARD_POINTS, noted | given)
    table = _table(layout, asked, exported=bool(noted))
    slate = _slate(table, asked)
    remarks = [
        *layout.remarks,
        *table.sides.remarks,
        *row_remarks(table.rows, slate.rules),
        *_check_scoring(table, asked, slate, exported=bool(noted)),
    ]
    names = [_name(cell) for cell in table.names]
    return Sheet(names, slate, remarks, _noted_evening(layout.noted(labels.EVENING)))


def _usual_place(row: str) -> tuple[int, str]:
    return _USUAL_ORDER.get(row, len(_USUAL_ORDER)), row


def _grid(data: bytes, tab: str | None) -> tuple[Grid, list[Cell]]:
    """The cells that hold the slate, and its `row_names`."""
    if len(data) > MAX_BYTES:
        raise too_large()
    if not data.startswith(b"PK\x03\x04"):
        grid = csv_files.read(data, _tidiness)
        return grid, row_names(grid)
    from beiz.sheets import xlsx_files  # openpyxl is slow to import

    tabs = xlsx_files.tabs(data)
    if tab is not None:
        grid = tabs[one_of("tab", tab, tabs)]
        return grid, row_names(grid)
    slates = {name: (grid, names) for name, grid in tabs.items() if (names := row_names(grid))}
    if len(slates) > 1:
        raise BadSheet(
            "Several tabs hold a slate: {choices}. Keep only one, or name it with --tab.",
            choices=", ".join(map(quoted, list(slates)[:10])),
            tabs=list(slates),
        )
    return next(iter(slates.values()), ([], []))


def _tidiness(grid: Grid) -> tuple[int, int]:
    """The right separator gives the most rows with cells beside them."""
    split = {cell.line for cell in grid if cell.column}
    return sum(cell.line in split for cell in row_names(grid)), len(grid)


def _table(layout: Layout, asked: Scoring, *, exported: bool) -> Table:
    rows = lines_by_id(layout.rows)
    named = "preset" in asked.options or "teams" in asked.options
    expected = read_rules(None, asked.options).sides if named else None
    if exported and len(layout.columns) == expected:
        sides = Sides(layout.columns)
        names = [column.first_cell for column in layout.columns]
    else:
        factors = _possible_factors(rows)
        sides = find_sides(layout.columns, factors, expected, written=asked.unit == WRITTEN)
        if not layout.has_factors and any(line.label.factor is None for line in rows.values()):
            check_no_factors([each for each in layout.columns if each not in sides.beside.values()])
        names = side_names(layout.header, sides.columns, layout.columns)
    sums = [line for line in layout.lines if line.label.row in (labels.TOTAL, labels.MATCHES)]
    return Table(names, sides, rows, sums[-_MAX_SUMS:])


def _possible_factors(rows: Mapping[str, Line]) -> list[list[int]]:
    """The rows' factors: the sheet's own, or where it has none those of each preset."""
    lists = dict.fromkeys(
        tuple(stated_factor(line) or preset.factors.get(row, 1) for row, line in rows.items())
        for preset in (PRESETS["teams-12"], PRESETS["three"], PRESETS["three-10"])
    )
    return [list(factors) for factors in lists]


def _slate(table: Table, asked: Scoring) -> Slate:
    try:
        return table.slate(asked)
    except BadSheet as cause:
        meant = suggestions.by_claims(table, asked) or suggestions.by_cells(table, asked)
        if meant is None:
            raise
        params = {name: value for name, value in cause.params.items() if name == "cell"}
        # The cause's own guess would compete with this better one.
        if "offer" in cause.params and meant.unit != CARD_POINTS:
            raise _other_unit(BadSheet, asked, meant, **params) from None
        raise BadSheet(
            "{cause} The sheet can be read with {flags}.",
            cause=cause,
            **params,
            **suggestions.offer(asked, meant),
        ) from None


def _other_unit(kind: type[Fault], asked: Scoring, meant: Scoring, **params: Any) -> Fault:
    params |= suggestions.offer(asked, meant)
    if meant.unit == TENS:
        return kind(
            N_("The cells seem to be in tens, not card points. If so, use {flags}."), **params
        )
    return kind(N_("The cells seem to be multiplied already. If so, use {flags}."), **params)


def _check_scoring(table: Table, asked: Scoring, slate: Slate, *, exported: bool) -> list[Remark]:
    """Warnings where the sheet's figures or cells show that it was scored in another way.

    Raises if the cells are surely no card points, since the result would then mean nothing.
    """
    claims = table.claims(slate)
    wrong = [claim for claim in claims if claim.excess != 0]
    if claims and not wrong:
        return []
    remarks = [
        Remark(
            "Cell {cell} says {value}, but it works out to {ours}.",
            cell=claim.cell.address,
            value=quoted(claim.cell.text),
            ours=claim.ours,
        )
        for claim in wrong
    ]
    meant = suggestions.by_claims(table, asked) if any(claim.excess for claim in wrong) else None
    looks = None if exported else suggestions.by_looks(table, asked, slate.rules)
    if looks and looks[1] <= suggestions.SURE:
        better = meant if meant and meant.unit != CARD_POINTS else looks[0]
        raise _other_unit(BadSheet, asked, better)
    if meant:
        fitting = suggestions.offer(asked, meant)
        return [*remarks, Remark("The sheet's own figures come out with {flags}.", **fitting)]
    if looks:
        return [*remarks, _other_unit(Remark, asked, looks[0])]
    rules = slate.rules
    chosen = "preset" in asked.options or "scoring" in asked.options
    if rules.scoring == "marks" and not chosen and max(r.factor for r in rules.rows) > _MOST_MARKS:
        for_points = Scoring(asked.unit, {**asked.options, "scoring": "points"})
        remarks.append(
            Remark(
                "The slate was scored for marks, but such factors are usual in a game for points."
                " If it was one, use {flags}.",
                **suggestions.offer(asked, for_points),
            )
        )
    return remarks


def _name(cell: Cell) -> str:
    if len(cell.text) > MAX_NAME:
        raise BadSheet(
            "The name in cell {cell} is longer than {limit} characters.",
            cell=cell.address,
            limit=MAX_NAME,
        )
    return cell.text


def _noted_rules(cell: Cell | None) -> dict[str, Any]:
    """The options in an export's note, such as "scoring=points match_points=207"."""
    if cell is None:
        return {}
    try:
        noted = read_assignments(cell.text.split())
        read_rules(None, noted)
    except BeizError as cause:
        raise BadSheet("Cell {cell}: {cause}", cell=cell.address, cause=cause) from None
    return noted


def _noted_evening(cell: Cell | None) -> Json | None:
    if cell is None:
        return None
    try:
        noted = dict(mapping("evening", parse_json(cell.text.encode(errors="replace"))))
        evening_text(noted)
    except BeizError as cause:
        raise BadSheet("Cell {cell}: {cause}", cell=cell.address, cause=cause) from None
    return noted
