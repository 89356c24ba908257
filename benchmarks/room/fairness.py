"""One client's room while another takes all that the default limits allow. See `hogs.py`.

Each case gets a new server on loopback, with both its workers warm. Targets: moves within 100 ms
(99%), a new table within 300 ms, a hint within 1.5 s, 95% of the bots' moves by `expert` itself,
and less than 200 MB more memory in the server and its workers together.
"""

import argparse
import asyncio
import gc
import multiprocessing
import resource
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from multiprocessing.synchronize import Event
from pathlib import Path

import psutil
import rig
import uvloop
from hogs import HOGS, compact, ribs_record
from visitor import LonePlayer, Visitor, experts_own_moves, warm_up

TABLES = 5  # of four people, which move in turn
MOVE_EVERY, TABLE_EVERY, HINT_EVERY, REVIEW_EVERY = 0.1, 0.4, 0.7, 1
GRACE_SECONDS = 20
SMALL_GAME = compact(ribs_record(3))


def be_the_hog(name: str, port: int, ready: Event, go: Event) -> None:
    work = HOGS[name]()
    ready.set()
    go.wait()
    uvloop.run(work(Visitor(port, "10.0.0.66")))


def memory(processes: list[psutil.Process]) -> int:
    return sum(process.memory_info().rss for process in processes)


async def measure(server: rig.Server, ids: list[str], go: Event, seconds: float) -> str:
    me, process = Visitor(server.port, "127.0.0.1"), psutil.Process(server.process.pid)
    makes_tables, reviews = me.another_connection(), me.another_connection()
    await asyncio.gather(warm_up(server), reviews.post("reviews", SMALL_GAME))
    tables = [await rig.sit_down([server.port], table) for table in ids]
    await asyncio.gather(*(player.connect() for seats in tables for player in seats))
    await makes_tables.post("tables", {"game": "ribs"})
    lone = await LonePlayer.seated(me, pace=0)
    times: dict[str, list[float]] = defaultdict(list)

    async def repeat(
        name: str, every: float, step: Callable[[], Awaitable[object]], phase: float = 0
    ) -> None:
        """Each is timed from when it was due, so that a stall counts for all that it holds up."""
        for number in range(int(seconds / every)):
            await asyncio.sleep((due := start + (number + phase) * every) - time.monotonic())
            await step()
            times[name].append(time.monotonic() - due)

    async def play_with_hints() -> None:
        hinted_at = 0.0
        while time.monotonic() < start + seconds and not (state := await lone.turn())["is_over"]:
            if len(state["legal_actions"]) > 1 and time.monotonic() > hinted_at + HINT_EVERY:
                times["hint"].append(await lone.timed("hints"))
                hinted_at = time.monotonic()
            await lone.move(state)
            await asyncio.sleep(0.1)

    async def weigh() -> None:
        sizes.append(memory(processes))

    gc.disable()  # this program's own pauses are not the server's
    processes = [process, *process.children()]
    sizes, start = [memory(processes)], time.monotonic()
    go.set()
    async with asyncio.timeout(seconds + GRACE_SECONDS):
        await asyncio.gather(
            *(
                repeat("move", MOVE_EVERY, partial(rig.move, seats), n / TABLES)
                for n, seats in enumerate(tables)
            ),
            repeat("table", TABLE_EVERY, lambda: makes_tables.post("tables", {"game": "ribs"})),
            repeat("review", REVIEW_EVERY, lambda: reviews.post("reviews", SMALL_GAME)),
            repeat("memory", 0.25, weigh),
            play_with_hints(),
        )
    for seats in tables:
        for player in seats:
            player.leave()
    own, moves = experts_own_moves(server.db, [lone.table])
    return (
        f"{1000 * rig.percentile(times['move'], 0.99):.0f} ms | {1000 * max(times['table']):.0f} ms"
        f" | {max(times['hint']):.2f} s | {max(times['review']):.2f} s | {own} of {moves}"
        f" | {(max(sizes) - sizes[0]) / 1e6:.0f} MB"
    )


def run_case(name: str, seconds: float) -> str:
    ready, go = multiprocessing.Event(), multiprocessing.Event()
    with tempfile.TemporaryDirectory() as folder:
        server = rig.Server(Path(folder))
        ids = rig.store(server.db, [rig.history(0, preset="teams")] * TABLES)
        hog = multiprocessing.Process(target=be_the_hog, args=(name, server.port, ready, go))
        hog.start()
        try:
            server.start()
            if not ready.wait(60):
                raise RuntimeError("the hog did not start")
            figures = uvloop.run(measure(server, ids, go, seconds))
            if not hog.is_alive():
                raise RuntimeError("the hog failed before the end")
            return figures
        finally:
            hog.kill()
            hog.join()
            server.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help=f"of {', '.join(HOGS)}; by default all")
    parser.add_argument("--seconds", type=float, default=8, help="for each case")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 100_000), most_files))
    print("| beside | moves, 99% | slowest table | hint | review | expert's own | growth |")
    for name in options.cases or HOGS:
        print(f"| {name} | {run_case(name, options.seconds)} |", flush=True)
    print(rig.machine_load())


if __name__ == "__main__":
    main()
