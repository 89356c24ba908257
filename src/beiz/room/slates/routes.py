"""The routes of a shared slate. docs/http.md describes them."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated
from weakref import WeakValueDictionary

from fastapi import APIRouter, Depends, FastAPI, Request, Response, WebSocket
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sqlalchemy import Connection
from starlette.requests import HTTPConnection

from beiz.games import game_class
from beiz.games.errors import N_
from beiz.room.dependencies import RoomDep, public_url
from beiz.room.http import tokens
from beiz.room.http.clients import charge_storage, current_client, in_thread
from beiz.room.http.errors import ApiError
from beiz.room.http.rate_limits import client_of
from beiz.room.push import accepted
from beiz.room.room import Room
from beiz.room.slates import model, offline, store
from beiz.room.slates.followers import Followers
from beiz.room.slates.schemas import Code, Evening, Identity, NewEntries, Offer

SHORTEST_TOKEN = 32
_changing: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    room: Room = app.state.room
    app.state.followers = Followers(room.database, room.pubsub)
    yield


router = APIRouter(tags=["slates"], lifespan=_lifespan)
_bearer = HTTPBearer(auto_error=False, scheme_name="Writer", description="The writer's token.")


async def _slate_id(slate_id: str) -> str:
    if not tokens.is_id(slate_id):
        raise model.no_slate()
    return slate_id


async def _token(bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str:
    if bearer is None or len(bearer.credentials) < SHORTEST_TOKEN:
        template = N_("That needs the writer's token, of at least {length} random characters.")
        raise ApiError(401, "no-token", template, length=SHORTEST_TOKEN)
    return bearer.credentials


async def _followers(connection: HTTPConnection) -> Followers:
    followers: Followers = connection.app.state.followers
    return followers


SlateId = Annotated[str, Depends(_slate_id)]
Token = Annotated[str, Depends(_token)]
FollowersDep = Annotated[Followers, Depends(_followers)]


@router.post("/api/slates", status_code=201)
async def share(token: Token, body: Evening, request: Request, room: RoomDep) -> dict[str, str]:
    """Shares an evening. The page makes up the token, so a repeat finds the same slate."""
    charge_storage(len(await request.body()))
    rules = game_class(body.game).read_rules_for_scoring(body.players, body.rules)
    model.check_names(body.names, rules.players)
    slate = model.Slate(
        id=tokens.derive(token, "slate")[: tokens.ID_LENGTH],
        creator=tokens.creator(client_of(request.scope)),
        evening=model.encode_evening(
            body.model_dump(exclude_unset=True) | {"rules": rules.to_json()}
        ),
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
    return _answer(slate, url=_link(request, room, slate_id))


@router.post("/api/slates/{slate_id}/entries")
async def write(
    slate_id: SlateId,
    token: Token,
    body: NewEntries,
    request: Request,
    room: RoomDep,
    followers: FollowersDep,
) -> dict[str, int]:
    """Adds the entries that follow the first `after`. A repeat adds nothing."""
    charge_storage(len(await request.body()))
    writer, now = tokens.digest(token), time.time()
    slate = await _change(
        room,
        slate_id,
        lambda old: old.with_entries(writer, body.after, body.entries, body.names, now),
    )
    followers.notify(slate_id)
    return {"count": slate.count_entries()}


@router.post("/api/slates/{slate_id}/offer", status_code=201)
async def offer(slate_id: SlateId, token: Token, body: Offer, room: RoomDep) -> dict[str, str]:
    """Makes a code with which one other device can take over. It replaces any earlier code."""
    code = tokens.new_token()
    writer, offered = tokens.digest(token), tokens.digest(code)
    await _change(room, slate_id, lambda old: old.with_offer(writer, offered, body.count))
    return {"code": code}


@router.post("/api/slates/{slate_id}/writer")
async def take_over(
    slate_id: SlateId, token: Token, body: Code, room: RoomDep, followers: FollowersDep
) -> Response:
    """Makes the caller's own new token the only one that writes."""
    writer, code = tokens.digest(token), tokens.digest(body.code)
    slate = await _change(room, slate_id, lambda old: old.taken_over(writer, code))
    followers.notify(slate_id)
    return _answer(slate)


@router.post("/api/slates/{slate_id}/close", status_code=204)
async def close(
    slate_id: SlateId, token: Token, body: Identity, room: RoomDep, followers: FollowersDep
) -> None:
    """Stops sharing. Followers who were away can fetch the last state for a week."""
    writer, now = tokens.digest(token), time.time()
    job = partial(store.close, slate_id=slate_id, writer=writer, evening_id=body.evening, now=now)
    await room.database.write(job, slate_id)
    followers.notify(slate_id)


@router.post("/api/slates/{slate_id}/final")
async def final(slate_id: SlateId, body: Identity, room: RoomDep) -> Response:
    """A closed slate as it last stood, for those who know the evening's identity."""
    final_id = model.final_id(slate_id, body.evening)
    slate = await room.database.read(partial(store.find_closed, final_id=final_id, now=time.time()))
    return _answer(slate)


@router.delete("/api/slates/{slate_id}", status_code=204)
async def withdraw(slate_id: SlateId, token: Token, room: RoomDep, followers: FollowersDep) -> None:
    """Deletes the server's copy. Every page keeps its own."""
    job = partial(store.remove, slate_id=slate_id, writer=tokens.digest(token))
    await room.database.write(job, slate_id)
    followers.notify(slate_id)


@router.websocket("/api/slates/{slate_id}/events")
async def follow(socket: WebSocket, slate_id: str, followers: FollowersDep) -> None:
    async with accepted(socket):
        await followers.serve(socket, await _slate_id(slate_id))


@router.get("/slate/files.js", include_in_schema=False)
async def files() -> Response:
    return Response(await in_thread(offline.file_list), media_type="text/javascript")


@router.get("/slate/games.json", include_in_schema=False)
async def games() -> Response:
    return Response(offline.games(server=True), media_type="application/json")


async def _change(
    room: Room, slate_id: str, step: Callable[[model.Slate], model.Slate]
) -> model.Slate:
    """Works the change out before the transaction, in which a large slate would hold up moves."""

    def rehearse(connection: Connection) -> tuple[model.Slate, model.Slate]:
        found = store.find(connection, slate_id)
        return found, step(found)

    def rehearsed_step(stored: model.Slate) -> model.Slate:
        if stored != before:
            return step(stored)
        return stored if after is before else after

    since = time.monotonic()
    # A client's changes go one after another, or each would spoil the rehearsal of the next.
    async with _changing.setdefault((current_client.get(), slate_id), asyncio.Lock()):
        before, after = await room.database.run_single(rehearse)
        job = partial(store.change, slate_id=slate_id, step=rehearsed_step)
        return await room.database.write(job, slate_id, since)


def _link(request: Request, room: Room, slate_id: str) -> str:
    return f"{public_url(request, room)}/slate/#follow={slate_id}"


def _answer(slate: model.Slate, **more: str) -> Response:
    return Response(slate.as_text(**more), media_type="application/json")
