"""What a route can ask for. They refuse in this order: the table, then the token."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from beiz.room.http import tokens
from beiz.room.http.errors import Refusal
from beiz.room.room import Room
from beiz.room.tables.changes import seating
from beiz.room.tables.live_table import Table
from beiz.room.tables.model.snapshot import Snapshot


@dataclass(frozen=True)
class Caller:
    """Who asks, and at which table."""

    table: Table
    person: str | None  # the digest of a seat's token or the host's

    def seat(self, now: Snapshot) -> int:
        """Ask inside a change, since people change seats."""
        return seating.seat_of(now, self.person)

    def state(self) -> Response:
        return Response(self.table.state(self.person), media_type="application/json")


def known_person(table: Table, token: str | None) -> str | None:
    """The digest of a seat's or the host's token, or None for a spectator. Raises 401."""
    if token is None:
        return None
    person = tokens.digest(token)
    if person != table.now.company.host:
        seating.seat_of(table.now, person)
    return person


def public_url(request: Request, room: Room) -> str:
    """This server's address, for a link that is to be opened on another device."""
    asked = str(request.base_url).rstrip("/")
    is_local = request.url.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
    return room.settings.public_url.rstrip("/") or (is_local and room.shared_url) or asked


async def _room(connection: HTTPConnection) -> Room:
    room: Room = connection.app.state.room
    return room


async def _table(request: Request, table_id: str) -> Table:
    return await (await _room(request)).hall.find(table_id)


class _Admitting(HTTPBearer):
    """Table, token and right in one dependency: a chain of them cost a quarter of a move's time."""

    def __init__(
        self, check: Callable[[Snapshot, str | None], object] | None = None, *, fresh: bool = True
    ) -> None:
        super().__init__(auto_error=False, scheme_name="Token")
        self._fresh = fresh
        self._check = check

    async def __call__(self, request: Request, table_id: str) -> Caller:  # type: ignore[override]
        hall, bearer = (await _room(request)).hall, await super().__call__(request)
        token = bearer.credentials if bearer else None
        table = await hall.find(table_id, fresh=self._fresh)
        try:
            person = known_person(table, token)
        except Refusal:
            person = known_person(await hall.find(table_id), token)  # perhaps another node's
        if self._check:
            self._check(table.now, person)
        return Caller(table, person)


RoomDep = Annotated[Room, Depends(_room)]
TableDep = Annotated[Table, Depends(_table)]
Anyone = Annotated[Caller, Depends(_Admitting())]
Seated = Annotated[Caller, Depends(_Admitting(seating.seat_of))]
# A move names its version, which shows whether this node must ask the database first.
admit_mover = _Admitting(seating.seat_of, fresh=False)
Mover = Annotated[Caller, Depends(admit_mover)]
Host = Annotated[Caller, Depends(_Admitting(seating.check_host))]
