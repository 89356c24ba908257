"""`beiz play`: a game against bots in the terminal. Each game brings its own flags."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from beiz.cli.terminal.interfaces import RULE_FLAGS


def _table_flags(
    players: Annotated[int | None, typer.Option(help="The number of seats.")] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            "--bots",
            "--bot",
            metavar="LEVELS",
            help="random, book, club, expert, or a bot of your own as in the arena: one for all,"
            " or one for each other seat with commas between. Default: book.",
        ),
    ] = None,
    seat: Annotated[int | None, typer.Option(help="Your seat, from 0.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same cards.")] = None,
    first_dealer: Annotated[int | None, typer.Option(help="Default: drawn at random.")] = None,
    pace: Annotated[
        float, typer.Option(min=0, max=10, help="Scales the pauses after the bots' moves.")
    ] = 1,
    save: Annotated[
        Path | None,
        typer.Option(help="Keep the game here after every move. Default: in your data folder."),
    ] = None,
    resume: Annotated[Path | None, typer.Option(help="Go on with a saved game.")] = None,
) -> None:
    """The flags of every game."""


def _command_for(game: str) -> Callable[..., None]:
    read_flags = RULE_FLAGS.load(game).rule_flags
    table_flags = inspect.signature(_table_flags).parameters
    rule_flags = inspect.signature(read_flags).parameters

    def play(**flags: Any) -> None:
        from beiz.cli.terminal.game_setup import play_game

        rules = read_flags(**{name: flags.pop(name) for name in rule_flags})
        given = {name: value for name, value in rules.items() if value is not None}
        play_game(game, given, **flags)

    # Typer reads the flags off the signature.
    play.__signature__ = inspect.Signature([*table_flags.values(), *rule_flags.values()])  # type: ignore[attr-defined]
    play.__doc__ = read_flags.__doc__
    return play


command = typer.Typer(help="Play against bots in the terminal.", no_args_is_help=True)
for _game in RULE_FLAGS.games:
    command.command(_game)(_command_for(_game))
