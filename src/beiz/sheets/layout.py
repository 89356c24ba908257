"""Finding the slate among a sheet's cells: which way it lies, its header, and its lines."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from beiz.games.checks import nearest
from beiz.games.errors import quoted
from beiz.sheets import labels
from beiz.sheets.cells import read_number
from beiz.sheets.grid import BadSheet, Cell, Grid, Remark
from beiz.sheets.labels import Label, read_label
from beiz.words.names import ROW_NAMES
from beiz.words.spellings import ROW_SPELLINGS, folded

Across = dict[int, Cell]  # the cells of one line, by their place in it


class Line(NamedTuple):
    """A named line of the slate, with a cell or None for each side."""

    name: Cell
    label: Label
    factor: Cell | None
    scores: list[Cell | None]


@dataclass
class Layout:
    """The slate's parts. `rules` is the note of them that an export carries."""

    names: list[Cell] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    rules: Cell | None = None
    remarks: list[Remark] = field(default_factory=list)


def row_names(grid: Grid) -> list[Cell]:
    """The cells that name a row of a slate."""
    return [cell for cell in grid if (label := read_label(cell.text)) and label.is_row]


def find_layout(grid: Grid) -> Layout:
    """The slate in `grid`, whether its players are columns or rows."""
    lines, edge = _lines(grid)
    start = _header_index(lines, edge)
    header, body = lines[start], lines[start + 1 :]
    layout = Layout()
    named = []
    for line in body:
        label = _label(line, edge)
        if label and label.row == labels.RULES:
            layout.rules = line[max(line)]
        elif _texts(line) == _texts(header):
            continue  # repeated on a second page
        elif label:
            named.append((label, line))
        else:
            layout.remarks.append(_pass_over(line, edge))

    rows = [line for label, line in named if label.is_row]
    factor, sides = _columns(header, rows, edge, exported=layout.rules is not None)
    layout.names = [header[place] for place in sides]
    layout.lines = [
        Line(line[edge], label, line.get(factor), [line.get(place) for place in sides])
        for label, line in named
    ]
    return layout


def _lines(grid: Grid) -> tuple[list[Across], int]:
    """The grid as lines that each hold one contract, and the place of their names."""
    names = row_names(grid)
    if not names:
        raise BadSheet(
            "No Coiffeur slate was found: no cell names a row, such as Acorns, Rosen or Slalom."
        )
    column, down = Counter(cell.column for cell in names).most_common(1)[0]
    line, along = Counter(cell.line for cell in names).most_common(1)[0]
    # Rose, Marie and Gustav are players as well as rows, so on a short slate the corner decides.
    corner = next((folded(c.text) for c in grid if (c.line, c.column) == (line, column)), "")
    turned = along > down or (along == down > 1 and corner in labels.PLAYER_WORDS)
    if any(read_label(cell.text) == Label(labels.RULES) and not cell.column for cell in grid):
        turned, column = False, 0
    lines: dict[int, Across] = {}
    for cell in grid:
        key, place = (cell.column, cell.line) if turned else (cell.line, cell.column)
        lines.setdefault(key, {})[place] = cell
    return [lines[key] for key in sorted(lines)], line if turned else column


def _label(line: Across, edge: int) -> Label | None:
    return read_label(line[edge].text) if edge in line else None


def _texts(line: Across) -> dict[int, str]:
    return {place: cell.text for place, cell in line.items()}


def _is_header(line: Across, edge: int) -> bool:
    others = [cell for place, cell in line.items() if place != edge]
    if len(others) < 2:
        return False
    corner = folded(line[edge].text) if edge in line else ""
    worded = sum(not _looks_scored(cell) for cell in others)
    if _label(line, edge):  # "Trumpf" heads the rows' names, but is also a row
        return corner in labels.CONTRACT_WORDS and worded > 1
    return worded > 1 or corner in labels.CONTRACT_WORDS | labels.PLAYER_WORDS | {""}


def _header_index(lines: list[Across], edge: int) -> int:
    """The last line that could be a header before the first row; a title may stand above it."""
    header = None
    for index, line in enumerate(lines):
        label = _label(line, edge)
        if _is_header(line, edge):
            header = index
        elif label and (label.is_row or header is not None):
            if header is not None:
                return header
            if len(line) > 1:  # else a title that happens to be a row's name
                break
    first = next(line[edge] for line in lines if _label(line, edge))
    raise BadSheet("The players' names are missing before cell {cell}.", cell=first.address)


def _pass_over(line: Across, edge: int) -> Remark:
    """A line with no known name is a note, if it cannot be a row."""
    first = line.get(edge) or line[min(line)]
    said = {"cell": first.address, "value": quoted(first.text)}
    meant = ROW_SPELLINGS.get(nearest(folded(first.text), ROW_SPELLINGS, 0.8) or "")
    scored = any(_looks_scored(cell) for place, cell in line.items() if place != edge)
    if edge in line and meant:
        raise BadSheet(
            "Cell {cell} holds {value}, which names no row. Did you mean {meant}?",
            meant=ROW_NAMES.get(meant, "Joker"),
            **said,
        )
    if edge in line and scored:
        raise BadSheet(
            "Cell {cell} holds {value}, which names no row. A row of your own is one word with its"
            " contracts in brackets, such as Red [roses bells].",
            **said,
        )
    if scored:
        raise BadSheet("Cell {cell} holds {value}, but its row has no name.", **said)
    return Remark("Cell {cell} holds {value}, which was taken for a note and left out.", **said)


def _columns(
    header: Across, rows: list[Across], edge: int, *, exported: bool
) -> tuple[int, list[int]]:
    """The place of the factors (-1 if there are none), and of each side."""
    factor, sides = -1, []
    for place in sorted({place for line in (header, *rows) for place in line} - {edge}):
        cells = [line[place] for line in rows if place in line]
        title = header[place].text if place in header else ""
        if factor < 0 and (folded(title) in labels.FACTOR_WORDS or title == "*"):
            factor = place
        elif exported and title:
            sides.append(place)
        elif folded(title) in labels.ASIDE_WORDS or title == "#":
            continue
        elif title and (cells or place > edge):
            sides.append(place)
        elif not _is_line_numbers(cells):
            _check_no_scores(cells)
    return factor, sides


def _is_line_numbers(cells: list[Cell]) -> bool:
    """Counting from 0, as pandas does. From 1 they could be factors."""
    return len(cells) > 1 and [read_number(cell.text) for cell in cells] == [*range(len(cells))]


def _check_no_scores(cells: list[Cell]) -> None:
    if scored := next((cell for cell in cells if _looks_scored(cell)), None):
        raise BadSheet(
            "Cell {cell} holds {value}, but no player's name or Factor stands before it.",
            cell=scored.address,
            value=quoted(scored.text),
        )


def _looks_scored(cell: Cell) -> bool:
    return cell.text[0].isdigit() or folded(cell.text) in labels.MATCH_WORDS
