"""Many tables at once: how long a move takes to show at the other seats, and whether any is lost.

Four people play Coiffeur at each table, in games already under way. Moves are due on a fixed
schedule and timed from when they were due, so a slow server cannot slow the clock. At the end the
servers are killed, and every answered move is looked up in the database.
"""

import argparse
import asyncio
import gc
import random
import resource
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import room_rig as rig
import uvloop
from sqlalchemy import func, select

from beiz.room.storage.engines import open_engine
from beiz.room.storage.schema import entries

STAGES = range(0, 500, 50)  # moves already made, of some 600 in a game
CONNECTING_AT_ONCE = 20
GRACE_SECONDS = 15


async def keep_moving(seats: list[rig.Player], moments: list[float], delays: list[float]) -> None:
    for due in moments:
        await asyncio.sleep(due - time.monotonic())
        delays.append(await rig.move(seats) - due)


def cpu_seconds(processes: list[psutil.Process]) -> list[float]:
    return [sum(process.cpu_times()[:4]) for process in processes]


async def run(
    servers: list[rig.Server], ids: list[str], every: float, seconds: float
) -> dict[str, int]:
    """Prints the figures, and gives each table's last version that a client saw."""
    ports, door = [server.port for server in servers], asyncio.Semaphore(CONNECTING_AT_ONCE)

    async def enter(number: int, table: str) -> list[rig.Player]:
        async with door:
            return await rig.sit_down(ports if number % 2 else ports[::-1], table)

    tables = await asyncio.gather(*map(enter, range(len(ids)), ids))
    gc.disable()  # the clients' own pauses are not the server's
    nodes = [psutil.Process(server.process.pid) for server in servers]
    watched, delays, rounds = [psutil.Process(), *nodes], [], round(seconds / every)
    before, start = cpu_seconds(watched), time.monotonic()
    plays = []
    for seats in tables:
        first = start + 0.5 + random.uniform(0, every)
        moments = [first + every * number for number in range(rounds)]
        plays.append(asyncio.create_task(keep_moving(seats, moments, delays)))
    ended, late = await asyncio.wait(plays, timeout=seconds + GRACE_SECONDS)
    spent = [after - earlier for after, earlier in zip(cpu_seconds(watched), before, strict=True)]
    elapsed, due = time.monotonic() - start, rounds * len(ids)
    for play in late:
        play.cancel()
    refused = sum(play.exception() is not None for play in ended)
    made = len(delays)
    delays += [float("inf")] * (due - made)
    print(f"{len(ids)} tables, {4 * len(ids)} connections, {len(ids) / every:.0f} moves a second")
    shown = (
        f"{share:.0%} {1000 * rig.percentile(delays, share):.0f}" for share in (0.5, 0.95, 0.99, 1)
    )
    print(f"  shown at the other seats, ms: {', '.join(shown)}")
    print(f"  moves made: {made} of {due}; tables stopped by a refusal: {refused}")
    print(f"  pushes skipped: {sum(player.missed for seats in tables for player in seats)}")
    for node, used in zip(nodes, spent[1:], strict=True):
        print(
            f"  node: {node.memory_info().rss / 1e6:.0f} MB, {used / elapsed:.0%} of a core,"
            f" {1000 * used / made:.2f} ms of CPU a move"
        )
    print(f"  clients: {spent[0] / elapsed:.0%} of a core; {rig.machine_load()}")
    for server in servers:
        server.kill()
    for player in (player for seats in tables for player in seats):
        player.leave()
    gc.enable()
    return {seats[0].table: max(player.state["version"] for player in seats) for seats in tables}


def lost_moves(database: str, seen: dict[str, int]) -> int:
    engine = open_engine(database)
    with engine.connect() as connection:
        counted = select(entries.c.table_id, func.count()).group_by(entries.c.table_id)
        stored = {table: count - 1 for table, count in connection.execute(counted)}
    engine.dispose()
    return sum(max(0, version - stored[table]) for table, version in seen.items())


def measure(tables: int, options: argparse.Namespace) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = f"sqlite:///{folder / 'tables.db'}"
        if options.postgres:
            cluster = rig.Postgres(durable=True).start()
            stack.callback(cluster.remove)
            database = cluster.url()
        stages = [rig.history(moves, preset="teams") for moves in STAGES]
        ids = rig.store(database, [stages[number % len(stages)] for number in range(tables)])
        servers = []
        for _ in range(options.nodes if options.postgres else 1):
            servers.append(rig.Server(folder, db=database, env=rig.ONE_ADDRESS).start())
            stack.callback(servers[-1].kill)
        seen = uvloop.run(run(servers, ids, options.every, options.seconds))
        print(f"  moves lost after kill -9: {lost_moves(database, seen)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[1000], help="a run for each")
    parser.add_argument("--every", type=float, default=3, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--postgres", action="store_true", help="in place of one node on SQLite")
    parser.add_argument("--nodes", type=int, default=2, help="with --postgres")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 100_000), most_files))
    for tables in options.tables:
        measure(tables, options)


if __name__ == "__main__":
    main()
