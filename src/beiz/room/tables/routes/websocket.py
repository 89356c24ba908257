"""The WebSocket, which only pushes. Moves come by HTTP."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import from_json

from beiz.games.errors import N_
from beiz.room.db.database import Unavailable
from beiz.room.http.errors import Refusal, incomplete, too_fast
from beiz.room.http.middleware import turn_away
from beiz.room.http.rate_limits import client_of
from beiz.room.push import Listener
from beiz.room.room import Room
from beiz.room.tables.changes import seating
from beiz.room.tables.routes.dependencies import RoomDep, known_person

router = APIRouter()
HELLO_SECONDS = 20
FAREWELL_SECONDS = 2


@router.websocket("/api/tables/{table_id}/events")
async def events(socket: WebSocket, table_id: str, room: RoomDep) -> None:
    await socket.accept()
    try:
        await _attend(socket, table_id, room)
    except WebSocketDisconnect:
        pass
    except Refusal as refusal:
        with suppress(TimeoutError):  # a reader that has stopped will not take even this
            await asyncio.wait_for(turn_away(socket, refusal), FAREWELL_SECONDS)


async def _attend(socket: WebSocket, table_id: str, room: Room) -> None:
    token = await _hello(socket)
    table = await room.hall.find(table_id)
    listener = Listener(known_person(table, token), room.settings.unread_messages)
    with suppress(Unavailable):  # watching needs no storage
        await table.change(lambda now: seating.come_back(now, listener.person))
    table.admit(listener)
    tasks: list[asyncio.Future[Any]] = [
        asyncio.create_task(_push(socket, listener)),
        asyncio.create_task(_hear(socket, listener, room)),
    ]
    try:
        ended, _ = await asyncio.wait(
            [*tasks, listener.dismissal], return_when=asyncio.FIRST_COMPLETED
        )
    finally:
        table.release(listener)
        for task in tasks:
            task.cancel()
    reason = ended.pop().result()
    if reason and reason.code == "too-slow":
        room.metrics.slow_readers.inc()
    if reason:
        raise reason


async def _hello(socket: WebSocket) -> str | None:
    try:
        token = (await asyncio.wait_for(_receive(socket), HELLO_SECONDS)).get("token")
    except TimeoutError:
        raise incomplete() from None
    if token is not None and not isinstance(token, str):
        raise _bad_message()
    return token


async def _push(socket: WebSocket, listener: Listener) -> Refusal | None:
    with suppress(WebSocketDisconnect, RuntimeError):  # Starlette's error for a socket just closed
        while True:
            await socket.send_text(await listener.next_message())
    return None


async def _hear(socket: WebSocket, listener: Listener, room: Room) -> Refusal | None:
    try:
        while True:
            message = await _receive(socket)
            if not room.requests.spend(client_of(socket.scope)):
                return too_fast()
            if "ping" in message:
                listener.send('{"pong":true}')
    except WebSocketDisconnect:
        return None
    except Refusal as refusal:
        return refusal


async def _receive(socket: WebSocket) -> dict[str, Any]:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        data = from_json(message.get("text") or message.get("bytes") or "")
    except ValueError:
        raise _bad_message() from None
    if not isinstance(data, dict):
        raise _bad_message()
    return data


def _bad_message() -> Refusal:
    return Refusal(
        422, "bad-message", N_("Send a JSON object: a token first, or an empty one to watch.")
    )
