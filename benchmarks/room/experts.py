"""How many tables with a person and three experts a node carries, all behind one address.

The bots keep their usual pace, and each person thinks for 1 to 3 s. A count is carried while
`expert` makes 95% of its own moves and 99% of the people's moves are answered within 100 ms.
"""

import argparse
import asyncio
import random
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import rig
import uvloop
from visitor import LonePlayer, Visitor, experts_own_moves, warm_up

ARRIVAL_SECONDS = 5


async def keep_playing(port: int, game: str, tables: list[str], waits: list[float]) -> None:
    await asyncio.sleep(random.uniform(0, ARRIVAL_SECONDS))
    while True:
        player = await LonePlayer.seated(Visitor(port, "10.0.0.1"), 1, game)
        tables.append(player.table)
        while not (state := await player.turn())["is_over"]:
            await asyncio.sleep(random.uniform(1, 3))
            waits.append(await player.move(state))


def cpu_seconds(server: psutil.Process) -> list[float]:
    return [sum(each.cpu_times()[:2]) for each in (server, *server.children())]


async def measure(server: rig.Server, game: str, count: int, seconds: float) -> str:
    await warm_up(server, game)
    tables, waits, process = [], [], psutil.Process(server.process.pid)
    before, began = cpu_seconds(process), time.monotonic()
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await asyncio.gather(
                *(keep_playing(server.port, game, tables, waits) for _ in range(count))
            )
    elapsed = time.monotonic() - began
    node, worker = ((b - a) / elapsed for a, b in zip(before, cpu_seconds(process), strict=True))
    own, moves = experts_own_moves(server.db, tables)
    return (
        f"{count} tables of {game}: expert made {own} of {moves} moves ({own / moves:.1%}),"
        f" {moves / count:.1f} a table; people's moves, 99% within"
        f" {1000 * rig.percentile(waits, 0.99):.0f} ms;"
        f" of a core: node {node:.0%}, worker {worker:.0%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[50, 100, 150])
    parser.add_argument("--game", default="coiffeur")
    parser.add_argument("--seconds", type=float, default=30, help="for each count")
    options = parser.parse_args()
    for count in options.tables:
        with tempfile.TemporaryDirectory() as folder:
            server = rig.Server(Path(folder)).start()
            try:
                print(uvloop.run(measure(server, options.game, count, options.seconds)), flush=True)
            finally:
                server.kill()
    print(rig.machine_load())


if __name__ == "__main__":
    main()
