"""A table on a server, reached by HTTP and a WebSocket."""

import json
import re
from dataclasses import dataclass, replace
from http.client import HTTPException
from typing import Self
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.sync.client import ClientConnection, connect

from beiz.games.errors import BadOption, BeizError, quoted
from beiz.games.interfaces import Json

_TIMEOUT_SECONDS = 20
_MAX_MESSAGE_BYTES = 5_000_000
_LINK = re.compile(r"(?P<prefix>.*?)/(?P<kind>t|j|api/tables)/(?P<id>[\w-]+)(/review)?/?", re.ASCII)


class Refused(BeizError):
    """The server's refusal, with its `status`."""

    status = 0

    @property
    def is_passing(self) -> bool:
        """Whether the same request may succeed a little later."""
        return self.status in (408, 429) or self.status >= 500


class Unreachable(BeizError):
    """No answer has come."""


@dataclass(frozen=True)
class RemoteTable:
    """A table's address, and the seat's token once there is one."""

    server: str
    id: str
    token: str | None = None

    @classmethod
    def at(cls, link: str) -> Self:
        """The table of an invitation's link, long or short. A token in the link is not used."""
        table = _read_link(link)
        if table and table[1] == "j":
            table = _read_link(_fetch(Request(f"{table[0]}/j/{table[2]}"))[0])
        if not table or table[1] == "j":
            raise BadOption(
                "{link} leads to no table. Copy its link, as in http://localhost:8000/t/ID.",
                link=quoted(link.partition("#")[0]),
            )
        return cls(table[0], table[2])

    def ask(self, method: str, path: str = "", body: Json | None = None) -> Json:
        """Raises `Refused` or `Unreachable`."""
        return self._ask(method, f"/api/tables/{self.id}{path}", body)

    def game(self) -> str:
        """The name of the table's game, which even a table without spectators tells."""
        found = self._ask("POST", "/api/summaries", {"tables": [{"id": self.id}]}).get("tables")
        return str(found[0]["game"] if found else self.ask("GET")["table"]["game"])

    def events(self) -> ClientConnection:
        """The table's WebSocket. Send it the token first."""
        url = f"ws{self.server.removeprefix('http')}/api/tables/{self.id}/events"
        # With no limit on the queue, pings are answered however long the bot thinks.
        return connect(
            url, open_timeout=_TIMEOUT_SECONDS, max_size=_MAX_MESSAGE_BYTES, max_queue=None
        )

    def rematch(self, table_id: str) -> Self:
        """The table that follows this one, where the same token holds."""
        return replace(self, id=table_id)

    def _ask(self, method: str, path: str, body: Json | None) -> Json:
        request = Request(f"{self.server}{path}", method=method)
        if body is not None:
            request.data = json.dumps(body).encode()
            request.add_header("Content-Type", "application/json")
        if self.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        if not (answer := _json_object(_fetch(request)[1])):
            raise Unreachable("{server} is no Beiz server.", server=self.server)
        return answer


def refusal(status: int, body: Json) -> Refused:
    """The server's error as an exception."""
    refused = Refused("The server refuses: {detail}", detail=str(body.get("detail", status))[:300])
    refused.status = status
    return refused


def _read_link(link: str) -> tuple[str, str, str] | None:
    link = link.strip()
    try:
        parts = urlsplit(link if "://" in link else f"http://{link}")
    except ValueError:
        return None
    found = _LINK.fullmatch(parts.path)
    if not (found and parts.scheme in ("http", "https") and parts.hostname):
        return None
    return f"{parts.scheme}://{parts.netloc}{found['prefix']}", found["kind"], found["id"]


def _fetch(request: Request) -> tuple[str, bytes]:
    """The address that answered, after any redirect, and its answer."""
    try:
        try:
            with urlopen(request, timeout=_TIMEOUT_SECONDS) as answer:
                return answer.url, answer.read(_MAX_MESSAGE_BYTES)
        except HTTPError as error:
            with error:
                status, body = error.code, error.read(_MAX_MESSAGE_BYTES)
    except (OSError, HTTPException, ValueError) as error:
        raise Unreachable(
            "{server} cannot be reached: {cause}",
            server=request.host,
            cause=str(getattr(error, "reason", error)),
        ) from None
    raise refusal(status, _json_object(body))


def _json_object(data: bytes) -> Json:
    try:
        found = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}
