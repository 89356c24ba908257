"""`beiz review`: the expert's review of a game."""

import json
from typing import Annotated

import typer

from beiz.cli.replay import LineOption, RecordArgument


def command(
    record: RecordArgument,
    seat: Annotated[
        int | None, typer.Option(help="Review only this seat, counted from 0. Default: all.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every decision as JSON.")] = False,
    line: LineOption = None,
) -> None:
    """Judge each decision of a game's finished deals by what its player could know."""
    from beiz.cli.record_files import each_game
    from beiz.cli.terminal.review import ReviewPrinter, review_game
    from beiz.games.checks import whole_number

    for loaded in each_game(record, line):
        game = loaded.game
        everyone = range(game.players)
        seats = everyone if seat is None else [whole_number("--seat", seat, 0, everyone[-1])]
        printer = None if as_json else ReviewPrinter(game, seats, loaded.record)
        review = review_game(game, loaded.record.get("source"), seats, printer)
        if printer:
            printer.ending(review)
        else:
            typer.echo(json.dumps(review))
