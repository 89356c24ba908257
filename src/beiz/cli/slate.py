"""`beiz slate`: the slate page as static files."""

from pathlib import Path
from typing import Annotated

import typer

from beiz.games.errors import BeizError, quoted
from beiz.i18n import _


def command(
    export: Annotated[
        Path, typer.Option(metavar="DIR", help="A new or empty folder, or an earlier export.")
    ],
) -> None:
    """Write the slate for real cards as files for any web host."""
    from beiz.room.slates import offline

    is_earlier_export = (export / "slate" / "files.js").exists()
    if not is_earlier_export and any(export.glob("[!.]*")):
        raise BeizError(
            "The folder {folder} holds other files, which could be overwritten. Name a new folder.",
            folder=quoted(str(export)),
        )
    count = offline.export(export)
    typer.echo(
        _(
            "Wrote {count} files. Put the folder {folder} on a web host with HTTPS.",
            count=count,
            folder=quoted(str(export)),
        )
    )
