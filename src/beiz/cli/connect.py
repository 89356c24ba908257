"""`beiz connect`: seat a bot from this computer at a live table."""

import signal
from contextlib import closing
from typing import Annotated

import typer

from beiz.cli.terminal import INTERRUPTED, bot_label, printable
from beiz.i18n import _


def command(
    table_url: Annotated[str, typer.Argument(metavar="TABLE_URL", help="The table's link.")],
    bot: Annotated[
        str,
        typer.Argument(
            metavar="BOT", help="A level, module:factory, file.py:factory or cmd:COMMAND."
        ),
    ],
    name: Annotated[str | None, typer.Option(help="What the others see it as.")] = None,
    seat: Annotated[int | None, typer.Option(help="Its seat, from 0.")] = None,
    stay: Annotated[bool, typer.Option("--stay", help="Stay for rematches.")] = False,
) -> None:
    """Seat a bot from this computer at a live table."""
    from beiz.lab.arena.live_bot import LiveBot
    from beiz.lab.connect.remote_table import RemoteTable
    from beiz.lab.connect.seat_tokens import seated
    from beiz.lab.connect.session import Session

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    table, name = RemoteTable.at(table_url), name or bot_label(bot)
    game = table.game()
    with closing(LiveBot(game, bot)) as player, seated(table, bot, name, seat) as own:
        session = Session(own, player, _say, stay=stay)
        try:
            _say(_("{name} is at the table.", name=name))
            session.play()
        except BaseException as error:
            session.leave()
            if isinstance(error, KeyboardInterrupt):
                raise typer.Exit(INTERRUPTED) from None
            raise


def _say(line: str) -> None:
    typer.echo(printable(line))
