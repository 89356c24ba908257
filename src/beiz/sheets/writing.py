"""Writing any game's standing as a file."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from beiz.games import game_class
from beiz.games.chance import Source
from beiz.games.checks import listed, one_of
from beiz.games.errors import BadOption
from beiz.sheets import csv_files
from beiz.sheets.grid import Lines
from beiz.sheets.interfaces import EXPORT

MAX_EVENING = 4000  # characters of JSON
MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def write_sheet(
    game: str,
    players: int | None,
    rules: Mapping[str, Any],
    standing: Mapping[str, Any],
    names: Sequence[str],
    file_type: str,
    evening: Mapping[str, Any] | None = None,
) -> bytes:
    """A "csv" or "xlsx" file of `standing`, as a view has it, with a name for each side.

    `evening` is whatever else the slate page wants back when the file is imported.
    """
    kind = game_class(game)
    checked = kind(kind.read_rules_for_scoring(players, rules), 0, Source(0), dict(standing))
    listed("names", names, checked.sides, checked.sides)
    lines = EXPORT.load(game).lines(checked.standing, names)
    if evening is not None:
        lines.append(["Beiz evening", evening_text(evening)])
    return write_lines(lines, file_type, "Slate")


def write_lines(lines: Lines, file_type: str, title: str) -> bytes:
    """A "csv" file, or an "xlsx" file with one tab of this title."""
    if one_of("format", file_type, MEDIA_TYPES) == "csv":
        return csv_files.write(lines)
    from beiz.sheets import xlsx_files  # openpyxl is slow to import

    return xlsx_files.write(lines, title)


def evening_text(evening: Mapping[str, Any]) -> str:
    """`evening` as the JSON that goes into its cell. Raises `BadOption` if it cannot."""
    try:
        text = json.dumps(evening, allow_nan=False)
    except (ValueError, RecursionError):
        text = None
    if text is None or len(text) > MAX_EVENING:
        raise BadOption("evening must be JSON of at most {limit} characters.", limit=MAX_EVENING)
    return text
