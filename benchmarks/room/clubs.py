"""How long a club waits for a draw, a ranking and a season, alone and beside 100,000 other results.

Every figure is a whole request over HTTP. A result is corrected before each reading, so that no
answer comes from the cache. The two servers take turns.
"""

import random
import sqlite3
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from itertools import count
from pathlib import Path

import rig
from fixtures.room.club_client import Club, Resource

from beiz.room.http import tokens

PLAYERS, ROUNDS, TOURNAMENTS, OTHERS, READINGS = 200, 4, 50, 100_000, 15
SEATINGS = [{"players": 4}, {"players": 3}]
# The SQL tables that a played tournament fills, and their columns that name it or its tables.
COPIED = {
    "tournaments": ("id",),
    "rounds": ("id", "tournament_id"),
    "round_tables": ("id", "tournament_id", "result_id"),
    "reports": ("table_id",),
    "results": ("id",),
    "participants": ("result_id",),
}


def milliseconds(request: Callable[[], object]) -> float:
    began = time.perf_counter()
    request()
    return 1000 * (time.perf_counter() - began)


def play(club: Club, draws: list[float]) -> Resource:
    tournament, chance = club.tournament(seatings=SEATINGS, drop=1), random.Random(1)
    for _ in range(ROUNDS):
        draws.append(milliseconds(partial(tournament.do, "POST", "/rounds")))
        for table in tournament.get()["rounds"][-1]["tables"]:
            tournament.table(table["id"]).type_in(*chance.sample(range(600), table["sides"]))
    return tournament


def copy_tournament(database: str, copies: int, club: str) -> None:
    """Copies the first tournament into a club. Playing each over HTTP would take minutes."""
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as connection, connection:
        connection.row_factory = sqlite3.Row
        ids: dict[tuple[int, str], str] = defaultdict(tokens.new_id)
        tables = ROUNDS * PLAYERS // 4
        sizes = {"tournaments": 1, "rounds": ROUNDS}
        played = f"SELECT id FROM round_tables ORDER BY rowid LIMIT {tables}"
        for table, columns in COPIED.items():
            which = f"ORDER BY rowid LIMIT {sizes.get(table)}"
            if table not in sizes:
                which = f"WHERE {columns[0]} IN ({played})"
            rows = [dict(row) for row in connection.execute(f"SELECT * FROM {table} {which}")]
            names = ", ".join(f":{name}" for name in rows[0])
            copied = (
                row | {"club_id": club} | {name: ids[copy, row[name]] for name in columns}
                for copy in range(copies)
                for row in rows
            )
            connection.executemany(f"INSERT INTO {table} VALUES ({names})", copied)


def main() -> None:
    waits: dict[tuple[str, str], list[float]] = defaultdict(list)
    cases = {}
    with ExitStack() as stack:
        for title, others in (("alone", 0), (f"beside {OTHERS:,}", OTHERS)):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            server = rig.Server(folder, env=rig.ONE_ADDRESS).start()
            stack.callback(server.stop)
            club = Club(server, [f"Member {number}" for number in range(PLAYERS)])
            tournament = play(club, draws := [])
            print(
                f"draws of {PLAYERS}, the first with the worker's start:", *map(round, draws), "ms"
            )
            copy_tournament(server.db, TOURNAMENTS - 1, club.id)
            copy_tournament(server.db, others // (ROUNDS * PLAYERS // 4), Club(server).id)
            table = tournament.table(tournament.get()["rounds"][0]["tables"][0]["id"])
            cases[title] = table, tournament, club.season(best=10)
        corrections = count()
        for _ in range(READINGS):
            for title, (table, tournament, season) in cases.items():
                table.type_in(next(corrections), 0)
                for name, ranked in (("ranking", tournament), ("season", season)):
                    waits[name, title].append(milliseconds(partial(ranked.ask, "GET", "/ranking")))
        for _, tournament, season in cases.values():
            assert len(tournament.get("/ranking")["rows"]) == PLAYERS
            assert len(season.get("/ranking")["tournaments"]) == TOURNAMENTS
    for (name, title), taken in sorted(waits.items()):
        print(
            f"{name}, {title}: median {statistics.median(taken):.0f} ms, worst {max(taken):.0f} ms"
        )
    print(rig.machine_load())


if __name__ == "__main__":
    main()
