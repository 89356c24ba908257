"""A table's WebSocket, which only pushes. Moves come by HTTP."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import from_json

from beiz.games.errors import N_
from beiz.room.auth.model import device_of
from beiz.room.db.database import Unavailable
from beiz.room.dependencies import RoomDep
from beiz.room.http.errors import ApiError, incomplete, too_fast
from beiz.room.http.rate_limits import client_of
from beiz.room.push import Listener, accepted, push
from beiz.room.room import Room
from beiz.room.tables.changes import seating
from beiz.room.tables.routes.dependencies import authenticate

router = APIRouter()
FIRST_MESSAGE_SECONDS = 20


@router.websocket("/api/tables/{table_id}/events")
async def events(socket: WebSocket, table_id: str, room: RoomDep) -> None:
    async with accepted(socket):
        token = await _receive_token(socket)
        table = await room.tables.find(table_id)
        token_hash = await authenticate(table, token, room.auth)
        seating.check_may_follow(table.state, token_hash)
        with suppress(Unavailable):  # watching works without the database
            await table.change(lambda state: seating.reconnect(state, token_hash))
        listener = Listener(room.settings.unread_messages)
        table.add_listener(listener, token_hash)
        try:
            ends = [listener.raise_when_dismissed(), _answer_pings(socket, listener, room)]
            if device := device_of(token or "") or table.state.seats.adopter_of(token_hash):
                ends.append(room.auth.raise_when_revoked(device))
            await push(socket, listener.next_message, *ends)
        except ApiError as error:
            if error.code == "too-slow":
                room.metrics.slow_readers.inc()
            raise
        finally:
            table.remove_listener(listener)


async def _receive_token(socket: WebSocket) -> str | None:
    try:
        token = (await asyncio.wait_for(_receive(socket), FIRST_MESSAGE_SECONDS)).get("token")
    except TimeoutError:
        raise incomplete() from None
    if token is not None and not isinstance(token, str):
        raise _bad_message()
    return token


async def _answer_pings(socket: WebSocket, listener: Listener, room: Room) -> None:
    """Reads until the client leaves. Every message counts toward its rate limit."""
    with suppress(WebSocketDisconnect):
        while True:
            message = await _receive(socket)
            if not room.rate_limiter.spend(client_of(socket.scope)):
                raise too_fast()
            if "ping" in message:
                listener.send('{"pong":true}')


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


def _bad_message() -> ApiError:
    return ApiError(
        422, "bad-message", N_("Send a JSON object: a token first, or an empty one to watch.")
    )
