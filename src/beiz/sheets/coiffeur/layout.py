"""Finding the slate among a sheet's cells: its orientation, its header, and its lines."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from beiz.games.checks import nearest
from beiz.games.coiffeur.rows import MAX_FACTOR, MAX_ROWS
from beiz.games.errors import quoted
from beiz.i18n.coiffeur.names import ROW_NAMES
from beiz.i18n.coiffeur.spellings import ROW_SPELLINGS, folded
from beiz.sheets.coiffeur import labels
from beiz.sheets.coiffeur.cells import is_stroke, looks_scored, read_factor
from beiz.sheets.coiffeur.columns import Column, Header, factor_column, find_columns, read_header
from beiz.sheets.coiffeur.labels import Label, guess_label, read_label
from beiz.sheets.grid import BadSheet, Cell, Grid, LineCells, Remark

_MAX_NOTES_NAMED = 5
_MAX_PLACES = 100  # columns with something in them


class Line(NamedTuple):
    """A named line of the slate."""

    name: Cell
    label: Label
    factor: Cell | None
    cells: LineCells


@dataclass
class Layout:
    """The slate's parts. `columns` are without the names and the factors."""

    header: Header
    columns: list[Column] = field(default_factory=list)
    has_factors: bool = False
    lines: list[Line] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)

    @property
    def rows(self) -> list[Line]:
        """The lines that are rows of the slate."""
        return [line for line in self.lines if line.label.is_row]

    def noted(self, kind: str) -> Cell | None:
        """The cell in which an export notes the RULES or the EVENING."""
        lines = [line for line in self.lines if line.label.row == kind and len(line.cells) > 1]
        return lines[-1].cells[max(lines[-1].cells)] if lines else None


def row_names(grid: Grid) -> list[Cell]:
    """The cells that name a row of a slate, or else those that head its factors."""
    named = [cell for cell in grid if (label := read_label(cell.text)) and label.is_row]
    return named or [cell for cell in grid if folded(cell.text) in labels.FACTOR_WORDS]


def find_layout(grid: Grid, names: list[Cell]) -> Layout:
    """The slate in `grid`, whose `row_names` are `names`. Its players are columns or rows."""
    likely, *other = _orientations(grid, names)
    try:
        return _layout(*likely)
    except BadSheet:
        for orientation in other:
            with suppress(BadSheet):
                return _layout(*orientation)
        raise


def _layout(lines: list[LineCells], name_place: int) -> Layout:
    start = _header_index(lines, name_place)
    heading = [_texts(line) for line in lines[max(start - 1, 0) : start + 1]]
    layout = Layout(read_header(lines[start], lines[start - 1] if start else {}, name_place))
    # A header may be repeated on a second page.
    body = [line for line in lines[start + 1 :] if _texts(line) not in heading]
    labelled = [(_label(line, name_place), line) for line in body]
    known = [line for label, line in labelled if label and label.is_row]
    _check_size(known or body[:1], layout.header, name_place)
    factors = factor_column(find_columns(layout.header, known or body[:1], name_place), name_place)
    factor_place = factors.place if factors else None

    last = max((index for index, (label, _) in enumerate(labelled) if label), default=0)
    notes = []
    for index, (label, line) in enumerate(labelled):
        factor = None if factor_place is None else line.get(factor_place)
        if found := label or _own_row(line, name_place, factor, inside=index <= last + 1):
            layout.lines.append(Line(line[name_place], found, factor, line))
        elif factors and not factor and index == last + 1 and _is_bare_total(line, name_place):
            layout.lines.append(Line(line[min(line)], Label(labels.TOTAL), None, line))
        else:
            notes.append(_note(line, name_place, near=index < 2 * MAX_ROWS))
    layout.remarks = _left_out(notes)

    rows = [line.cells for line in layout.rows]
    _check_size(rows, layout.header, name_place)
    columns = find_columns(layout.header, rows, name_place)
    layout.columns = [column for column in columns if column.place != factor_place]
    _join_partners(layout)
    layout.has_factors = factors is not None
    return layout


def _is_bare_total(line: LineCells, name_place: int) -> bool:
    """Whether a line below the rows has figures, and no name or just "Points"."""
    name = line.get(name_place)
    is_nameless = name is None or folded(name.text) in labels.POINTS_WORDS
    return is_nameless and sum(map(looks_scored, line.values())) > 1


def _join_partners(layout: Layout) -> None:
    """Make one column of each team's two, where a row is written under the partner who chose it."""
    teams = [layout.header.upper.get(column.place) for column in layout.columns[::2]]
    pairs = list(zip(layout.columns[::2], layout.columns[1::2], strict=False))
    if len(layout.columns) != 4 or not all(teams):
        return
    for first, second in pairs:
        if second.place in layout.header.upper or any(
            map(all, zip(first.cells, second.cells, strict=True))
        ):
            return
    if not any(second.filled for _, second in pairs):
        return
    layout.columns = []
    for team, (first, second) in zip(teams, pairs, strict=True):
        cells = [one or other for one, other in zip(first.cells, second.cells, strict=True)]
        layout.columns.append(Column(first.place, team, cells))
        for line in layout.lines:
            if second.place in line.cells:
                line.cells.setdefault(first.place, line.cells[second.place])


def _check_size(rows: list[LineCells], header: Header, name_place: int) -> None:
    if not rows:
        raise _no_slate()
    if len(rows) > MAX_ROWS:
        extra = rows[MAX_ROWS][name_place]
        raise BadSheet(
            "A slate has at most {limit} rows, and cell {cell} begins one more.",
            limit=MAX_ROWS,
            cell=extra.address,
        )
    if len(set(header.lower).union(header.upper, *rows)) > _MAX_PLACES:
        raise BadSheet("This workbook spans too large an area to be a slate.")


def _no_slate() -> BadSheet:
    return BadSheet(
        "No Coiffeur slate was found: no cell names a row, such as Acorns, Rosen or Slalom."
    )


def _orientations(grid: Grid, names: list[Cell]) -> list[tuple[list[LineCells], int]]:
    """The possible orientations, the likelier first: the lines, and where their names are."""
    if not names:
        raise _no_slate()
    if any(not cell.column and folded(cell.text) == "beizrules" for cell in grid):
        return [(_lines(grid), 0)]
    if by_factors := _orientation_by_factors(grid):
        return [by_factors]
    column, down = Counter(cell.column for cell in names).most_common(1)[0]
    line, along = Counter(cell.line for cell in names).most_common(1)[0]
    upright = _lines(grid), column
    turned = _lines(grid, turned=True), line
    if along != down:
        return [turned if along > down else upright]
    # Rose, Marie and Gustav are players as well as rows, so on a short slate the corner decides.
    corner = next((folded(c.text) for c in grid if (c.line, c.column) == (line, column)), "")
    return [turned, upright] if corner in labels.PLAYER_WORDS else [upright, turned]


def _orientation_by_factors(grid: Grid) -> tuple[list[LineCells], int] | None:
    """The way that the factors run from their heading. This needs no row's name to be known."""
    title = next((cell for cell in grid if folded(cell.text) in labels.FACTOR_WORDS), None)
    if title is None:
        return None
    for turned in (False, True):
        lines = _lines(grid, turned=turned)
        place = title.line if turned else title.column
        start = next(index for index, line in enumerate(lines) if line.get(place) == title)
        below = [line for line in lines[start + 1 : start + MAX_ROWS] if place in line]
        if below and _is_factor(below[0][place]):
            rows = [line for line in below if _is_factor(line[place])]
            # Words count, and the names of rows count double.
            votes = Counter(
                at
                for line in rows
                for at, cell in sorted(line.items())
                for vote in (not looks_scored(cell) and not is_stroke(cell), _is_row(cell))
                if vote and at != place
            )
            if votes:
                return lines, votes.most_common(1)[0][0]
    return None


def _is_factor(cell: Cell | None) -> bool:
    return cell is not None and read_factor(cell.text) in range(1, MAX_FACTOR + 1)


def _is_row(cell: Cell) -> bool:
    return (label := read_label(cell.text)) is not None and label.is_row


def _lines(grid: Grid, *, turned: bool = False) -> list[LineCells]:
    lines: dict[int, LineCells] = {}
    for cell in grid:
        key, place = (cell.column, cell.line) if turned else (cell.line, cell.column)
        lines.setdefault(key, {})[place] = cell
    return [lines[key] for key in sorted(lines)]


def _label(line: LineCells, name_place: int) -> Label | None:
    label = read_label(line[name_place].text) if name_place in line else None
    # "Marie" or "Rosen (bitte prüfen)", alone on a line, is a note and not an open row.
    is_note = label and len(line) == 1 and label.name and label.contracts is None
    return None if is_note and label and not label.factor else label


def _texts(line: LineCells) -> dict[int, str]:
    return {place: cell.text for place, cell in line.items()}


def _is_header(line: LineCells, name_place: int, *, below_another: bool) -> bool:
    others = [cell for place, cell in line.items() if place != name_place]
    if len(others) < 2:
        return False
    corner = folded(line[name_place].text) if name_place in line else ""
    scored = sum(looks_scored(cell) or cell.text.startswith("=") for cell in others)
    worded = len(others) - scored - sum(map(is_stroke, others)) * below_another
    if _label(line, name_place):  # "Trumpf" heads the rows' names, but is also a row
        return corner in labels.CONTRACT_WORDS and worded > 1
    if corner in labels.CONTRACT_WORDS | labels.PLAYER_WORDS:
        return True
    if worded > 1 or any(folded(cell.text) in labels.FACTOR_WORDS for cell in others):
        return not (below_another and corner and worded < scored)
    return not corner and not below_another  # else these are scores whose row has no name


def _header_index(lines: list[LineCells], name_place: int) -> int:
    """The last line that could be a header before the first row; a title may stand above it."""
    header, has_factors = None, False
    for index, line in enumerate(lines):
        label = _label(line, name_place)
        if has_factors and header is not None and any(map(looks_scored, line.values())):
            return header
        if _is_header(line, name_place, below_another=header is not None):
            header = index
            has_factors |= any(folded(cell.text) in labels.FACTOR_WORDS for cell in line.values())
        elif label and (label.is_row or header is not None):
            if header is not None:
                return header
            if len(line) > 1:  # else a title that happens to be a row's name
                break
    first = next((line[name_place] for line in lines if _label(line, name_place)), None)
    if first is None:
        raise _no_slate()
    raise BadSheet("The players' names are missing before cell {cell}.", cell=first.address)


def _own_row(
    line: LineCells, name_place: int, factor: Cell | None, *, inside: bool
) -> Label | None:
    """The row that a line with an unknown name stands for, or None if it is none."""
    name = line.get(name_place)
    if name is None or len(line) == 1:
        return None
    scored = any(looks_scored(cell) for cell in line.values() if cell not in (name, factor))
    if not scored and not (inside and _is_factor(factor)):
        return None
    if folded(name.text) in labels.DERIVED_WORDS | labels.NOTE_WORDS and not _is_factor(factor):
        return None
    label = guess_label(name.text)
    return label if _is_factor(factor) or label.factor or label.row != labels.OWN else None


def _note(line: LineCells, name_place: int, *, near: bool) -> Cell:
    """The first cell of a line that is no row. Raises if it could be a mistyped one."""
    first = line.get(name_place) or line[min(line)]
    scored = any(looks_scored(cell) for place, cell in line.items() if place != name_place)
    if not (scored or near):
        return first
    word = folded(first.text)
    if word in labels.DERIVED_WORDS or word in labels.NOTE_WORDS:
        return first
    params = {"cell": first.address, "value": quoted(first.text)}
    meant = None if word in ROW_SPELLINGS else nearest(word, ROW_SPELLINGS, 0.8)
    if name_place in line and meant:
        raise BadSheet(
            "Cell {cell} holds {value}, which names no row. Did you mean {meant}?",
            meant=ROW_NAMES.get(ROW_SPELLINGS[meant], "Joker"),
            **params,
        )
    if name_place in line and scored:
        raise BadSheet(
            "Cell {cell} holds {value}, which names no row. If it is a row of your own, give it a"
            " factor. If it is the total, call it Total.",
            **params,
        )
    if scored:
        raise BadSheet("Cell {cell} holds {value}, but its row has no name.", **params)
    return first


def _left_out(notes: list[Cell]) -> list[Remark]:
    remarks = [
        Remark(
            "Cell {cell} holds {value}, which was taken for a note and left out.",
            cell=cell.address,
            value=quoted(cell.text),
        )
        for cell in notes[:_MAX_NOTES_NAMED]
    ]
    if more := notes[_MAX_NOTES_NAMED:]:
        remarks.append(
            Remark(
                "More notes were left out, from cell {first} to cell {last}.",
                first=more[0].address,
                last=more[-1].address,
            )
        )
    return remarks
