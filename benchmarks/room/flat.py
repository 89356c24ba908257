"""Whether a move costs the server more late in a game, or with many games stored.

The cases take turns, so that whatever else the machine is doing falls on all alike.
"""

import asyncio
import sqlite3
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import rig

from beiz.room.http import tokens

TABLES = 40
MOVES = 30  # at each table: fewer than a deal has
STORED = 100_000
ANY_MOVES = 10**6


def at_deal(number: int) -> rig.History:
    """A three-handed game of 30 deals, at the start of that deal."""
    moves = 37 * (number - 1)
    while (history := rig.history(moves, preset="three"))[0].game.deals_finished < number - 1:
        moves += 37 * (number - 1 - history[0].game.deals_finished) // 8 + 1
    if history[0].game.deals_finished >= number:
        raise RuntimeError("overshot the deal")
    return history


def add_finished_games(database: str, count: int) -> None:
    """Copies of a one-deal Ribs match: a database of whole evenings would not fit a short run."""
    [model] = rig.store(database, [rig.history(ANY_MOVES, "ribs", target=1)])
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as connection, connection:
        connection.execute("CREATE TEMP TABLE copies (id TEXT PRIMARY KEY) WITHOUT ROWID")
        ids = ([tokens.new_id()] for _ in range(count - 1))
        connection.executemany("INSERT INTO copies VALUES (?)", ids)
        connection.execute(
            "INSERT INTO tables SELECT c.id, c.id, creator, setup, company, progress, revision,"
            " is_over, due_at, updated_at FROM copies c CROSS JOIN tables t WHERE t.id = ?",
            [model],
        )
        connection.execute(
            "INSERT INTO entries SELECT c.id, version, entry"
            " FROM copies c CROSS JOIN entries WHERE table_id = ?",
            [model],
        )


async def measure(cases: dict[str, tuple[rig.Server, list[str]]]) -> None:
    cpu = dict.fromkeys(cases, 0.0)
    waits: dict[str, list[float]] = {title: [] for title in cases}
    for number in range(TABLES):
        for title, (server, ids) in cases.items():
            seats = await rig.sit_down([server.port], ids[number], 3)
            process = psutil.Process(server.process.pid)
            cpu[title] -= sum(process.cpu_times()[:2])
            for _ in range(MOVES):
                if seats[0].state["to_act"] is not None:
                    sent = time.monotonic()
                    waits[title].append(await rig.move(seats) - sent)
            cpu[title] += sum(process.cpu_times()[:2])
            for player in seats:
                player.leave()
    for title, waited in waits.items():
        print(
            f"{title}: {1000 * cpu[title] / len(waited):.2f} ms of CPU a move,"
            f" shown after {1000 * statistics.median(waited):.1f} ms (median of {len(waited)})"
        )
    print(rig.machine_load())


def bytes_a_move() -> float:
    game = rig.history(ANY_MOVES, preset="teams")
    with tempfile.TemporaryDirectory() as folder:
        rig.store(f"sqlite:///{folder}/tables.db", [game] * TABLES)
        return Path(folder, "tables.db").stat().st_size / TABLES / len(game[1])


def main() -> None:
    first, cases = at_deal(1), {}
    with ExitStack() as stack:
        for title, history, stored in (
            ("deal 1, 10 games stored", first, 10),
            ("deal 30, 10 games stored", at_deal(30), 10),
            (f"deal 1, {STORED:,} games stored", first, STORED),
        ):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            server = rig.Server(folder, env=rig.ONE_ADDRESS)
            add_finished_games(server.db, stored)
            ids = rig.store(server.db, [history] * TABLES)
            stack.callback(server.start().stop)
            cases[title] = server, ids
        asyncio.run(measure(cases))
    print(f"stored: {bytes_a_move():.0f} bytes a move")


if __name__ == "__main__":
    main()
