"""uvicorn's fast HTTP protocol, with the limits that it lacks: on headers, time and connections."""

import asyncio
import json
from ipaddress import ip_address
from typing import Any

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from beiz.games.errors import N_
from beiz.room.http.errors import ApiError, too_many_connections
from beiz.room.http.rate_limits import ConcurrencyCounter, client_network
from beiz.room.http.unsent import UnsentBytes
from beiz.room.settings import Settings

HEADER_BYTES = 65_536
REQUEST_SECONDS = 120  # the largest upload, from a phone with a poor signal
# A client may have more plain connections than WebSockets: a browser opens six to load a page,
# and closes them minutes later.
CONNECTIONS_PER_SOCKET = 2


class BoundedHttp(HttpToolsProtocol):
    _deadline: asyncio.TimerHandle | None = None
    _overhead = 0  # the bytes of an unfinished request that were not its body
    _is_whole = False  # whether the last bytes completed a request
    _counted_as: str | None = None

    def __init__(
        self,
        settings: Settings,
        connections: ConcurrencyCounter,
        unsent: UnsentBytes,
        **uvicorn_arguments: Any,
    ) -> None:
        super().__init__(**uvicorn_arguments)
        self._settings = settings
        self._open = connections
        self._unsent = unsent

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._unsent.watch(transport)
        self._start_deadline()
        if self.client and not self._is_proxy(self.client[0]):
            self._counted_as = client = client_network(self.client[0])
            self._open.change(client, 1)
            limit = CONNECTIONS_PER_SOCKET * self._settings.connections_per_client
            if self._open.of(client) > limit:
                self._refuse(too_many_connections(limit))

    def connection_lost(self, exc: Exception | None) -> None:
        self._release()
        super().connection_lost(exc)

    def handle_websocket_upgrade(self) -> None:
        self._release()  # the middleware counts it from here on
        self._is_whole = True
        super().handle_websocket_upgrade()

    def data_received(self, data: bytes) -> None:
        self._overhead += len(data)
        self._is_whole = False
        super().data_received(data)
        if not self._is_whole and not self.transport.is_closing():
            self._start_deadline()
        if self._overhead > HEADER_BYTES and not self.transport.is_closing():
            template = N_("A request's headers may hold at most {limit} bytes.")
            self._refuse(ApiError(431, "too-large", template, limit=HEADER_BYTES))

    def on_body(self, body: bytes) -> None:
        self._overhead -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._overhead, self._is_whole = 0, True
        self._cancel_deadline()
        super().on_message_complete()

    def _is_proxy(self, host: str) -> bool:
        return any(ip_address(host) in network for network in self._settings.proxy_networks)

    def _refuse(self, error: ApiError) -> None:
        body = json.dumps(error.to_json()).encode()
        head = b"content-type: application/json\r\ncontent-length: %d\r\nconnection: close\r\n\r\n"
        self.transport.write(STATUS_LINE[error.status] + head % len(body) + body)
        self.transport.close()

    def _release(self) -> None:
        self._cancel_deadline()
        if self._counted_as is not None:
            self._open.change(self._counted_as, -1)
            self._counted_as = None

    def _start_deadline(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
