"""The limits on the number of tables, for each client and for the whole server."""

import time

from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.room.http.errors import ApiError, server_full
from beiz.room.settings import DAY, Settings
from beiz.room.tables.store import queries


def check_quotas(connection: Connection, creator: str, settings: Settings) -> None:
    """Raises 429 or 503 if no table may be added. Only tables changed in the last day count."""
    since = time.time() - DAY
    if queries.count_running(connection, since, creator) >= settings.tables_per_client:
        template = N_("Your network has {limit} unfinished tables from today. Finish or stop some.")
        raise ApiError(429, "too-many-tables", template, limit=settings.tables_per_client)
    if queries.count_running(connection, since) >= settings.tables:
        raise server_full()


def check_practice_quotas(connection: Connection, creator: str, settings: Settings) -> None:
    """`check_quotas`, and a limit that stopping a practice table does not free."""
    check_quotas(connection, creator, settings)
    if queries.count_practice(connection, time.time() - DAY, creator) >= settings.tables_per_client:
        template = N_("Your network has already opened {limit} practice tables today.")
        raise ApiError(429, "too-many-tables", template, limit=settings.tables_per_client)
