"""What a route can ask for. They refuse in the contract's order: the table, then the token."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from beiz.room import tokens
from beiz.room.room import Room
from beiz.room.tables import seating
from beiz.room.tables.table import Table

_bearer = HTTPBearer(auto_error=False, description="A seat's token, or the host's.")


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


RoomDep = Annotated[Room, Depends(_room)]
TableDep = Annotated[Table, Depends(_table)]


async def _person(
    table: TableDep, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> str | None:
    return known_person(table, bearer.credentials if bearer else None)


PersonDep = Annotated[str | None, Depends(_person)]


async def _seat(table: TableDep, person: PersonDep) -> int:
    return seating.seat_of(table.now, person)


async def _host(table: TableDep, person: PersonDep) -> None:
    seating.check_host(table.now, person)


SeatDep = Annotated[int, Depends(_seat)]
SEATED = Depends(_seat)
HOST = Depends(_host)
