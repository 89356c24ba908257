"""The routes of a shared slate. docs/slate.md describes them."""

import asyncio
import json
import time
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request, Response, WebSocket
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, WithJsonSchema
from starlette.requests import HTTPConnection

from beiz.games import game_class
from beiz.games.errors import N_
from beiz.games.records import check_bulk
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError, close_with_error
from beiz.room.http.rate_limits import client_of
from beiz.room.slates import offline, store
from beiz.room.slates.followers import Followers
from beiz.room.tables.routes.dependencies import RoomDep, public_url

SHORTEST_TOKEN = 32
LONGEST_NAME = 100

router = APIRouter(tags=["slates"])
_bearer = HTTPBearer(auto_error=False, scheme_name="Writer", description="The writer's token.")


def _plain(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    check_bulk(entries)
    json.dumps(entries, allow_nan=False)  # no browser could read NaN back
    return entries


def _name(name: str) -> str:
    # Pydantic's own length check refuses half a surrogate pair, which a page can hold.
    if not 0 < len(name) <= LONGEST_NAME:
        raise ValueError(f"a name has 1 to {LONGEST_NAME} characters")
    return name


_NAME_SCHEMA = WithJsonSchema({"type": "string", "minLength": 1, "maxLength": LONGEST_NAME})
Names = list[Annotated[str, AfterValidator(_name), _NAME_SCHEMA]]
Entries = Annotated[list[dict[str, Any]], AfterValidator(_plain)]
Count = Annotated[int, Field(ge=0, le=store.MOST_ENTRIES)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Evening(Body):
    format: Literal[1]
    game: str
    players: int
    rules: dict[str, Any]
    names: Names
    first_dealer: Annotated[int, Field(ge=0, lt=100)]
    started: Annotated[int, Field(ge=0, lt=10**13)]
    entries: Entries


class NewEntries(Body):
    after: Count
    entries: Entries
    names: Names


class Offer(Body):
    count: Count


class Code(Body):
    code: str


async def _slate_id(slate_id: str) -> str:
    if not tokens.is_id(slate_id):
        raise store.no_slate()
    return slate_id


async def _token(bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if bearer is None or len(bearer.credentials) < SHORTEST_TOKEN:
        template = N_("That needs the writer's token, of at least {length} random characters.")
        raise ApiError(401, "no-token", template, length=SHORTEST_TOKEN)
    return bearer.credentials


async def _followers(connection: HTTPConnection, room: RoomDep) -> Followers:
    state = connection.app.state
    if not hasattr(state, "followers"):
        state.followers = Followers(room)
    followers: Followers = state.followers
    return followers


SlateId = Annotated[str, Depends(_slate_id)]
Token = Annotated[str, Depends(_token)]
FollowersDep = Annotated[Followers, Depends(_followers)]


@router.post("/api/slates", status_code=201)
async def share(token: Token, body: Evening, request: Request, room: RoomDep) -> dict[str, str]:
    """Shares an evening. The page makes up the token, so a repeat finds the same slate."""
    rules = game_class(body.game).read_rules(body.players, body.rules)
    if len(body.names) != rules.players:
        raise store.wrong_names(rules.players)
    slate = store.Slate(
        id=tokens.derive(token, "slate")[: tokens.ID_LENGTH],
        creator=tokens.creator(client_of(request.scope)),
        evening=store.packed(body.model_dump() | {"rules": rules.to_json()}),
        writer=tokens.digest(token),
        offer=None,
        turn=0,
        revision=0,
        updated_at=time.time(),
    )
    await room.database.write(partial(store.add, slate=slate, settings=room.settings), slate.id)
    return {"id": slate.id, "url": _link(request, room, slate.id)}


@router.get("/api/slates/{slate_id}")
async def read(slate_id: SlateId, request: Request, room: RoomDep) -> Response:
    """The slate as it stands, and the link by which others follow it."""
    slate = await room.database.read(partial(store.find, slate_id=slate_id))
    return _answer(slate.to_json() | {"url": _link(request, room, slate_id)})


@router.post("/api/slates/{slate_id}/entries")
async def write(
    slate_id: SlateId, token: Token, body: NewEntries, room: RoomDep, followers: FollowersDep
) -> dict[str, int]:
    """Adds the entries that follow the first `after`. A repeat adds nothing."""
    job = partial(store.append, slate_id=slate_id, writer=tokens.digest(token), now=time.time())
    count = await room.database.write(partial(job, **dict(body)), slate_id)
    followers.tell(slate_id)
    return {"count": count}


@router.post("/api/slates/{slate_id}/offer", status_code=201)
async def offer(slate_id: SlateId, token: Token, body: Offer, room: RoomDep) -> dict[str, str]:
    """Makes a code with which one other device can take over. It replaces any earlier code."""
    code = tokens.new_token()
    job = partial(store.offer, slate_id=slate_id, writer=tokens.digest(token), count=body.count)
    await room.database.write(partial(job, code=tokens.digest(code)), slate_id)
    return {"code": code}


@router.post("/api/slates/{slate_id}/writer")
async def take_over(
    slate_id: SlateId, token: Token, body: Code, room: RoomDep, followers: FollowersDep
) -> Response:
    """Makes the caller's own new token the only one that writes."""
    job = partial(store.take_over, slate_id=slate_id, writer=tokens.digest(token))
    slate = await room.database.write(partial(job, code=tokens.digest(body.code)), slate_id)
    followers.tell(slate_id)
    return _answer(slate.to_json())


@router.delete("/api/slates/{slate_id}", status_code=204)
async def withdraw(slate_id: SlateId, token: Token, room: RoomDep, followers: FollowersDep) -> None:
    """Deletes the server's copy. Every page keeps its own."""
    job = partial(store.remove, slate_id=slate_id, writer=tokens.digest(token))
    await room.database.write(job, slate_id)
    followers.tell(slate_id)


@router.websocket("/api/slates/{slate_id}/events")
async def follow(socket: WebSocket, slate_id: str, followers: FollowersDep) -> None:
    await socket.accept()
    if tokens.is_id(slate_id):
        await followers.serve(socket, slate_id)
    else:
        await close_with_error(socket, store.no_slate())


@router.get("/slate/files.js", include_in_schema=False)
async def files() -> Response:
    return Response(await asyncio.to_thread(offline.file_list), media_type="text/javascript")


@router.get("/slate/games.json", include_in_schema=False)
async def games() -> Response:
    return Response(offline.games(server=True), media_type="application/json")


def _link(request: Request, room: RoomDep, slate_id: str) -> str:
    return f"{public_url(request, room)}/slate/#follow={slate_id}"


def _answer(body: dict[str, Any]) -> Response:
    # ASCII escapes carry whatever a page wrote, half a surrogate pair included.
    return Response(json.dumps(body), media_type="application/json")
