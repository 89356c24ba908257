"""From sending a move to its arrival at all the other seats, over loopback.

Measured alone, and then beside other tables where bots play without a pause, or beside a review.
"""

import asyncio
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import httpx
import rig

import beiz

MOVES = 300
WARM_UP_SECONDS = 600


async def delays(port: int, table: str) -> list[float]:
    seats, measured = await rig.sit_down([port], table), []
    for _ in range(MOVES):
        await asyncio.sleep(0.01)
        sent = time.monotonic()
        measured.append(1000 * (await rig.move(seats) - sent))
    for player in seats:
        player.leave()
    return measured


def post(server: rig.Server, path: str, **body: object) -> None:
    url = f"{server.url}/api/{path}"
    options = {"timeout": WARM_UP_SECONDS, "trust_env": False, "verify": False}
    httpx.post(url, json=body, **options).raise_for_status()


def seat_experts(server: rig.Server) -> None:
    bots = dict.fromkeys(range(3), "expert")
    post(server, "tables", game="coiffeur", bots=bots, pace=10)
    deadline = time.monotonic() + WARM_UP_SECONDS
    while 'bot ready game="coiffeur" bot="expert"' not in server.log.read_text():
        if time.monotonic() > deadline:
            raise TimeoutError(server.log.read_text())
        time.sleep(0.2)
    for _ in range(4):
        post(server, "tables", game="coiffeur", bots=bots, pace=0)


def seat_books(server: rig.Server) -> None:
    for _ in range(100):
        post(server, "tables", game="coiffeur", bots=dict.fromkeys(range(3), "book"), pace=0)


def keep_reviewing(server: rig.Server) -> None:
    def review() -> None:
        post(server, "deals/decisions", record=game.record(finished_only=True), seat=0)

    def again_and_again() -> None:
        with suppress(httpx.HTTPError):  # the server has stopped
            while True:
                review()

    game, book = beiz.new_game("coiffeur", seed=1), beiz.bot("book", seed=1)
    while not game.deals_finished:
        game.play(book.choose(game.view(game.to_act)))
    review()
    threading.Thread(target=again_and_again, daemon=True).start()


CASES: dict[str, Callable[[rig.Server], None]] = {
    "alone": lambda server: None,
    "beside 100 tables of book": seat_books,
    "beside 4 tables of expert": seat_experts,
    "beside a review": keep_reviewing,
}


def main() -> None:
    for title, keep_busy in CASES.items():
        with tempfile.TemporaryDirectory() as folder:
            server = rig.Server(Path(folder))
            [table] = rig.store(server.db, [rig.history(0, preset="teams")])
            try:
                keep_busy(server.start())
                measured = asyncio.run(delays(server.port, table))
            finally:
                server.kill()
        median, high = (rig.percentile(measured, share) for share in (0.5, 0.95))
        print(f"{title}: median {median:.1f} ms, 95% within {high:.1f} ms ({rig.machine_load()})")


if __name__ == "__main__":
    main()
