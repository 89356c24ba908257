"""`beiz serve`: start the card room."""

import os
import sys
import threading
from contextlib import suppress
from io import StringIO
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from beiz.room.server import Addresses

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="BEIZ_DB",
        metavar="URL",
        help="sqlite:///FILE or postgresql://HOST/NAME. Default: a file in your data folder.",
    ),
]


def command(
    host: Annotated[
        str, typer.Option(help="0.0.0.0 lets other devices on your network join.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    db: DatabaseOption = None,
    open_browser: Annotated[
        bool, typer.Option("--open", help="Open the card room in your browser.")
    ] = False,
) -> None:
    """Start the card room, and print its address."""
    from beiz.room.server import serve

    def on_start(addresses: "Addresses") -> None:
        _announce(addresses)
        if open_browser:
            _open_browser(addresses.own)

    serve(host, port, db, on_start)


def _open_browser(url: str) -> None:
    import webbrowser

    # With no desktop, Python would start a text browser on top of the server's output.
    desktop = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
    if desktop or sys.platform in ("win32", "darwin"):
        # Some browsers return only when they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _announce(addresses: "Addresses") -> None:
    from beiz.i18n import _

    typer.echo(_("Beiz is open at {url}", url=addresses.own))
    if addresses.shared:
        typer.echo(_("Friends join at {url}", url="  ".join(addresses.shared)))
        _print_qr(addresses.shared[0])
    else:
        typer.echo(
            _("Only this computer can reach it. To let friends join: beiz serve --host 0.0.0.0")
        )
    typer.echo(
        _("Games are kept in {database}. Ctrl-C stops the server.", database=addresses.database)
    )


def _print_qr(url: str) -> None:
    import segno

    segno.make_qr(url).terminal(drawn := StringIO(), compact=True, border=2)
    with suppress(UnicodeError):  # a terminal without block characters
        for line in drawn.getvalue().splitlines():
            # The blocks are the code's light parts, whatever colours the terminal has.
            typer.secho(line, fg="bright_white", bg="black")
