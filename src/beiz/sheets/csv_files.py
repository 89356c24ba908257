"""CSV as spreadsheets and people save it."""

import csv
import io
import math
import re
from collections.abc import Callable
from operator import itemgetter

from charset_normalizer import from_bytes

from beiz.sheets.grid import BadSheet, Grid, Lines, add_cell

_SEPARATORS = ",;\t|"
_SAMPLE = 20_000  # characters, which is far more than a slate has
_BLANK_LINES = re.compile(rf"[\r\n][\s{_SEPARATORS}]*[\r\n]")
# What spreadsheets write. With no such list, short Windows-1252 files are taken for Baltic ones.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# Any lower limit refuses short sheets that are rich in accents, or hold a control character.
_MAX_CHAOS = math.inf
# Almost any bytes decode as UTF-16, but then to a text with no separator or line end.
# UTF-16 decodes as UTF-8 too, but then with NULs.
_COULD_BE_CSV = re.compile(rf"^$|[{_SEPARATORS}\r\n]")
# A spreadsheet would run such a text as a formula, unless an apostrophe leads it.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")


def read(data: bytes, tidiness: Callable[[Grid], tuple[int, int]]) -> Grid:
    """The file's cells, split by the separator that gives its first cells the most `tidiness`."""
    text = _decode(data)
    start = _BLANK_LINES.sub("\n", text)[:_SAMPLE]
    found = [separator for separator in _SEPARATORS if separator in start]
    return _split(text, max(found or ",", key=lambda each: tidiness(_split(start, each))))


def write(lines: Lines) -> bytes:
    """`lines` as a Swiss Excel expects CSV: with semicolons, and a byte-order mark for UTF-8."""
    out = io.StringIO()
    csv.writer(out, delimiter=";").writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in line]
        for line in lines
    )
    return out.getvalue().encode("utf-8-sig", "replace")


def _decode(data: bytes) -> str:
    matches = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=_MAX_CHAOS, preemptive_behaviour=False
    )
    # The library can rank Windows-1252 above valid UTF-8 where names mix scripts.
    for match in sorted(matches, key=lambda match: match.encoding != "utf_8"):
        text = str(match).rstrip("\0\x1a")
        if "\0" not in text and _COULD_BE_CSV.search(text):
            return text
    raise BadSheet("This is neither CSV nor xlsx that Beiz can read. Save it as CSV UTF-8.")


def _split(text: str, separator: str) -> Grid:
    grid: Grid = []
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for line, cells in filter(itemgetter(1), enumerate(reader)):
            for column, cell in filter(itemgetter(1), enumerate(cells)) if any(cells) else ():
                guarded = cell.startswith("'") and _FORMULA.match(cell)
                add_cell(grid, line, column, cell[1:] if guarded else cell)
    except csv.Error:
        raise BadSheet(
            "Line {line} has a cell that is far too long. Is a quotation mark left open?",
            line=reader.line_num,
        ) from None
    return grid
