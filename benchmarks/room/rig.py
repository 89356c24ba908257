"""What the card room's benchmarks share: stored tables to start from, and light, real clients."""

import asyncio
import json
import os
import random
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import insert
from websockets.asyncio.client import ClientConnection, connect

import beiz
from beiz.room.db import schema
from beiz.room.db.engines import open_engine, reading, writing
from beiz.room.db.migrate import migrate, revision_of
from beiz.room.http import tokens
from beiz.room.tables.changes import creation, playing, seating
from beiz.room.tables.model import log
from beiz.room.tables.model.policy import TablePolicy
from beiz.room.tables.model.state import TableState
from beiz.room.tables.store import queries, rows

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))
from fixtures.room.databases import Postgres
from fixtures.room.servers import Server
from fixtures.web.browsers import launch

__all__ = ["Postgres", "Server", "launch"]

# All the clients share one address, so the limits for each client must not be what is measured.
ONE_ADDRESS = dict.fromkeys(
    ("BEIZ_REQUESTS_PER_SECOND", "BEIZ_CONNECTIONS_PER_CLIENT", "BEIZ_CONNECTIONS"), "100000"
)
RELEASED_REVISION = "0002"  # stored so, the tables open in the first release too
History = tuple[TableState, list[str]]


def token(seat: int) -> str:
    return f"the token of seat {seat}"


def history(moves: int, game: str = "coiffeur", **rules: Any) -> History:
    """A table of people after so many random moves, and its log."""
    state = creation.new_table(beiz.new_game(game, seed=moves, **rules), "host", {}, TablePolicy())
    entries = [log.open_entry(state.game)]
    for seat in range(state.game.players):
        state = seating.join(state, tokens.digest(token(seat)), f"Player {seat}", seat)
    entries.append(state.entry)
    chance = random.Random(moves)
    while len(entries) - 2 < moves and not state.progress.is_over:
        state = playing.move(state, chance.choice(state.game.legal_actions()))
        entries.append(state.entry)
    return state, [to_json(entry).decode() for entry in entries]


def store(database: str, histories: Sequence[History]) -> list[str]:
    """Stores a table for each, as the server would have, and gives their ids."""
    engine, ids = open_engine(database), []
    with reading(engine) as connection:
        is_new = revision_of(connection) is None
    if is_new:
        migrate(engine, RELEASED_REVISION)
    with writing(engine) as connection:
        for state, entries in histories:
            ids.append(table := tokens.new_id())
            row = rows.new_row(replace(state, id=table, code=table), "rig")
            queries.add_row(connection, row, entries[0])
            numbered = enumerate(entries[1:], 1)
            later = [{"table_id": table, "version": n, "entry": entry} for n, entry in numbered]
            connection.execute(insert(schema.entries), later)
    engine.dispose()
    return ids


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def machine_load() -> str:
    return f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"


@dataclass
class Player:
    """One seat's WebSocket, and its kept-alive HTTP connection."""

    port: int
    table: str
    seat: int
    state: dict[str, Any] = field(default_factory=dict)
    heard_at: float = 0
    state_bytes: int = 0
    missed: int = 0  # versions that were never pushed
    _pushed: asyncio.Event = field(default_factory=asyncio.Event)
    _http: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def sit_down(self) -> None:
        url = f"ws://127.0.0.1:{self.port}/api/tables/{self.table}/events"
        self._socket = await connect(url, proxy=None, open_timeout=None, ping_interval=None)
        await self._socket.send(json.dumps({"token": token(self.seat)}))
        self._listening = asyncio.create_task(self._listen(self._socket))
        await self.reach(0)

    async def _listen(self, socket: ClientConnection) -> None:
        while True:
            message = from_json(text := await socket.recv(decode=False))
            if "view" in message:
                self.missed += (
                    message["version"] - self.state.get("version", message["version"] - 1) - 1
                )
                self.state = {
                    name: message[name] for name in ("version", "to_act", "legal_actions")
                }
                self.heard_at, self.state_bytes = time.monotonic(), len(text)
                self._pushed.set()

    async def reach(self, version: int) -> float:
        """The moment at which this seat was shown `version`."""
        while self.state.get("version", -1) < version:
            self._pushed.clear()
            await self._pushed.wait()
        return self.heard_at

    async def connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        if self._http is None or self._http[0].at_eof():
            self._http = await asyncio.open_connection("127.0.0.1", self.port)
        return self._http

    async def move(self) -> None:
        reader, writer = await self.connect()
        action = random.choice(self.state["legal_actions"])
        body = json.dumps({"action": action, "version": self.state["version"]})
        writer.write(
            f"POST /api/tables/{self.table}/actions HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: Bearer {token(self.seat)}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"a move was refused: {answer[:200]!r}")

    def leave(self) -> None:
        self._listening.cancel()
        self._socket.transport.abort()
        if self._http:
            self._http[1].close()


async def sit_down(ports: Sequence[int], table: str, players: int = 4) -> list[Player]:
    """A client for each seat. Neighbours sit on different nodes, if there are several."""
    seats = [Player(ports[seat % len(ports)], table, seat) for seat in range(players)]
    for player in seats:
        await player.sit_down()
    return seats


async def move(seats: list[Player]) -> float:
    """Makes the table's next move, and gives the moment at which the last other seat saw it."""
    mover = seats[seats[0].state["to_act"]]
    version = mover.state["version"] + 1
    await mover.move()
    seen = [await player.reach(version) for player in seats]
    return max(moment for seat, moment in enumerate(seen) if seat != mover.seat)
