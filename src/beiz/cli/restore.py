"""`beiz restore`: put a backup into a database."""

from pathlib import Path
from typing import Annotated

import typer

from beiz.cli.serve import DatabaseOption


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file from `beiz backup`.")],
    db: DatabaseOption = None,
) -> None:
    """Add a backup's games and slates to a database. Overwrites nothing."""
    from beiz.i18n import _
    from beiz.room.db.backup import restore

    counts = restore(file, db)
    typer.echo(_("Restored from {file}. Tables: {tables}.", file=file, tables=counts["tables"]))
