"""ASGI middleware: it applies the limits to each request, and adds the security headers."""

from collections.abc import Awaitable
from contextlib import ExitStack
from functools import cache
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from beiz.room.http.bodies import BodyReader
from beiz.room.http.clients import Client, Clients, current_client
from beiz.room.http.errors import (
    ApiError,
    close_with_error,
    server_full,
    too_fast,
    too_many_connections,
)
from beiz.room.http.rate_limits import ConcurrencyCounter, TokenBucket, client_of
from beiz.room.http.security_headers import security_headers
from beiz.room.http.unsent import LARGE_BYTES, UnsentBytes
from beiz.room.metrics import Metrics
from beiz.room.settings import Settings

DIRECT_SEND = "beiz.send"
"""The key, in a WebSocket's scope, of an ASGI `send` that skips the framework's layers."""
# Costs toward the rate limit, where an API call costs 1. A file is cheap because a page needs
# dozens, and a short code is dear because it could be guessed.
FILE_COST = 0.1
CODE_COST = 50


class LimitsMiddleware:
    def __init__(
        self,
        app: ASGIApp,
        settings: Settings,
        rate_limiter: TokenBucket,
        clients: Clients,
        unsent: UnsentBytes,
        metrics: Metrics,
    ) -> None:
        self._app = app
        self._settings = settings
        self._rate_limiter = rate_limiter
        self._clients = clients
        self._unsent = unsent
        self._answers = cache(metrics.answers.labels)
        self._sockets = ConcurrencyCounter()
        self._bodies = BodyReader(settings)
        metrics.connections.set_function(lambda: self._sockets.total)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        client = self._clients[client_of(scope)]
        current_client.set(client)  # each request is a task, with a context of its own
        serve = self._request if scope["type"] == "http" else self._socket
        await serve(client, scope, receive, send)

    async def _request(self, client: Client, scope: Scope, receive: Receive, send: Send) -> None:
        path, headers = scope["path"], dict(scope["headers"])

        def send_secured(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                added = security_headers(path, headers.get(b"host", b"").decode("latin-1"))
                own = dict(message["headers"])
                message["headers"] = [*message["headers"], *[h for h in added if h[0] not in own]]
                self._answers(message["status"]).inc()
            elif (size := len(message.get("body", b""))) >= LARGE_BYTES:
                self._unsent.note(size)
            return send(message)

        with ExitStack() as held:
            try:
                if not self._rate_limiter.spend(client.key, _cost(path)):
                    raise too_fast()
                announced = int(headers.get(b"content-length", 0))
                body = await self._bodies.read(path, announced, client.key, receive, held)
            except ApiError as error:
                await error.response()(scope, receive, send_secured)
            else:
                await client.cpu.run(self._app(scope, _replaying(body, receive), send_secured))

    async def _socket(self, client: Client, scope: Scope, receive: Receive, send: Send) -> None:
        def send_noted(message: Message) -> Awaitable[None]:
            if (size := len(message.get("text") or "")) >= LARGE_BYTES:
                self._unsent.note(size)
            return send(message)

        if not self._is_same_origin(Headers(scope=scope)):
            await send({"type": "websocket.close"})
        elif error := self._socket_error(client.key):
            socket = WebSocket(scope, receive, send)
            await socket.accept()
            await close_with_error(socket, error)
        else:
            scope[DIRECT_SEND] = send_noted
            with self._sockets.holding(client.key):
                await client.cpu.run(self._app(scope, receive, send_noted))

    def _is_same_origin(self, headers: Headers) -> bool:
        """Browsers send the origin of the page that opens a socket. Other programs send none."""
        origin = headers.get("origin")
        if origin is None:
            return True
        own = {headers.get("host", ""), urlsplit(self._settings.public_url).netloc} - {""}
        return origin.lower().partition("://")[2] in {host.lower() for host in own}

    def _socket_error(self, client: str) -> ApiError | None:
        settings = self._settings
        if not self._rate_limiter.spend(client):
            return too_fast()
        if self._sockets.of(client) >= settings.connections_per_client:
            return too_many_connections(settings.connections_per_client)
        if self._sockets.total >= settings.connections:
            return server_full()
        return None


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _cost(path: str) -> float:
    if path.startswith("/j/"):
        return CODE_COST
    return 1 if path.startswith("/api/") else FILE_COST
