"""Reading and writing sheets, as jobs that run in a child process."""

from contextvars import copy_context
from typing import Any

from beiz.games.assignments import read_assignments
from beiz.games.interfaces import Json
from beiz.i18n import set_language
from beiz.sheets.coiffeur.reading import read_sheet
from beiz.sheets.writing import write_sheet


def read(data: bytes, rules: list[str], options: dict[str, Any]) -> Json:
    """The answer to an import. `rules` are as NAME=VALUE, and `options` are `read_sheet`'s."""
    sheet = read_sheet(data, rules=read_assignments(rules), **options)
    slate = sheet.slate
    undecided = slate.undecided()
    return {
        "players": slate.rules.players,
        "rules": slate.rules.to_json(),
        "names": sheet.names,
        "result": slate.result(),
        "cuts": {row: order for row, order in slate.cut_orders().items() if row not in undecided},
        "evening": sheet.evening,
        "warnings": [remark.to_json() for remark in sheet.remarks],
    }


def write(language: str, arguments: dict[str, Any]) -> bytes:
    """The file that `write_sheet` makes of `arguments`, with its labels in `language`."""
    return copy_context().run(_write, language, arguments)  # the next job keeps its own language


def _write(language: str, arguments: dict[str, Any]) -> bytes:
    set_language(language)
    return write_sheet(**arguments)
