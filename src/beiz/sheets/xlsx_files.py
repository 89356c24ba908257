"""Excel workbooks."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from beiz.sheets.grid import MAX_BYTES, BadSheet, Grid, Lines, add_cell, too_large

_MAX_PLACES = 3_000_000  # cells, blank ones included: a tiny file can span a vast area


def tabs(data: bytes) -> dict[str, Grid]:
    """The cells of each visible tab."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
                raise too_large()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            return _read(data)
    except BadSheet:
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise
        raise BadSheet(
            "This file is damaged, or is no xlsx workbook. Save the sheet as xlsx or CSV."
        ) from None


def write(lines: Lines, title: str = "Slate") -> bytes:
    """`lines` as a workbook, in which every text is stored as text."""
    book = Workbook()
    tab = book.worksheets[0]
    tab.title = title
    for line, values in enumerate(lines, 1):
        for column, value in enumerate(values, 1):
            cell = tab.cell(line, column)
            if isinstance(value, str):
                cell.value = ILLEGAL_CHARACTERS_RE.sub("", value)
                cell.data_type, cell.number_format = "s", "@"
            else:
                cell.value = value
            cell.font = Font(bold=line == 1)
            if column > 1 and len(values) == len(lines[0]):
                cell.alignment = Alignment(horizontal="right")
            tab.column_dimensions[get_column_letter(column)].width = 14
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _read(data: bytes) -> dict[str, Grid]:
    found: dict[str, Grid] = {}
    results = _cells(data, results=True)  # a second pass, which goes only as far as the formulas
    for tab, cell in _cells(data, results=False):
        value = cell.value
        if cell.data_type == "f":
            place = tab, cell.row, cell.column
            shown = next(each for at, each in results if (at, each.row, each.column) == place)
            # A formula with no stored result must not be read as an empty cell.
            if shown.value is not None or shown.data_type in ("s", "str"):
                value = shown.value
        text = "" if value is None else str(value)
        add_cell(found.setdefault(tab, []), cell.row - 1, cell.column - 1, text)
    return found


def _cells(data: bytes, *, results: bool) -> Iterator[tuple[str, Any]]:
    """Each cell that is stored, with formulas or with their results."""
    book: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    places = 0
    for tab in book.worksheets:
        tab.reset_dimensions()  # some programs state them wrongly
        for line in tab.iter_rows() if tab.sheet_state == "visible" else ():
            places += 1 + len(line)
            if places > _MAX_PLACES:
                raise BadSheet("This workbook spans too large an area to be a slate.")
            yield from ((tab.title, cell) for cell in line if hasattr(cell, "row"))
