"""FastAPI dependencies that load the table and authenticate the caller, in that order."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer

from beiz.room.dependencies import room_of
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError
from beiz.room.tables.changes import seating
from beiz.room.tables.live_table import LiveTable
from beiz.room.tables.model.state import TableState


@dataclass(frozen=True)
class Caller:
    """Who sent the request, and to which table."""

    table: LiveTable
    token_hash: str | None  # of a seat's token or the host's; None for a spectator

    def seat(self, state: TableState) -> int:
        """The caller's seat. Call it inside a change, because people can change seats."""
        return seating.seat_of(state, self.token_hash)

    def state_response(self) -> Response:
        return Response(self.table.json_for(self.token_hash), media_type="application/json")


def authenticate(table: LiveTable, token: str | None) -> str | None:
    """The hash of a seat's or the host's token, or None for a spectator. Raises 401."""
    if token is None:
        return None
    token_hash = tokens.digest(token)
    if token_hash != table.state.host_hash:
        seating.seat_of(table.state, token_hash)
    return token_hash


async def _table(request: Request, table_id: str) -> LiveTable:
    return await (await room_of(request)).tables.find(table_id)


class _Authenticator(HTTPBearer):
    """Loads the table, checks the token, and calls `authorize`.

    It is one dependency, because a chain of three took a quarter of a move's time.
    """

    def __init__(
        self,
        authorize: Callable[[TableState, str | None], object] | None = None,
        *,
        fresh: bool = True,
        is_lenient: bool = False,
    ) -> None:
        super().__init__(auto_error=False, scheme_name="Token")
        self._fresh = fresh
        self._is_lenient = is_lenient
        self._authorize = authorize

    async def __call__(self, request: Request, table_id: str) -> Caller:  # type: ignore[override]
        tables, bearer = (await room_of(request)).tables, await super().__call__(request)
        token = bearer.credentials if bearer else None
        table = await tables.find(table_id, fresh=self._fresh)
        if self._is_lenient and table.state.policy.watching:
            return Caller(table, None)
        try:
            token_hash = authenticate(table, token)
        except ApiError:  # another node may just have issued the token
            token_hash = authenticate(await tables.find(table_id), token)
        if self._authorize:
            self._authorize(table.state, token_hash)
        return Caller(table, token_hash)


TableDep = Annotated[LiveTable, Depends(_table)]
Anyone = Annotated[Caller, Depends(_Authenticator(seating.check_may_follow))]
# As `Anyone`, but where everybody may watch, a token that opens nothing is ignored.
Reader = Annotated[Caller, Depends(_Authenticator(seating.check_may_follow, is_lenient=True))]
Seated = Annotated[Caller, Depends(_Authenticator(seating.seat_of))]
Host = Annotated[Caller, Depends(_Authenticator(seating.check_host))]
# A move names the version that it answers, so the database is read only if that differs.
authenticate_mover = _Authenticator(seating.seat_of, fresh=False)
Mover = Annotated[Caller, Depends(authenticate_mover)]
