"""CSV as spreadsheets and people save it."""

import csv
import io
import re

from charset_normalizer import from_bytes

from beiz.sheets.grid import BadSheet, Grid, Lines, add_cell

_SEPARATORS = ",;\t|"
# What spreadsheets write. With no such list, short Windows-1252 files are taken for Baltic ones.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_MAX_CHAOS = 1.0  # the library's default of 0.2 refuses short sheets that are rich in accents
# Almost any bytes decode as UTF-16, but then to a text with no separator or line end.
_COULD_BE_CSV = re.compile(rf"^$|[{_SEPARATORS}\r\n]")
# A spreadsheet would run such a text as a formula, unless an apostrophe leads it.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")


def readings(data: bytes) -> list[Grid]:
    """The file's cells, split once by each separator that occurs in it."""
    text = _decode(data)
    found = [separator for separator in _SEPARATORS if separator in text]
    return [_split(text, separator) for separator in found or ","]


def write(lines: Lines) -> bytes:
    """`lines` as CSV, with the byte-order mark by which Excel recognises UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in line]
        for line in lines
    )
    return out.getvalue().encode("utf-8-sig", "replace")


def _decode(data: bytes) -> str:
    matches = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=_MAX_CHAOS, preemptive_behaviour=False
    )
    # The library can rank Windows-1252 above valid UTF-8 where names mix scripts.
    best = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    text = "" if best is None else str(best).rstrip("\0\x1a")
    if best is None or not _COULD_BE_CSV.search(text):
        raise BadSheet("This is neither CSV nor xlsx that Beiz can read. Save it as CSV UTF-8.")
    return text


def _split(text: str, separator: str) -> Grid:
    grid: Grid = []
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for line, cells in enumerate(reader):
            for column, cell in enumerate(cells if any(cells) else ()):
                guarded = cell.startswith("'") and _FORMULA.match(cell)
                add_cell(grid, line, column, cell[1:] if guarded else cell)
    except csv.Error:
        raise BadSheet(
            "Line {line} has a cell that is far too long. Is a quotation mark left open?",
            line=reader.line_num,
        ) from None
    return grid
