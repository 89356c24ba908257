"""`beiz rebuild-ratings`: work out every rating again from the results."""

import typer

from beiz.cli.serve import DatabaseOption


def command(db: DatabaseOption = None) -> None:
    """Work out all ratings again from the results. Safe while serving."""
    from beiz.i18n import _
    from beiz.room.db.engines import explaining_errors, open_engine
    from beiz.room.db.migrate import migrate
    from beiz.room.results.ratings import rebuild

    engine = open_engine(db, create=False)
    migrate(engine)
    with explaining_errors(engine):
        rebuild(engine)
    engine.dispose()
    typer.echo(_("The ratings are up to date."))
