"""The door: every request passes the limits here, and every answer gets its security headers."""

import re
from collections import Counter
from contextlib import suppress
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from beiz.games.errors import N_
from beiz.room.limits import client_of
from beiz.room.refusals import Refusal, incomplete, server_full, too_fast
from beiz.room.room import Room

UPLOAD_PATHS = ("/api/sheets", "/api/slates", "/api/reviews")
# In requests. A page is some sixty files; a short code is short enough to be worth guessing.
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
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0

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
                message["headers"] = [*message["headers"], *added]
                self._room.metrics.answers.labels(message["status"]).inc()
            await send(message)

        try:
            if not self._room.requests.spend(client_of(scope), _cost(scope["path"])):
                raise too_fast()
            receive = await self._whole_body(scope["path"], headers, receive)
        except Refusal as refusal:
            await refusal.response()(scope, receive, send_secured)
        else:
            await self._app(scope, receive, send_secured)

    async def _whole_body(self, path: str, headers: Headers, receive: Receive) -> Receive:
        """Reads the body up to its limit, and returns a `receive` that starts with it."""
        settings = self._room.settings
        limit = settings.upload_bytes if path.startswith(UPLOAD_PATHS) else settings.body_bytes
        _check_size(int(headers.get("content-length", 0)), limit)
        body, more = bytearray(), True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise incomplete()
            body += message.get("body", b"")
            more = message.get("more_body", False)
            _check_size(len(body), limit)
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return replay

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = client_of(scope)
        if not self._is_own_page(Headers(scope=scope)):
            await send({"type": "websocket.close"})
        elif refusal := self._socket_refusal(client):
            socket = WebSocket(scope, receive, send)
            await socket.accept()
            await turn_away(socket, refusal)
        else:
            self._count_socket(client, 1)
            try:
                await self._app(scope, receive, send)
            finally:
                self._count_socket(client, -1)

    def _is_own_page(self, headers: Headers) -> bool:
        """Browsers name the page that opens a socket; other programs name none."""
        origin = headers.get("origin")
        if origin is None:
            return True
        own = {headers.get("host", ""), urlsplit(self._room.settings.public_url).netloc} - {""}
        return origin.lower().partition("://")[2] in {host.lower() for host in own}

    def _socket_refusal(self, client: str) -> Refusal | None:
        settings = self._room.settings
        if not self._room.requests.spend(client):
            return too_fast()
        if self._sockets[client] >= settings.connections_per_client:
            template = N_("Your network already has {limit} connections here. Close some tabs.")
            return Refusal(
                429, "too-many-connections", template, limit=settings.connections_per_client
            )
        if self._all_sockets >= settings.connections:
            return server_full()
        return None

    def _count_socket(self, client: str, change: int) -> None:
        self._all_sockets += change
        self._room.metrics.connections.set(self._all_sockets)
        self._sockets[client] += change
        if not self._sockets[client]:
            del self._sockets[client]


async def turn_away(socket: WebSocket, refusal: Refusal) -> None:
    """Says why on an accepted socket, and closes it."""
    with suppress(WebSocketDisconnect, RuntimeError):  # the client has left already
        await socket.send_json({"error": refusal.to_json()})
        await socket.close(4000 + refusal.status, refusal.code)


def _cost(path: str) -> float:
    if path.startswith("/j/"):
        return CODE_COST
    return 1 if path.startswith("/api/") else FILE_COST


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(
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
