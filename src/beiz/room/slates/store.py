"""Shared slates in the database. Each function is a job for `Database`.

The server keeps a slate's entries in order and passes them on; the pages score them.
"""

import json
from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from beiz.games.errors import N_
from beiz.room.db.schema import slates
from beiz.room.http.errors import ApiError, server_full
from beiz.room.settings import DAY, Settings

MOST_ENTRIES = 5_000
MOST_BYTES = 500_000


@dataclass(frozen=True)
class Slate:
    """The columns of `schema.slates`."""

    id: str
    creator: str
    evening: str
    writer: str
    offer: str | None
    turn: int
    revision: int
    updated_at: float

    def to_json(self) -> dict[str, Any]:
        """All that a follower gets."""
        return {"revision": self.revision, "turn": self.turn, "evening": json.loads(self.evening)}


def no_slate() -> ApiError:
    return ApiError(404, "no-slate", N_("This slate is not shared, or no longer. Check the link."))


def packed(evening: dict[str, Any]) -> str:
    """An evening as it is stored. Raises 413."""
    text = json.dumps(evening, separators=(",", ":"))
    if len(evening["entries"]) > MOST_ENTRIES or len(text) > MOST_BYTES:
        template = N_("A shared slate holds at most {entries} entries and {size} KB.")
        raise ApiError(413, "slate-full", template, entries=MOST_ENTRIES, size=MOST_BYTES // 1000)
    return text


def find(connection: Connection, slate_id: str, *, lock: bool = False) -> Slate:
    query = select(slates).where(slates.c.id == slate_id)
    found = connection.execute(query.with_for_update() if lock else query).first()
    if found is None:
        raise no_slate()
    return Slate(*found)


def add(connection: Connection, slate: Slate, settings: Settings) -> None:
    """Stores a new slate, unless an earlier try has."""
    if settings.keep_abandoned_days:
        oldest = slate.updated_at - settings.keep_abandoned_days * DAY
        connection.execute(delete(slates).where(slates.c.updated_at < oldest))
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


def append(
    connection: Connection,
    slate_id: str,
    writer: str,
    *,
    after: int,
    entries: list[dict[str, Any]],
    names: list[str],
    now: float,
) -> int:
    """Adds the entries that follow the first `after`, and returns how many the slate then has.

    An entry that has arrived before is skipped, so a page can always send it again.
    """
    slate = _own(connection, slate_id, writer)
    evening = json.loads(slate.evening)
    if len(names) != evening["players"]:
        raise wrong_names(evening["players"])
    known = evening["entries"][after : after + len(entries)]
    if after > len(evening["entries"]):
        raise _gap(len(evening["entries"]))
    if known != entries[: len(known)]:
        template = N_("The shared slate has other entries under these numbers.")
        raise ApiError(409, "diverged", template)
    changed = evening | {"names": names, "entries": evening["entries"] + entries[len(known) :]}
    if changed != evening:
        _change(connection, slate, evening=packed(changed), updated_at=now)
    return len(changed["entries"])


def offer(connection: Connection, slate_id: str, writer: str, code: str, count: int) -> None:
    """Lets the holder of `code` take over, if all `count` of the writer's entries have arrived."""
    slate = _own(connection, slate_id, writer)
    if (arrived := len(json.loads(slate.evening)["entries"])) != count:
        raise _gap(arrived)
    _change(connection, slate, offer=code)


def take_over(connection: Connection, slate_id: str, writer: str, code: str) -> Slate:
    """Makes `writer` the only one who writes. A repeat changes nothing."""
    slate = find(connection, slate_id, lock=True)
    if slate.writer != writer:
        if slate.offer != code:
            template = N_("This link to take over was used or replaced. Ask for a new one.")
            raise ApiError(403, "no-offer", template)
        _change(connection, slate, writer=writer, offer=None, turn=slate.turn + 1)
    return find(connection, slate_id)


def remove(connection: Connection, slate_id: str, writer: str) -> None:
    _own(connection, slate_id, writer)
    connection.execute(delete(slates).where(slates.c.id == slate_id))


def wrong_names(players: int) -> ApiError:
    return ApiError(422, "bad-names", N_("This slate needs {players} names."), players=players)


def _own(connection: Connection, slate_id: str, writer: str) -> Slate:
    slate = find(connection, slate_id, lock=True)
    if slate.writer != writer:
        raise ApiError(403, "not-the-writer", N_("Another device writes this slate."))
    return slate


def _change(connection: Connection, slate: Slate, **columns: object) -> None:
    values = {**columns, "revision": slate.revision + 1}
    connection.execute(update(slates).where(slates.c.id == slate.id).values(values))


def _gap(count: int) -> ApiError:
    template = N_("The shared slate has {count} entries. Send those that follow first.")
    return ApiError(409, "gap", template, count=count)
