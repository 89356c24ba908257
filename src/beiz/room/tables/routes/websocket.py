"""A table's WebSocket, which only pushes. Moves come by HTTP."""

from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from beiz.room.auth.model import device_of
from beiz.room.db.database import Unavailable
from beiz.room.dependencies import RoomDep
from beiz.room.http.errors import ApiError, too_fast
from beiz.room.http.rate_limits import client_of
from beiz.room.push import Listener, accepted, push, receive_json, receive_token
from beiz.room.room import Room
from beiz.room.tables.changes import seating
from beiz.room.tables.routes.dependencies import authenticate

router = APIRouter()


@router.websocket("/api/tables/{table_id}/events")
async def events(socket: WebSocket, table_id: str, room: RoomDep) -> None:
    async with accepted(socket):
        token = await receive_token(socket)
        table = await room.tables.find(table_id)
        token_hash = await authenticate(table, token, room.auth)
        await room.tables.secrecy.check_may_follow(table.state, token_hash, token, room.auth)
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


async def _answer_pings(socket: WebSocket, listener: Listener, room: Room) -> None:
    """Reads until the client leaves. Every message counts toward its rate limit."""
    with suppress(WebSocketDisconnect):
        while True:
            message = await receive_json(socket)
            if not room.rate_limiter.spend(client_of(socket.scope)):
                raise too_fast()
            if "ping" in message:
                listener.send('{"pong":true}')
