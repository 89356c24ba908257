"""Pushing messages to the WebSockets that listen to a table, a slate or a club."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from pydantic_core import from_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from beiz.games.errors import N_
from beiz.room.http.clients import metered
from beiz.room.http.errors import ApiError, close_with_error, incomplete
from beiz.room.http.middleware import DIRECT_SEND

CLOSE_SECONDS = 2
FIRST_MESSAGE_SECONDS = 20
# Beyond a few messages, a reader is also dismissed for the memory that they take.
FEW_MESSAGES, BYTES_PER_MESSAGE = 16, 512


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[None]:
    """Accepts the socket. An error for the client that is raised inside is sent, and closes it."""
    await socket.accept()
    try:
        yield
    except WebSocketDisconnect:
        pass
    except ApiError as error:
        with suppress(TimeoutError):  # a client that has stopped reading will not take even this
            await asyncio.wait_for(close_with_error(socket, error), CLOSE_SECONDS)


async def receive_token(socket: WebSocket) -> str | None:
    try:
        token = (await asyncio.wait_for(receive_json(socket), FIRST_MESSAGE_SECONDS)).get("token")
    except TimeoutError:
        raise incomplete() from None
    if token is not None and not isinstance(token, str):
        raise _bad_message()
    return token


async def receive_json(socket: WebSocket) -> dict[str, Any]:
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


async def push(
    socket: WebSocket, next_message: Callable[[], Awaitable[str]], *until: Awaitable[object]
) -> None:
    """Sends message after message, until the client leaves or one of `until` ends.

    Raises what `next_message` or `until` raises. The next message is asked for only when the
    last has been sent.
    """
    sending = metered(_send_all(socket, next_message))
    tasks = [asyncio.ensure_future(each) for each in (sending, *until)]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    errors = [error for task in ended if (error := task.exception())]
    if errors:
        raise errors[0]


async def _send_all(socket: WebSocket, next_message: Callable[[], Awaitable[str]]) -> None:
    send = socket.scope[DIRECT_SEND]
    while True:
        message = {"type": "websocket.send", "text": await next_message()}
        try:
            await send(message)
        except (OSError, RuntimeError):  # the client has left, or the socket was just closed
            return
        del message  # or it would stay in memory until the next one


class Listener:
    """One connection's queue of messages. Sending never waits: a slow reader is dismissed."""

    def __init__(self, most_unread: int) -> None:
        self.dismissal: asyncio.Future[ApiError] = asyncio.get_running_loop().create_future()
        self._most_unread = most_unread
        self._unread: deque[str] = deque()
        self._unread_bytes = 0
        self._wanted: asyncio.Future[str] | None = None

    def send(self, message: str) -> None:
        if self.dismissal.done():
            return
        if self._wanted and not self._wanted.done():
            self._wanted.set_result(message)
        elif len(self._unread) >= self._most_unread or self._holds_too_much():
            self.dismiss(
                ApiError(408, "too-slow", N_("This connection fell behind. Connect again."))
            )
        else:
            self._unread.append(message)
            self._unread_bytes += len(message)

    def dismiss(self, reason: ApiError) -> None:
        self._unread.clear()
        if not self.dismissal.done():
            self.dismissal.set_result(reason)

    async def raise_when_dismissed(self) -> None:
        raise await asyncio.shield(self.dismissal)

    def next_message(self) -> asyncio.Future[str]:
        self._wanted = wanted = self.dismissal.get_loop().create_future()
        if self._unread:
            wanted.set_result(self._unread.popleft())
            self._unread_bytes -= len(wanted.result())
        return wanted

    def _holds_too_much(self) -> bool:
        most_bytes = self._most_unread * BYTES_PER_MESSAGE
        return self._unread_bytes > most_bytes and len(self._unread) > FEW_MESSAGES
