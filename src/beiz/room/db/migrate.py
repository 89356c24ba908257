"""Bringing a database to this release's schema."""

import re
from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from beiz.games.errors import N_
from beiz.room.db.engines import (
    BadDatabase,
    explaining_errors,
    is_shared,
    name_of,
    reading,
    writing,
)

MIGRATIONS = Path(__file__).with_name("migrations")
REVISION = re.compile("[0-9]{4}")
FIRST_TABLES = {"tables", "entries"}  # every revision has them
MIGRATION_LOCK = int.from_bytes(b"beiz")


def known_revisions() -> list[str]:
    """Oldest first. Each file is named for its revision, so a start need not load Alembic."""
    return sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9][0-9][0-9][0-9]_*.py"))


def revision_of(connection: Connection) -> str | None:
    """None for a database without Beiz. Raises BadDatabase if another program migrates it."""
    present = set(inspect(connection).get_table_names())
    if "alembic_version" not in present:
        return None
    found: list[str] = list(connection.scalars(text("SELECT version_num FROM alembic_version")))
    is_ours = len(found) == 1 and REVISION.fullmatch(found[0]) and present >= FIRST_TABLES
    if found and not is_ours:
        raise BadDatabase(
            "Another program keeps its migrations in {name}. Give Beiz a database of its own.",
            name=name_of(connection.engine),
        )
    return found[0] if found else None


def check_known(revision: str | None, name: str) -> None:
    if revision is not None and revision not in known_revisions():
        template = N_("{name} comes from a newer release of Beiz. Upgrade Beiz to open it.")
        raise BadDatabase(template, name=name)


def migrate(engine: Engine, target: str | None = None) -> None:
    """Upgrades in one transaction. Of nodes that start together, one does it and the rest wait."""
    target = target or known_revisions()[-1]
    with explaining_errors(engine):
        with reading(engine) as connection:
            found = revision_of(connection)
        if found == target:
            return
        check_known(found, name_of(engine))
        with writing(engine) as connection:
            if is_shared(engine):
                connection.execute(text("SET LOCAL lock_timeout = 0"))
                connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
                connection.execute(
                    text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": MIGRATION_LOCK}
                )
            _upgrade(connection, target)


def _upgrade(connection: Connection, target: str) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, target)
