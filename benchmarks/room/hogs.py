"""What one client can do to a room within its stated limits, for `fairness.py`.

Each function makes its inputs, and returns the work, which goes on until it is cancelled.
"""

import asyncio
import io
import json
import random
import socket
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

import openpyxl
from visitor import LonePlayer, Refused, Visitor

import beiz

Work = Callable[[Visitor], Coroutine[Any, Any, object]]
WRITER = "w" * 32
UPGRADE = (
    "Upgrade: websocket",
    "Connection: Upgrade",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==",
)
WATCH = b"\x81\x82\0\0\0\0{}"  # a WebSocket frame with an empty object
CELL = {"kind": "cell", "row": "roses", "side": 0, "points": 88, "sweep": None, "note": "x" * 24}
EVENING = {"format": 1, "game": "coiffeur", "players": 3, "rules": {}, "first_dealer": 0}
LARGE_SLATE = EVENING | {"names": list("ABC"), "started": 1, "entries": [CELL] * 4950}


def ribs_record(deals: int) -> dict[str, Any]:
    game, chance = beiz.new_game("ribs", seed=1, chips=True, chip_deals=1000), random.Random(1)
    while game.deals_finished < deals:
        game.play(chance.choice(game.legal_actions()))
    return game.record(finished_only=True)


def compact(body: object) -> bytes:
    return json.dumps(body, separators=(",", ":")).encode()


async def again_and_again(
    hog: Visitor, count: int, step: Callable[[Visitor], Awaitable[object]]
) -> None:
    """Keeps `count` connections busy. After a refusal, one waits a little and goes on."""

    async def repeat(connection: Visitor) -> None:
        while True:
            try:
                await step(connection)
            except Refused:
                await asyncio.sleep(0.2)

    await asyncio.gather(*(repeat(hog.another_connection()) for _ in range(count)))


def posting(count: int, path: str, body: bytes) -> Work:
    return lambda hog: again_and_again(hog, count, lambda each: each.post(path, body, WRITER))


async def listen(hog: Visitor, request: bytes, *, reads: bool, first: bytes = b"") -> None:
    """Sends a request, and throws away what comes, or never reads it."""
    loop = asyncio.get_running_loop()
    with socket.socket() as line, suppress(ConnectionError):
        line.setblocking(False)
        if not reads:  # as on a real network, where the kernel buffers far less than on loopback
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            line.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
        await loop.sock_connect(line, ("127.0.0.1", hog.port))
        await loop.sock_sendall(line, request)
        await loop.sock_recv(line, 1)
        await loop.sock_sendall(line, first)
        while reads and await loop.sock_recv(line, 500_000):
            pass
        await asyncio.Event().wait()


async def rename(hog: Visitor, slate: str) -> None:
    names = [str(random.random()) for _ in range(3)]
    await hog.post(f"slates/{slate}/entries", {"after": 0, "entries": [], "names": names}, WRITER)


def followers(count: int, *, reads: bool) -> Work:
    async def work(hog: Visitor) -> None:
        slate = (await hog.post("slates", LARGE_SLATE, WRITER))["id"]
        request = hog.head("GET", f"slates/{slate}/events", *UPGRADE)
        async with asyncio.TaskGroup() as group:
            for _ in range(count):
                group.create_task(listen(hog, request, reads=reads))
            while True:
                await asyncio.sleep(2)
                await rename(hog, slate)

    return work


def unread_answers() -> Work:
    async def work(hog: Visitor) -> None:
        slate = (await hog.post("slates", LARGE_SLATE, WRITER))["id"]
        request = hog.head("GET", f"slates/{slate}")
        await asyncio.gather(*(listen(hog, request, reads=False) for _ in range(900)))

    return work


def renames() -> Work:
    async def work(hog: Visitor) -> None:
        slate = (await hog.post("slates", LARGE_SLATE, WRITER))["id"]
        await again_and_again(hog, 100, lambda each: rename(each, slate))

    return work


def sheets() -> Work:
    book, file, chance = openpyxl.Workbook(), io.BytesIO(), random.Random(1)
    for _ in range(1055):
        book.active.append([chance.random() for _ in range(14)])
    book.save(file)
    return posting(7, "sheets/import", file.getvalue())


def bot_tables(count: int, level: str, spectators: int = 0) -> Work:
    wish = {"game": "coiffeur", "rules": {"preset": "three"}, "pace": 0}

    async def work(hog: Visitor) -> None:
        for _ in range(count):
            table = await hog.post("tables", wish | {"bots": dict.fromkeys(range(3), level)})
        request = hog.head("GET", f"tables/{table['id']}/events", *UPGRADE)
        watching = (listen(hog, request, reads=True, first=WATCH) for _ in range(spectators))
        await asyncio.gather(*watching, asyncio.Event().wait())

    return work


def scripted_people() -> Work:
    async def play(hog: Visitor) -> None:
        player = await LonePlayer.seated(hog, pace=0)
        while not (state := await player.turn())["is_over"]:
            await player.move(state)

    return lambda hog: again_and_again(hog, 100, play)


def practice_tables() -> Work:
    practice = {"record": ribs_record(418)}
    wish = compact({"game": "ribs", "bots": dict.fromkeys("123", "book"), "practice": practice})

    async def open_and_stop(hog: Visitor) -> None:
        table = (await hog.post("tables", wish))["id"]
        token = (await hog.post(f"tables/{table}/seats", {"name": "A"}))["token"]
        await hog.post(f"tables/{table}/votes", {"kind": "stop"}, token)

    return lambda hog: again_and_again(hog, 8, open_and_stop)


def advice() -> Work:
    contracts = beiz.new_game("coiffeur").view(None)["rules"]["rows"][-1]["contracts"]
    rows = [{"id": f"row{n}", "factor": n + 1, "contracts": contracts} for n in range(30)]
    hand = ["BU", "B9", "BA", "BK", "SO", "S10", "S8", "AA", "RA"]
    question = {"game": "coiffeur", "players": 4, "rules": {"rows": rows}, "dealer": 0}
    return posting(10, "advice", compact(question | {"hand": hand}))


def junk() -> Work:
    evening = LARGE_SLATE | {"entries": [{"kind": [[]] * 39_000}]}
    return posting(100, "slates", compact(evening))


HOGS: dict[str, Callable[[], Work]] = {
    "nobody": lambda: lambda hog: asyncio.Event().wait(),
    "followers": lambda: followers(400, reads=True),
    "sheets": sheets,
    "experts": lambda: bot_tables(8, "expert"),
    "practice": practice_tables,
    "advice": advice,
    "uploads": lambda: posting(4, "reviews", compact(ribs_record(1000))),
    "long-reviews": lambda: posting(4, "reviews", compact(ribs_record(300))),
    "deaf-followers": lambda: followers(499, reads=False),
    "unread-answers": unread_answers,
    "renames": renames,
    "junk": junk,
    "books": lambda: bot_tables(500, "book"),
    "spectators": lambda: bot_tables(1, "book", spectators=500),
    "people": scripted_people,
}
