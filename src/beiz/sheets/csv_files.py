"""CSV as spreadsheets and people save it."""

import codecs
import csv
import io
import re

from beiz.sheets.grid import BadSheet, Grid, Lines, add_cell

_SEPARATORS = ",;\t|"
# UTF-32's mark begins like UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# A spreadsheet would run such a text as a formula, unless an apostrophe leads it.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")


def readings(data: bytes) -> list[Grid]:
    """The file's cells under each separator that it could be using."""
    text = _decode(data)
    found = [separator for separator in _SEPARATORS if separator in text]
    return [_split(text, separator) for separator in found or ","]


def write(lines: Lines) -> bytes:
    """`lines` as CSV, with the mark by which Excel knows UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in line]
        for line in lines
    )
    return out.getvalue().encode("utf-8-sig", "replace")


def _decode(data: bytes) -> str:
    encodings = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)][:1]
    if not encodings and data[:200].count(0) > len(data[:200]) // 4:
        encodings = ["utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"]
    for encoding in encodings or ("utf-8", "cp1252"):
        try:
            text = data.decode(encoding).rstrip("\0\x1a")
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise BadSheet("This is neither CSV nor xlsx. Save the sheet in one of these formats.")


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
