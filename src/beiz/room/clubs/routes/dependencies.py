"""FastAPI dependencies that find what a request is about, and admit its caller."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic_core import to_json
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from beiz.games.interfaces import Json
from beiz.room.auth.model import Player, is_player_token
from beiz.room.clubs.access import Credentials, Kind, Membership, Needs, admit
from beiz.room.clubs.model import Club, RoundTable, Tournament
from beiz.room.clubs.service import ClubService
from beiz.room.clubs.store import queries
from beiz.room.clubs.store.rows import TABLES, TOURNAMENTS
from beiz.room.dependencies import public_url, room_of
from beiz.room.http.clients import charge_storage
from beiz.room.http.errors import ApiError
from beiz.room.room import Room

T = TypeVar("T")
ROW_BYTES = 300  # about what a row takes, with its indexes
TABLE_BYTES = 3_000  # a round's table with its rules, and its result

MEMBER, ORGANISER = Needs("member"), Needs("organiser")
READER = Needs("member", if_not_shared=True)


@dataclass(frozen=True)
class Caller:
    """Somebody who has been admitted to a club, a tournament, a table or a season."""

    room: Room
    service: ClubService
    shown: Credentials
    needs: Needs
    membership: Membership

    @property
    def club(self) -> Club:
        return self.membership.club

    @property
    def player(self) -> Player:
        """On a route that only players can reach."""
        assert self.shown.player
        return self.shown.player

    def tournament(self, connection: Connection) -> Tournament:
        return TOURNAMENTS.get(connection, self.shown.id)

    def table(self, connection: Connection) -> RoundTable:
        return TABLES.get(connection, str(self.shown.table))

    async def read(self, job: Callable[[Connection], T]) -> T:
        return await self.room.database.read(job)

    def lock(self, connection: Connection) -> Club:
        """Begins a change. The caller is admitted again, as they may just have been dismissed."""
        queries.raise_revision(connection, self.club.id)
        return admit(connection, self.shown, self.needs).club

    async def change(self, job: Callable[[Connection, Club], T], stores: int = 0) -> T:
        """Runs `job` with the club locked. It `stores` about so many new bytes."""
        if stores:
            charge_storage(stores)

        def locked(connection: Connection) -> tuple[int, T]:
            club = self.lock(connection)
            return club.revision, job(connection, club)

        revision, done = await self.room.database.write(locked, self.club.id)
        self.service.followers.notify(self.club.id, revision)
        return done


async def admitted(
    connection: HTTPConnection, kind: Kind, token: str | None, needs: Needs
) -> Caller:
    """Raises 404, 401 or 403. A revoked token counts as none, so it still reads what is shared."""
    room, path, player = await room_of(connection), connection.path_params, None
    if token and is_player_token(token):
        try:
            player = await room.auth.player(token)
        except ApiError as error:
            if error.status != 401:
                raise
    table = path.get("table_id") if kind == "tournament" else None
    shown = Credentials(kind, path[f"{kind}_id"], table, player, token)
    membership = await room.database.read(partial(admit, shown=shown, needs=needs))
    return Caller(room, connection.app.state.clubs, shown, needs, membership)


_bearer = HTTPBearer(auto_error=False, scheme_name="Token")
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


def _of_club(needs: Needs) -> object:
    async def caller(request: Request, club_id: str, bearer: _Bearer) -> Caller:
        return await admitted(request, "club", bearer.credentials if bearer else None, needs)

    return Depends(caller)


def _of_tournament(needs: Needs) -> object:
    async def caller(request: Request, tournament_id: str, bearer: _Bearer) -> Caller:
        return await admitted(request, "tournament", bearer.credentials if bearer else None, needs)

    return Depends(caller)


def _of_table(needs: Needs) -> object:
    async def caller(
        request: Request, tournament_id: str, table_id: str, bearer: _Bearer
    ) -> Caller:
        return await admitted(request, "tournament", bearer.credentials if bearer else None, needs)

    return Depends(caller)


def _of_season(needs: Needs) -> object:
    async def caller(request: Request, season_id: str, bearer: _Bearer) -> Caller:
        return await admitted(request, "season", bearer.credentials if bearer else None, needs)

    return Depends(caller)


Invited = Annotated[Caller, _of_club(Needs("nobody"))]
AnyPlayer = Annotated[Caller, _of_club(Needs("player"))]
ClubMember = Annotated[Caller, _of_club(MEMBER)]
ClubOrganiser = Annotated[Caller, _of_club(ORGANISER)]
TournamentReader = Annotated[Caller, _of_tournament(READER)]
TournamentMember = Annotated[Caller, _of_tournament(MEMBER)]
TournamentOrganiser = Annotated[Caller, _of_tournament(ORGANISER)]
TableMember = Annotated[Caller, _of_table(MEMBER)]
TableMemberOrCard = Annotated[Caller, _of_table(Needs("member", or_card=True))]
TableOrganiser = Annotated[Caller, _of_table(ORGANISER)]
TableOrganiserOrCard = Annotated[Caller, _of_table(Needs("organiser", or_card=True))]
SeasonReader = Annotated[Caller, _of_season(READER)]
SeasonOrganiser = Annotated[Caller, _of_season(ORGANISER)]


def page_url(request: Request, room: Room, fragment: str) -> str:
    return f"{public_url(request, room)}/clubs/#{fragment}"


def answer_with(cached: bytes, own: Json) -> Response:
    """A JSON object that is the same for all, with the fields that are this caller's own."""
    return Response(to_json(own)[:-1] + b"," + cached[1:], media_type="application/json")
