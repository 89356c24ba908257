"""The door: every request passes the limits here, and every answer gets its security headers."""

import re
from contextlib import ExitStack
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from beiz.games.errors import N_
from beiz.room.http.errors import (
    ApiError,
    close_with_error,
    incomplete,
    server_full,
    too_fast,
    too_many_connections,
)
from beiz.room.http.rate_limits import ConcurrencyCounter, client_of
from beiz.room.room import Room

FILE_PATHS = ("/api/sheets/import", "/api/reviews")
# These are JSON, which is parsed while every table waits.
SLATE_PATHS, SLATE_BYTES = ("/api/slates", "/api/sheets/export"), 1_000_000
# Bodies past the usual limit that may be in memory at once.
UPLOADS_PER_CLIENT, UPLOADS = 4, 32
# In requests. A page is dozens of files; a short code is short enough to be worth guessing.
FILE_COST = 0.1
CODE_COST = 50

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
HEADERS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]
PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")


class Guard:
    """ASGI middleware."""

    def __init__(self, app: ASGIApp, room: Room) -> None:
        self._app = app
        self._room = room
        self._sockets = ConcurrencyCounter()
        self._uploads = ConcurrencyCounter()
        room.metrics.connections.set_function(lambda: self._sockets.total)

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
                added = _security_headers(scope["path"], headers.get("host", ""))
                own = dict(message["headers"])
                message["headers"] = [*message["headers"], *(h for h in added if h[0] not in own)]
                self._room.metrics.answers.labels(message["status"]).inc()
            await send(message)

        with ExitStack() as held:
            try:
                if not self._room.rate_limiter.spend(client_of(scope), _cost(scope["path"])):
                    raise too_fast()
                _check_size(int(headers.get("content-length", 0)), self._limit(scope["path"]))
                body = await self._whole_body(scope, receive, held)
            except ApiError as refusal:
                await refusal.response()(scope, receive, send_secured)
            else:
                await self._app(scope, _replaying(body, receive), send_secured)

    def _limit(self, path: str) -> int:
        settings = self._room.settings
        if path.startswith(FILE_PATHS):
            return settings.upload_bytes
        return SLATE_BYTES if path.startswith(SLATE_PATHS) else settings.body_bytes

    async def _whole_body(self, scope: Scope, receive: Receive, held: ExitStack) -> bytes:
        """Reads the body up to its limit. A large one counts as an upload while `held` lasts."""
        body, more, usual = bytearray(), True, self._room.settings.body_bytes
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise incomplete()
            before = len(body)
            body += message.get("body", b"")
            more = message.get("more_body", False)
            _check_size(len(body), self._limit(scope["path"]))
            if before <= usual < len(body):
                self._check_uploads(client := client_of(scope))
                held.enter_context(self._uploads.one_more(client))
        return bytes(body)

    def _check_uploads(self, client: str) -> None:
        if self._uploads.of(client) >= UPLOADS_PER_CLIENT:
            raise too_fast()
        if self._uploads.total >= UPLOADS:
            raise server_full()

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = client_of(scope)
        if not self._is_own_page(Headers(scope=scope)):
            await send({"type": "websocket.close"})
        elif refusal := self._socket_refusal(client):
            socket = WebSocket(scope, receive, send)
            await socket.accept()
            await close_with_error(socket, refusal)
        else:
            with self._sockets.one_more(client):
                await self._app(scope, receive, send)

    def _is_own_page(self, headers: Headers) -> bool:
        """Browsers name the page that opens a socket; other programs name none."""
        origin = headers.get("origin")
        if origin is None:
            return True
        own = {headers.get("host", ""), urlsplit(self._room.settings.public_url).netloc} - {""}
        return origin.lower().partition("://")[2] in {host.lower() for host in own}

    def _socket_refusal(self, client: str) -> ApiError | None:
        settings = self._room.settings
        if not self._room.rate_limiter.spend(client):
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


def _security_headers(path: str, host: str) -> list[tuple[bytes, bytes]]:
    if path.startswith("/api/"):
        policy, caching = "default-src 'none'; frame-ancestors 'none'", b"no-store"
    else:
        # Safari before 15.4 does not count a page's own WebSockets as 'self'.
        sockets = f" ws://{host} wss://{host}" if PLAIN_HOST.fullmatch(host) else ""
        policy, caching = POLICY + sockets, b"no-cache"
    return [*HEADERS, (b"content-security-policy", policy.encode()), (b"cache-control", caching)]


turn_away = close_with_error
