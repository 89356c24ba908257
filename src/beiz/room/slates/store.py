"""Shared slates in the database. Each function is a job for `Database.read` or `write`."""

from collections.abc import Callable
from dataclasses import asdict

from sqlalchemy import Connection, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from beiz.games.errors import N_
from beiz.room.db.schema import slates
from beiz.room.http.errors import ApiError, server_full
from beiz.room.settings import DAY, Settings
from beiz.room.slates.model import KEEP_CLOSED_DAYS, NO_WRITER, Slate, no_slate


def find(connection: Connection, slate_id: str, *, lock: bool = False) -> Slate:
    query = select(slates).where(slates.c.id == slate_id)
    found = connection.execute(query.with_for_update() if lock else query).first()
    if found is None:
        raise no_slate()
    return Slate(*found)


def add(connection: Connection, slate: Slate, settings: Settings) -> None:
    """Stores a new slate, unless an earlier attempt has. Also deletes abandoned slates."""
    if settings.keep_abandoned_days:
        oldest = slate.updated_at - settings.keep_abandoned_days * DAY
        connection.execute(delete(slates).where(slates.c.updated_at < oldest))
    _delete_closed(connection, slate.updated_at)
    if connection.scalar(select(slates.c.id).where(slates.c.id == slate.id)):
        return
    today = select(func.count()).where(slates.c.updated_at > slate.updated_at - DAY)
    own = today.where(slates.c.creator == slate.creator)
    if connection.execute(own).scalar_one() >= settings.tables_per_client:
        template = N_("Your network has already shared {limit} slates today.")
        raise ApiError(429, "too-many-slates", template, limit=settings.tables_per_client)
    if connection.execute(today).scalar_one() >= settings.tables:
        raise server_full()
    try:
        connection.execute(insert(slates), asdict(slate))
    except IntegrityError:
        raise ApiError(503, "raced", N_("The same request is under way. Try again.")) from None


def change(connection: Connection, slate_id: str, step: Callable[[Slate], Slate]) -> Slate:
    """Locks the slate, and stores and returns what `step` makes of it."""
    before = find(connection, slate_id, lock=True)
    after = step(before)
    if after is not before:
        changed = {name: new for name, new in asdict(after).items() if new != getattr(before, name)}
        connection.execute(update(slates).where(slates.c.id == slate_id).values(changed))
    return after


def close(connection: Connection, slate_id: str, writer: str, evening_id: str, now: float) -> None:
    """Ends the sharing, and keeps the slate's last state for `find_closed`."""
    closed = find(connection, slate_id, lock=True).closed(writer, evening_id, now)
    _delete_closed(connection, now)
    connection.execute(delete(slates).where(slates.c.id.in_([slate_id, closed.id])))
    connection.execute(insert(slates), asdict(closed))


def find_closed(connection: Connection, final_id: str, now: float) -> Slate:
    slate = find(connection, final_id)
    if slate.updated_at < now - KEEP_CLOSED_DAYS * DAY:
        raise no_slate()
    return slate


def _delete_closed(connection: Connection, now: float) -> None:
    is_old = slates.c.updated_at < now - KEEP_CLOSED_DAYS * DAY
    connection.execute(delete(slates).where(is_old, slates.c.writer == NO_WRITER))


def remove(connection: Connection, slate_id: str, writer: str) -> None:
    find(connection, slate_id, lock=True).check_writer(writer)
    connection.execute(delete(slates).where(slates.c.id == slate_id))
