"""Finding the slate among a sheet's cells: its orientation, its header, and its lines."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from beiz.games.checks import nearest
from beiz.games.errors import quoted
from beiz.i18n.coiffeur.names import ROW_NAMES
from beiz.i18n.coiffeur.spellings import ROW_SPELLINGS, folded
from beiz.sheets.coiffeur import labels
from beiz.sheets.coiffeur.cells import looks_scored
from beiz.sheets.coiffeur.columns import find_columns
from beiz.sheets.coiffeur.labels import Label, read_label
from beiz.sheets.grid import BadSheet, Cell, Grid, LineCells, Remark


class Line(NamedTuple):
    """A named line of the slate, with a cell or None for each side."""

    name: Cell
    label: Label
    factor: Cell | None
    scores: list[Cell | None]


@dataclass
class Layout:
    """The slate's parts. `rules` is the cell in which an export notes the table's options."""

    names: list[Cell] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    rules: Cell | None = None
    remarks: list[Remark] = field(default_factory=list)


def row_names(grid: Grid) -> list[Cell]:
    """The cells that name a row of a slate."""
    return [cell for cell in grid if (label := read_label(cell.text)) and label.is_row]


def find_layout(grid: Grid) -> Layout:
    """The slate in `grid`, whether its players are columns or rows."""
    likely, *other = _orientations(grid)
    try:
        return _layout(*likely)
    except BadSheet:
        for orientation in other:
            with suppress(BadSheet):
                return _layout(*orientation)
        raise


def _layout(lines: list[LineCells], name_place: int) -> Layout:
    start = _header_index(lines, name_place)
    header, body = lines[start], lines[start + 1 :]
    layout = Layout()
    named = []
    for line in body:
        label = _label(line, name_place)
        if label and label.row == labels.RULES:
            layout.rules = line[max(line)]
        elif _texts(line) == _texts(header):
            continue  # repeated on a second page
        elif label:
            named.append((label, line))
        else:
            layout.remarks.append(_skip_note(line, name_place))

    rows = [line for label, line in named if label.is_row]
    factor, sides = find_columns(header, rows, name_place, exported=layout.rules is not None)
    layout.names = [header[place] for place in sides]
    layout.lines = [
        Line(line[name_place], label, line.get(factor), [line.get(place) for place in sides])
        for label, line in named
    ]
    return layout


def _orientations(grid: Grid) -> list[tuple[list[LineCells], int]]:
    """The possible orientations, the likelier first: the lines, and where their names are."""
    names = row_names(grid)
    if not names:
        raise BadSheet(
            "No Coiffeur slate was found: no cell names a row, such as Acorns, Rosen or Slalom."
        )
    column, down = Counter(cell.column for cell in names).most_common(1)[0]
    line, along = Counter(cell.line for cell in names).most_common(1)[0]
    if any(read_label(cell.text) == Label(labels.RULES) and not cell.column for cell in grid):
        return [(_lines(grid), 0)]
    upright = _lines(grid), column
    turned = _lines(grid, turned=True), line
    if along != down:
        return [turned if along > down else upright]
    # Rose, Marie and Gustav are players as well as rows, so on a short slate the corner decides.
    corner = next((folded(c.text) for c in grid if (c.line, c.column) == (line, column)), "")
    return [turned, upright] if corner in labels.PLAYER_WORDS else [upright, turned]


def _lines(grid: Grid, *, turned: bool = False) -> list[LineCells]:
    lines: dict[int, LineCells] = {}
    for cell in grid:
        key, place = (cell.column, cell.line) if turned else (cell.line, cell.column)
        lines.setdefault(key, {})[place] = cell
    return [lines[key] for key in sorted(lines)]


def _label(line: LineCells, name_place: int) -> Label | None:
    return read_label(line[name_place].text) if name_place in line else None


def _texts(line: LineCells) -> dict[int, str]:
    return {place: cell.text for place, cell in line.items()}


def _is_header(line: LineCells, name_place: int, *, below_another: bool) -> bool:
    others = [cell for place, cell in line.items() if place != name_place]
    if len(others) < 2:
        return False
    corner = folded(line[name_place].text) if name_place in line else ""
    if below_another and not corner and len({cell.text for cell in others}) == 1:
        return False  # "Points" under each name
    worded = sum(not looks_scored(cell) for cell in others)
    if _label(line, name_place):  # "Trumpf" heads the rows' names, but is also a row
        return corner in labels.CONTRACT_WORDS and worded > 1
    if worded > 1 or corner in labels.CONTRACT_WORDS | labels.PLAYER_WORDS:
        return True
    return not corner and not below_another  # else these are scores whose row has no name


def _header_index(lines: list[LineCells], name_place: int) -> int:
    """The last line that could be a header before the first row; a title may stand above it."""
    header = None
    for index, line in enumerate(lines):
        label = _label(line, name_place)
        if _is_header(line, name_place, below_another=header is not None):
            header = index
        elif label and (label.is_row or header is not None):
            if header is not None:
                return header
            if len(line) > 1:  # else a title that happens to be a row's name
                break
    first = next(line[name_place] for line in lines if _label(line, name_place))
    raise BadSheet("The players' names are missing before cell {cell}.", cell=first.address)


def _skip_note(line: LineCells, name_place: int) -> Remark:
    """The warning for a line with an unknown name. Raises if it could be a mistyped row."""
    first = line.get(name_place) or line[min(line)]
    params = {"cell": first.address, "value": quoted(first.text)}
    note = Remark("Cell {cell} holds {value}, which was taken for a note and left out.", **params)
    if folded(first.text) in labels.IGNORED_WORDS:
        return note
    meant = ROW_SPELLINGS.get(nearest(folded(first.text), ROW_SPELLINGS, 0.8) or "")
    scored = any(looks_scored(cell) for place, cell in line.items() if place != name_place)
    if name_place in line and meant:
        raise BadSheet(
            "Cell {cell} holds {value}, which names no row. Did you mean {meant}?",
            meant=ROW_NAMES.get(meant, "Joker"),
            **params,
        )
    if name_place in line and scored:
        raise BadSheet(
            "Cell {cell} holds {value}, which names no row. A row of your own is one word with its"
            " contracts in brackets, such as Red [roses bells].",
            **params,
        )
    if scored:
        raise BadSheet("Cell {cell} holds {value}, but its row has no name.", **params)
    return note
