"""What the routes of every feature can ask of the room."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from beiz.room.auth.model import Player, is_player_token, no_player
from beiz.room.http.errors import too_fast
from beiz.room.http.rate_limits import client_of
from beiz.room.room import Room


async def room_of(connection: HTTPConnection) -> Room:
    room: Room = connection.app.state.room
    return room


RoomDep = Annotated[Room, Depends(room_of)]
_Bearer = Annotated[
    HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False, scheme_name="Token"))
]


async def _optional_player(bearer: _Bearer, room: RoomDep) -> Player | None:
    """A token of another kind counts as none. A player's that is false or revoked raises 401."""
    if bearer is None or not is_player_token(bearer.credentials):
        return None
    return await room.auth.player(bearer.credentials)


OptionalPlayerDep = Annotated[Player | None, Depends(_optional_player)]


async def _player(player: OptionalPlayerDep) -> Player:
    if player is None:
        raise no_player()
    return player


PlayerDep = Annotated[Player, Depends(_player)]


def charge(request: Request, room: Room, cost: float) -> None:
    """Counts a costly request as `cost` more toward the client's rate limit. Raises 429."""
    if not room.rate_limiter.spend(client_of(request.scope), cost):
        raise too_fast()


def public_url(request: Request, room: Room) -> str:
    """This server's address, for a link that is to be opened on another device."""
    asked = str(request.base_url).rstrip("/")
    is_local = request.url.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")
    return room.settings.public_url.rstrip("/") or (is_local and room.shared_url) or asked
