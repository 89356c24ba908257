"""FastAPI dependencies that load the table and authenticate the caller, in that order."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer

from beiz.room.auth.model import device_of, is_player_token, no_player, seat_token
from beiz.room.auth.service import Authenticator
from beiz.room.db.database import Unavailable
from beiz.room.dependencies import room_of
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError, no_token
from beiz.room.room import Room
from beiz.room.tables.changes import seating
from beiz.room.tables.live_table import LiveTable
from beiz.room.tables.model.seats import Seats
from beiz.room.tables.model.state import TableState


@dataclass(frozen=True)
class Caller:
    """Who sent the request, and to which table."""

    table: LiveTable
    token_hash: str | None  # of a seat's token or the host's; None for a spectator

    def seat(self, state: TableState) -> int:
        """The caller's seat. Call it inside a change, because people can change seats."""
        return seating.seat_of(state, self.token_hash)

    async def count_online(self) -> None:
        if self.token_hash and self.table.note_request(self.token_hash):
            with suppress(Unavailable):  # the scheduler makes up for it
                await self.table.attend()

    def state_response(self) -> Response:
        return Response(self.table.json_for(self.token_hash), media_type="application/json")


async def authenticate(
    table: LiveTable, token: str | None, auth: Authenticator, *, fresh: bool = True
) -> str | None:
    """The `token_hash` of the caller's seat or of the host, or None for a spectator. Raises 401.

    A player without a seat is a spectator.
    """
    if token is None:
        return None
    if device_of(token):
        return await players_seat(table.state.seats, token, auth, fresh=fresh)
    token_hash = tokens.digest(token)
    if token_hash != table.state.host_hash:
        seating.seat_of(table.state, token_hash)
        device = table.state.seats.adopter_of(token_hash)
        if device and await auth.owner(device, fresh=fresh) is None:
            raise no_token()
    return token_hash


async def players_seat(seats: Seats, token: str, auth: Authenticator, *, fresh: bool) -> str | None:
    """As `authenticate`, for a token that names a device."""
    player = await auth.owner(str(device_of(token)), fresh=fresh)
    number = seats.of_player(player.id) if player else None
    token_hash = None if number is None else seats[number].token_hash
    if is_player_token(token):
        if player is None or not player.has_token(token):
            raise no_player()
    elif not (player and token_hash and tokens.same(token, seat_token(player.device, token_hash))):
        raise no_token()
    return token_hash


async def _table(request: Request, table_id: str) -> LiveTable:
    return await (await room_of(request)).tables.find(table_id)


class _Authenticator(HTTPBearer):
    """Loads the table, checks the token, and calls `authorize`.

    Without `authorize`, the caller is whoever may follow the table.
    It is one dependency, because a chain of three took a quarter of a move's time.
    """

    def __init__(
        self,
        authorize: Callable[[TableState, str | None], object] | None = None,
        *,
        fresh: bool = True,
        is_lenient: bool = False,
        counts_online: bool = True,
    ) -> None:
        super().__init__(auto_error=False, scheme_name="Token")
        self._fresh = fresh
        self._counts_online = counts_online
        self._is_lenient = is_lenient
        self._authorize = authorize

    async def __call__(self, request: Request, table_id: str) -> Caller:  # type: ignore[override]
        bearer = await super().__call__(request)
        return await self.caller(
            await room_of(request), table_id, bearer.credentials if bearer else None
        )

    async def caller(self, room: Room, table_id: str, token: str | None) -> Caller:
        table = await room.tables.find(table_id, fresh=self._fresh)
        if self._is_lenient and table.state.policy.watching:
            return Caller(table, None)
        token_hash = None
        with suppress(ApiError):
            token_hash = await authenticate(table, token, room.auth, fresh=self._fresh)
        if token and token_hash is None:  # another node may just have given the seat
            token_hash = await authenticate(await room.tables.find(table_id), token, room.auth)
        if self._authorize:
            self._authorize(table.state, token_hash)
        else:
            await room.tables.secrecy.check_may_follow(table.state, token_hash, token, room.auth)
        caller = Caller(table, token_hash)
        if self._counts_online:
            await caller.count_online()
        return caller


TableDep = Annotated[LiveTable, Depends(_table)]
Anyone = Annotated[Caller, Depends(_Authenticator())]
# As `Anyone`, but where everybody may watch, a token that opens nothing is ignored.
Reader = Annotated[Caller, Depends(_Authenticator(is_lenient=True))]
Seated = Annotated[Caller, Depends(_Authenticator(seating.seat_of))]
Host = Annotated[Caller, Depends(_Authenticator(seating.check_host))]
# A move names the version that it answers, so the database is read only if that differs.
# A refused move changes nothing, not even who is online.
authenticate_mover = _Authenticator(seating.seat_of, fresh=False, counts_online=False)
Mover = Annotated[Caller, Depends(authenticate_mover)]
