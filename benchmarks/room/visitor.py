"""A light HTTP client with an address of its own, and a person who plays against three bots."""

import asyncio
import json
import random
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Self

from pydantic_core import from_json
from websockets.asyncio.client import connect

EXPERTS = dict.fromkeys((1, 2, 3), "expert")
WARM_UP_SECONDS = 600


@dataclass
class Visitor:
    """One kept-alive connection. Loopback is a trusted proxy, so a header names the address."""

    port: int
    address: str
    _streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    def another_connection(self) -> "Visitor":
        return Visitor(self.port, self.address)

    def head(self, method: str, path: str, *lines: str) -> bytes:
        start = (f"{method} /api/{path} HTTP/1.1", "Host: beiz", f"X-Forwarded-For: {self.address}")
        return "\r\n".join([*start, *lines, "\r\n"]).encode()

    async def ask(self, path: str, body: Any, token: str = "none") -> tuple[int, bytes]:
        """Posts `body`, as JSON unless it is bytes."""
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        lines = ["Content-Type: application/json", f"Content-Length: {len(data)}"]
        lines += [f"Authorization: Bearer {token}"] * (token != "none")
        writer.write(self.head("POST", path, *lines) + data)
        head = await reader.readuntil(b"\r\n\r\n")
        length = int(head.split(b"content-length:")[1].split()[0])
        return int(head.split()[1]), await reader.readexactly(length)

    async def post(self, path: str, body: Any, token: str = "none") -> Any:
        status, answer = await self.ask(path, body, token)
        if status >= 300:
            raise Refused(f"{path} answered {status}: {answer[:200]!r}")
        return from_json(answer)


class Refused(Exception):
    pass


@dataclass
class LonePlayer:
    """Sits in seat 0, and follows the table by its WebSocket."""

    visitor: Visitor
    table: str
    token: str
    socket: Any
    version: int = -1

    @classmethod
    async def seated(cls, visitor: Visitor, pace: float, game: str = "coiffeur") -> Self:
        wish = {"game": game, "players": 4, "bots": EXPERTS, "pace": pace}
        table = (await visitor.post("tables", wish))["id"]
        token = (await visitor.post(f"tables/{table}/seats", {"name": "Vreni"}))["token"]
        url = f"ws://127.0.0.1:{visitor.port}/api/tables/{table}/events"
        headers = {"X-Forwarded-For": visitor.address}
        socket = await connect(url, additional_headers=headers, proxy=None, open_timeout=None)
        await socket.send(json.dumps({"token": token}))
        return cls(visitor, table, token, socket)

    async def turn(self) -> dict[str, Any]:
        """The next state in which it is to move, or the last one."""
        while True:
            state = from_json(await self.socket.recv(decode=False))
            is_new = state.get("version", -1) > self.version
            if is_new and (state["legal_actions"] or state["is_over"]):
                self.version = state["version"]
                return state

    async def timed(self, route: str, **body: Any) -> float:
        began = time.monotonic()
        path = f"tables/{self.table}/{route}"
        await self.visitor.post(path, {"version": self.version, **body}, self.token)
        return time.monotonic() - began

    async def move(self, state: dict[str, Any]) -> float:
        return await self.timed("actions", action=random.choice(state["legal_actions"]))


async def warm_up(server: Any, game: str = "coiffeur") -> None:
    """Waits until the server has loaded `expert`, and has given its first hint."""
    player = await LonePlayer.seated(Visitor(server.port, "10.0.0.2"), 0, game)
    async with asyncio.timeout(WARM_UP_SECONDS):
        while f'bot ready game="{game}" bot="expert"' not in server.log.read_text():  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    await player.turn()
    await player.timed("hints")
    await player.socket.close()


def experts_own_moves(database: str, tables: list[str]) -> tuple[int, int]:
    """Of the moves in the bots' seats, how many `expert` chose, and how many there were."""
    query = "SELECT entry FROM entries WHERE table_id = ?"
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as connection:
        logged = [
            json.loads(text) for each in tables for [text] in connection.execute(query, [each])
        ]
    levels = [entry["bot"] for entry in logged if entry.get("seat") in EXPERTS]
    return levels.count("expert"), len(levels)
