"""The `beiz` command: one small module for each command, named in `COMMANDS`.

May import every other package, but inside its functions, so that `--help` stays instant.
"""

import os
import sys
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated, Any

import typer

from beiz import __version__
from beiz.cli.terminal import printable
from beiz.cli.terminal.help_texts import translate_help
from beiz.games.errors import BeizError
from beiz.i18n import language_of, message_text, set_language

# Each module has `command`: a function, or a Typer of sub-commands.
COMMANDS = (
    "serve",
    "play",
    "replay",
    "review",
    "score",
    "slate",
    "arena",
    "connect",
    "backup",
    "restore",
    "rebuild-ratings",
)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"beiz {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    """Play, score and study Coiffeur-Schieber Jass and Ribs.

    With no command, starts the card room.
    """


def build_command() -> Any:
    """The command line, with every command registered."""
    app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback()(_options)
    for name in COMMANDS:
        command = import_module(f"beiz.cli.{name.replace('-', '_')}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return typer.main.get_command(app)


def main() -> None:
    """Run the command line. Bad input ends in one line on standard error."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")  # a character that the terminal lacks is no crash
    try:
        set_language(language_of(os.environ))
        translate_help(command := build_command())
        command(args=sys.argv[1:] or ["serve", "--open"], prog_name="beiz")
    except BeizError as error:
        sys.exit(printable(f"beiz: {message_text(error)}"))
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        sys.exit(printable(f"beiz: {where}{error.strerror or error}"))
