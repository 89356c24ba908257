"""ASGI middleware: it applies the limits to each request, and adds the security headers."""

from contextlib import ExitStack
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from beiz.games.errors import N_
from beiz.room.http.clients import Clients, current_client
from beiz.room.http.errors import (
    ApiError,
    close_with_error,
    incomplete,
    server_full,
    too_fast,
    too_many_connections,
)
from beiz.room.http.rate_limits import ConcurrencyCounter, TokenBucket, client_of
from beiz.room.http.security_headers import security_headers
from beiz.room.metrics import Metrics
from beiz.room.settings import Settings

FILE_PATHS = ("/api/sheets/import", "/api/reviews")
# Slates get a lower limit than files: they are JSON, and parsing it blocks the event loop.
SLATE_PATHS, SLATE_BYTES = ("/api/slates", "/api/sheets/export"), 1_000_000
# How many bodies larger than `Settings.body_bytes` may be in memory at once.
UPLOADS_PER_CLIENT, UPLOADS = 4, 32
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
        metrics: Metrics,
    ) -> None:
        self._app = app
        self._settings = settings
        self._rate_limiter = rate_limiter
        self._clients = clients
        self._metrics = metrics
        self._sockets = ConcurrencyCounter()
        self._uploads = ConcurrencyCounter()
        metrics.connections.set_function(lambda: self._sockets.total)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = security_headers(scope["path"], headers.get("host", ""))
                own = dict(message["headers"])
                message["headers"] = [*message["headers"], *(h for h in added if h[0] not in own)]
                self._metrics.answers.labels(message["status"]).inc()
            await send(message)

        with ExitStack() as held:
            try:
                if not self._rate_limiter.spend(client_of(scope), _cost(scope["path"])):
                    raise too_fast()
                _check_size(int(headers.get("content-length", 0)), self._body_limit(scope["path"]))
                body = await self._read_body(scope, receive, held)
            except ApiError as error:
                await error.response()(scope, receive, send_secured)
            else:
                await self._serve(scope, _replaying(body, receive), send_secured)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = self._clients[client_of(scope)]
        current_client.set(client)  # each request is a task, with a context of its own
        await client.cpu.run(self._app(scope, receive, send))

    def _body_limit(self, path: str) -> int:
        settings = self._settings
        if path.startswith(FILE_PATHS):
            return settings.upload_bytes
        return SLATE_BYTES if path.startswith(SLATE_PATHS) else settings.body_bytes

    async def _read_body(self, scope: Scope, receive: Receive, held: ExitStack) -> bytes:
        """Reads the body up to its limit. A large one counts as an upload while `held` lasts."""
        body, more, usual = bytearray(), True, self._settings.body_bytes
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise incomplete()
            before = len(body)
            body += message.get("body", b"")
            more = message.get("more_body", False)
            _check_size(len(body), self._body_limit(scope["path"]))
            if before <= usual < len(body):
                self._check_uploads(client := client_of(scope))
                held.enter_context(self._uploads.holding(client))
        return bytes(body)

    def _check_uploads(self, client: str) -> None:
        if self._uploads.of(client) >= UPLOADS_PER_CLIENT:
            raise too_fast()
        if self._uploads.total >= UPLOADS:
            raise server_full()

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = client_of(scope)
        if not self._is_same_origin(Headers(scope=scope)):
            await send({"type": "websocket.close"})
        elif error := self._socket_error(client):
            socket = WebSocket(scope, receive, send)
            await socket.accept()
            await close_with_error(socket, error)
        else:
            with self._sockets.holding(client):
                await self._serve(scope, receive, send)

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


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise ApiError(
            413, "too-large", N_("A request may hold at most {limit} bytes."), limit=limit
        )
