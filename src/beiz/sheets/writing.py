"""Writing any game's standing as a file."""

from collections.abc import Mapping, Sequence
from typing import Any

from beiz.games import game_class
from beiz.games.chance import Source
from beiz.games.checks import listed, one_of
from beiz.sheets import csv_files
from beiz.sheets.interfaces import EXPORT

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
) -> bytes:
    """A "csv" or "xlsx" file of `standing`, as a view has it, with a name for each side."""
    kind = game_class(game)
    checked = kind(kind.read_rules_for_scoring(players, rules), 0, Source(0), dict(standing))
    listed("names", names, checked.sides, checked.sides)
    lines = EXPORT.load(game).lines(checked.standing, names)
    if one_of("format", file_type, MEDIA_TYPES) == "csv":
        return csv_files.write(lines)
    from beiz.sheets import xlsx_files  # openpyxl is slow to import

    return xlsx_files.write(lines)
