"""`beiz score`: score a Coiffeur slate that was kept in a spreadsheet."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer


def command(
    sheet: Annotated[Path, typer.Argument(help="A CSV or xlsx file, or - for standard input.")],
    preset: Annotated[
        str | None, typer.Option(help="Gives the scoring, and any factors that the sheet lacks.")
    ] = None,
    written: Annotated[
        bool, typer.Option("--written", help="The cells are already rounded and multiplied.")
    ] = False,
    tens: Annotated[
        bool, typer.Option("--tens", help="The cells are divided by ten, but not multiplied.")
    ] = False,
    rule: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="An option, such as rounding=none. Repeatable."),
    ] = None,
    tab: Annotated[str | None, typer.Option(help="The tab of a workbook that has several.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Score a Coiffeur slate kept as CSV or xlsx."""
    from beiz.cli.terminal import printable
    from beiz.games.assignments import read_assignments
    from beiz.i18n import _, message_text
    from beiz.sheets.coiffeur.reading import read_sheet
    from beiz.sheets.grid import MAX_BYTES

    with sys.stdin.buffer if str(sheet) == "-" else sheet.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    rules = read_assignments(rule or [])
    read = read_sheet(data, preset=preset, written=written, tens=tens, rules=rules, tab=tab)
    for remark in read.remarks:
        typer.echo(printable(_("Warning: {remark}", remark=message_text(remark))), err=True)
    if as_json:
        typer.echo(json.dumps(read.result()))
        return
    from beiz.cli.terminal.coiffeur.slate import draw_slate
    from beiz.cli.terminal.console import new_console, winner_line

    console, names = new_console(), [printable(name) for name in read.names]
    console.print(draw_slate(read.slate, names))
    console.print(winner_line(read.result(), names))
