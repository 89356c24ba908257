"""`beiz replay`: check a record, and print the game."""

import json
from pathlib import Path
from typing import Annotated

import typer

RecordArgument = Annotated[
    Path, typer.Argument(help="A record or a jass-kit log, or a file with one on each line.")
]
LineOption = Annotated[
    int | None, typer.Option(min=1, help="In a file of many games, take only this line.")
]


def command(
    record: RecordArgument,
    as_json: Annotated[bool, typer.Option("--json", help="Print only the result.")] = False,
    line: LineOption = None,
) -> None:
    """Check a record against the rules, and print the game."""
    from beiz.cli.record_files import each_game

    for loaded in each_game(record, line):
        if as_json:
            typer.echo(json.dumps(loaded.game.result()))
        else:
            from beiz.cli.terminal.transcript import print_game

            print_game(loaded.game, loaded.record)
