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
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import rig
import uvloop
from sqlalchemy import func, select

from beiz.room.db.engines import open_engine
from beiz.room.db.schema import entries

STAGES = range(0, 450, 50)  # moves already made, of some 600 in a game
CONNECTING_AT_ONCE = 20
GRACE_SECONDS = 15
RAMP_STEP = 1.08
BROKEN_SECONDS = 0.1  # a median delay above it means that moves are piling up
Tables = list[list[rig.Player]]


async def keep_moving(seats: list[rig.Player], moments: list[float], delays: list[float]) -> None:
    for due in moments:
        await asyncio.sleep(due - time.monotonic())
        delays.append(await rig.move(seats) - due)


def cpu_seconds(parts: dict[str, psutil.Process]) -> dict[str, float]:
    """Each part's so far, with its children's, and what the rest of the machine has used."""
    used = dict.fromkeys(parts, 0.0)
    for name, process in parts.items():
        for each in [process, *(process.children() if name != "clients" else [])]:
            with suppress(psutil.NoSuchProcess):
                used[name] += sum(each.cpu_times()[:4])
    machine = psutil.cpu_times()
    return used | {"other work": machine.user + machine.nice + machine.system - sum(used.values())}


async def keep_rate(
    tables: Tables, every: float, seconds: float, parts: dict[str, psutil.Process]
) -> float:
    """Prints the figures of one rate. Gives the median delay, or infinity if a move is missing."""
    plays, delays, rounds = [], [], round(seconds / every)
    before, start = cpu_seconds(parts), time.monotonic()
    for seats in tables:
        first = start + 0.5 + random.uniform(0, every)
        moments = [first + every * number for number in range(rounds)]
        plays.append(asyncio.create_task(keep_moving(seats, moments, delays)))
    ended, late = await asyncio.wait(plays, timeout=seconds + GRACE_SECONDS)
    after, elapsed = cpu_seconds(parts), time.monotonic() - start - 0.5
    for play in late:
        play.cancel()
    made, due = len(delays), rounds * len(tables)
    refused = sum(play.exception() is not None for play in ended)
    delays += [float("inf")] * (due - made)
    shown = (
        f"{share:.0%} {1000 * rig.percentile(delays, share):.0f}" for share in (0.5, 0.95, 0.99, 1)
    )
    print(f"a move every {every:.3g} s, {len(tables) / every:.0f} a second")
    print(f"  shown at the other seats, ms: {', '.join(shown)}")
    print(f"  moves made: {made} of {due}; tables stopped by a refusal: {refused}")
    for name in after:
        used = after[name] - before[name]
        memory = f", {parts[name].memory_info().rss / 1e6:.0f} MB" if "node" in name else ""
        print(
            f"  {name}: {used / elapsed:.0%} of a core, {1000 * used / made:.2f} ms a move{memory}"
        )
    return rig.percentile(delays, 0.5) if made == due else float("inf")


async def find_breaking_rate(
    tables: Tables, rate: float, seconds: float, parts: dict[str, psutil.Process]
) -> None:
    kept = 0.0
    while await keep_rate(tables, len(tables) / rate, seconds, parts) < BROKEN_SECONDS:
        kept, rate = rate, rate * RAMP_STEP
    print(f"kept up with {kept:.0f} moves a second, and broke at {rate:.0f}")


async def run(
    servers: list[rig.Server],
    ids: list[str],
    options: argparse.Namespace,
    parts: dict[str, psutil.Process],
) -> dict[str, int]:
    """Gives each table's last version that a client saw before the servers were killed."""
    ports, connecting = [server.port for server in servers], asyncio.Semaphore(CONNECTING_AT_ONCE)

    async def enter(number: int, table: str) -> list[rig.Player]:
        async with connecting:
            return await rig.sit_down(ports if number % 2 else ports[::-1], table)

    gc.disable()  # the clients' own pauses are not the server's
    began = time.monotonic()
    tables = await asyncio.gather(*map(enter, range(len(ids)), ids))
    players = [player for seats in tables for player in seats]
    took = time.monotonic() - began
    print(f"{len(ids)} tables loaded and {len(players)} connections opened in {took:.0f} s")
    for player in players:
        await player.connect()
    if options.ramp:
        await find_breaking_rate(tables, options.ramp, options.seconds, parts)
    for every in [] if options.ramp else options.every:
        if await keep_rate(tables, every, options.seconds, parts) == float("inf"):
            break
    for server in servers:
        server.kill()
    for player in players:
        player.leave()
    size = sum(player.state_bytes for player in players) / len(players)
    print(f"pushes skipped: {sum(player.missed for player in players)}; a state: {size:.0f} bytes")
    return {seats[0].table: max(player.state["version"] for player in seats) for seats in tables}


def lost_moves(database: str, seen: dict[str, int]) -> int:
    engine = open_engine(database)
    with engine.connect() as connection:
        counted = select(entries.c.table_id, func.count()).group_by(entries.c.table_id)
        stored = {table: count - 1 for table, count in connection.execute(counted)}
    engine.dispose()
    return sum(max(0, version - stored[table]) for table, version in seen.items())


def measure(options: argparse.Namespace) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database, parts = f"sqlite:///{folder / 'tables.db'}", {"clients": psutil.Process()}
        if options.postgres:
            cluster = rig.Postgres(durable=True).start()
            stack.callback(cluster.remove)
            database, parts["PostgreSQL"] = cluster.url(), psutil.Process(cluster.process.pid)
        stages = [rig.history(moves, preset="teams") for moves in STAGES]
        ids = rig.store(database, [stages[each % len(stages)] for each in range(options.tables)])
        servers = []
        env = rig.ONE_ADDRESS | ({"PYTHONPATH": options.source} if options.source else {})
        for number in range(options.nodes if options.postgres else 1):
            servers.append(rig.Server(folder, db=database, env=env).start())
            stack.callback(servers[-1].kill)
            parts[f"node {number + 1}"] = psutil.Process(servers[-1].process.pid)
        seen = uvloop.run(run(servers, ids, options, parts))
        print(f"moves lost after kill -9: {lost_moves(database, seen)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument(
        "--every", type=float, nargs="+", default=[3], help="seconds between a table's moves"
    )
    parser.add_argument("--seconds", type=float, default=30, help="for each rate")
    parser.add_argument(
        "--ramp", type=float, metavar="RATE", help="raise the moves a second until the node breaks"
    )
    parser.add_argument("--source", help="the src folder of another checkout, to measure that")
    parser.add_argument("--postgres", action="store_true", help="in place of one node on SQLite")
    parser.add_argument("--nodes", type=int, default=2, help="with --postgres")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 100_000), most_files))
    measure(parser.parse_args())


if __name__ == "__main__":
    main()
