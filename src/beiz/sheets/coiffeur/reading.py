"""Reading a Coiffeur slate from a file, and scoring it through the rules."""

from dataclasses import dataclass
from typing import Any

from beiz.games.checks import one_of
from beiz.games.coiffeur.options import Rules, read_rules
from beiz.games.coiffeur.presets import PRESETS
from beiz.games.coiffeur.rows import JOKERS, MAX_FACTOR, USUAL_CONTRACTS
from beiz.games.coiffeur.slate import Slate
from beiz.games.errors import BeizError, quoted
from beiz.games.interfaces import Json
from beiz.sheets import csv_files
from beiz.sheets.coiffeur import labels
from beiz.sheets.coiffeur.cells import Score, read_factor, read_number, read_score
from beiz.sheets.coiffeur.layout import Layout, Line, find_layout, row_names
from beiz.sheets.grid import MAX_BYTES, BadSheet, Cell, Grid, Remark, too_large

MAX_NAME = 100

_DEFAULT_PRESETS = {2: "teams", 3: "three", 4: "four"}
_USUAL_ORDER = {row: index for index, row in enumerate((*USUAL_CONTRACTS, *JOKERS))}


@dataclass(frozen=True)
class Sheet:
    """A scored sheet, with the warnings from reading it."""

    names: list[str]
    slate: Slate
    remarks: list[Remark]

    def result(self) -> Json:
        """The slate's result, with the names. The order of the sheet's rows changes nothing."""
        result = self.slate.result()
        result["sweeps"].sort(key=lambda sweep: _usual_place(sweep["row"]))
        result["undecided"].sort(key=_usual_place)
        return result | {"names": self.names}


def read_sheet(
    data: bytes, *, preset: str | None = None, written: bool = False, tab: str | None = None
) -> Sheet:
    """Score the slate in a CSV or xlsx file. Raises `BadSheet`, naming the cell at fault."""
    layout = find_layout(_grid(data, tab))
    rows = _rows(layout)
    rules = _rules(layout, rows, preset)
    if written and rules.scoring != "points":
        raise BadSheet(
            "Only a game for points has multiplied cells, and the preset {name} is played for"
            " marks. Name another preset, such as three-10.",
            name=rules.preset,
        )
    scores = {
        (row.id, side): (cell, read_score(cell, (row.factor, rules.rounding) if written else None))
        for row in rules.rows
        for side, cell in enumerate(rows[row.id].scores)
        if cell
    }
    slate = _fill(_with_match_points(rules, list(scores.values())), scores)
    remarks = [*layout.remarks, *_french_suits(rows, rules), *_differences(layout, slate)]
    return Sheet([_name(cell) for cell in layout.names], slate, remarks)


def _usual_place(row: str) -> tuple[int, str]:
    return _USUAL_ORDER.get(row, len(_USUAL_ORDER)), row


def _grid(data: bytes, tab: str | None) -> Grid:
    if len(data) > MAX_BYTES:
        raise too_large()
    if not data.startswith(b"PK\x03\x04"):
        return max(csv_files.readings(data), key=lambda grid: (len(row_names(grid)), len(grid)))
    from beiz.sheets import xlsx_files  # openpyxl is slow to import

    tabs = xlsx_files.tabs(data)
    if tab is not None:
        return tabs[one_of("tab", tab, tabs)]
    slates = [name for name, grid in tabs.items() if row_names(grid)]
    if len(slates) > 1:
        raise BadSheet(
            "Several tabs hold a slate: {choices}. Keep only one, or name it with --tab.",
            choices=", ".join(map(quoted, slates[:10])),
            tabs=slates,
        )
    return tabs[slates[0]] if slates else []


def _name(cell: Cell) -> str:
    if len(cell.text) > MAX_NAME:
        raise BadSheet(
            "The name in cell {cell} is longer than {limit} characters.",
            cell=cell.address,
            limit=MAX_NAME,
        )
    return cell.text


def _rows(layout: Layout) -> dict[str, Line]:
    """The slate's lines by row id. A joker with no number takes the first that is free."""
    lines = [line for line in layout.lines if line.label.is_row]
    free = (joker for joker in JOKERS if all(line.label.row != joker for line in lines))
    rows: dict[str, Line] = {}
    for line in lines:
        unnumbered = line.label.row == labels.JOKER and not line.label.contracts
        row = next(free, JOKERS[-1]) if unnumbered else line.label.row
        if row in rows:
            raise BadSheet(
                "Cells {first} and {second} both name the row {row}.",
                first=rows[row].name.address,
                second=line.name.address,
                row=row,
            )
        rows[row] = line
    return rows


def _rules(layout: Layout, rows: dict[str, Line], preset: str | None) -> Rules:
    sides = len(layout.names)
    params = {"found": sides, "names": ", ".join(quoted(cell.text) for cell in layout.names[:6])}
    if sides not in _DEFAULT_PRESETS:
        raise BadSheet(
            "A slate has 2 to 4 sides, but the header from cell {cell} on names {found}: {names}.",
            cell=(layout.names[0] if layout.names else layout.lines[0].name).address,
            **params,
        )
    options = {"preset": _DEFAULT_PRESETS[sides]} | _noted_rules(layout.rules)
    if preset is not None:
        options = {"preset": preset, "match_points": options.get("match_points")}
    base = read_rules(None, options)
    if base.sides != sides:
        raise BadSheet(
            "The preset {name} has {needed} sides, but the sheet names {found}: {names}.",
            name=base.preset,
            needed=base.sides,
            **params,
        )
    own = [
        {"id": row, "factor": _factor(row, line, base.preset), "contracts": line.label.contracts}
        for row, line in rows.items()
    ]
    if all(row in JOKERS and not line.label.contracts for row, line in rows.items()):
        # With no other row to take contracts from, they allow what the preset's jokers do.
        allowed = tuple(dict.fromkeys(name for row in base.rows for name in row.contracts))
        own = [row | {"contracts": allowed} for row in own]
    return read_rules(None, options | {"rows": own})


def _noted_rules(cell: Cell | None) -> dict[str, Any]:
    """The options in an export's note, such as "scoring=points match_points=207"."""
    if cell is None:
        return {}
    pairs = (word.partition("=") for word in cell.text.split())
    switches = {"true": True, "false": False}
    noted = {name: switches.get(value, read_number(value) or value) for name, _, value in pairs}
    try:
        read_rules(None, noted)
    except BeizError as cause:
        raise BadSheet("Cell {cell}: {cause}", cell=cell.address, cause=cause) from None
    return noted


def _factor(row: str, line: Line, preset: str) -> int:
    factor = line.label.factor
    if line.factor:
        given = read_factor(line.factor.text)
        if given is None or not 1 <= given <= MAX_FACTOR or factor not in (None, given):
            raise BadSheet(
                "Cell {cell} holds {value}, which is not the row's factor: a whole number from 1"
                " to {limit}.",
                cell=line.factor.address,
                value=quoted(line.factor.text),
                limit=MAX_FACTOR,
            )
        return given
    if factor is None and row not in PRESETS[preset].factors:
        raise BadSheet(
            "The row {row} in cell {cell} has no factor, and the preset {name} has none for it."
            " Add a Factor column, or name another preset.",
            row=row,
            cell=line.name.address,
            name=preset,
        )
    return PRESETS[preset].factors[row] if factor is None else factor


def _with_match_points(rules: Rules, scores: list[tuple[Cell, Score]]) -> Rules:
    named = {score.points: cell for cell, score in scores if score.sweep and score.points}
    if len(named) > 1:
        first, second = named.values()
        raise BadSheet(
            "Cells {first} and {second} give a match different values.",
            first=first.address,
            second=second.address,
        )
    return read_rules(
        None, rules.to_json() | {"match_points": next(iter(named), rules.match_points)}
    )


def _fill(rules: Rules, scores: dict[tuple[str, int], tuple[Cell, Score]]) -> Slate:
    slate = Slate(rules)
    for (row, side), (_, score) in scores.items():
        points = rules.match_points if score.points is None else score.points
        slate.write(row, side, points, score.sweep)
    for row in slate.cells:
        if tied := slate.tied(row):
            slate.cuts[row] = {side: scores[row, side][1].place for side in tied}
    return slate


def _french_suits(rows: dict[str, Line], rules: Rules) -> list[Remark]:
    used = [
        f"{line.name.text} ×{row.factor}"
        for row, line in zip(rules.rows, rows.values(), strict=True)
        if line.label.french_suit and not line.factor and line.label.factor is None
    ]
    remark = Remark(
        "Regions value the French suits differently. These factors were used: {factors}."
        " Add a Factor column if yours differ.",
        factors=", ".join(used),
    )
    return [remark] if used else []


def _differences(layout: Layout, slate: Slate) -> list[Remark]:
    """A warning wherever the sheet's own Total or Match row differs from the computed one."""
    ours = {labels.TOTAL: slate.totals(), labels.MATCHES: slate.match_line()}
    return [
        Remark(
            "Cell {cell} says {value}, but it works out to {ours}.",
            cell=cell.address,
            value=quoted(cell.text),
            ours=figure,
        )
        for line in layout.lines
        if line.label.row in ours
        for cell, figure in zip(line.scores, ours[line.label.row], strict=True)
        if cell and not cell.text.startswith("=") and read_number(cell.text) != figure
    ]
