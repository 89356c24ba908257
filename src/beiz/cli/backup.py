"""`beiz backup`: copy the card room's database to a file."""

from pathlib import Path
from typing import Annotated

import typer

from beiz.cli.serve import DatabaseOption


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file.")],
    db: DatabaseOption = None,
) -> None:
    """Copy all games and slates to a file. Safe while serving."""
    from beiz.i18n import _
    from beiz.room.db.backup import back_up

    counts = back_up(db, file)
    typer.echo(_("Saved to {file}. Tables: {tables}.", file=file, tables=counts["tables"]))
