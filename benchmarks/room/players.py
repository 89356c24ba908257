"""A player's page with 10,000 games, alone and among 100,000 other results, and a move's cost.

    python benchmarks/room/players.py [page | move] [--postgres] [--before FOLDER]

`--before` names the `src` folder of another version, whose moves are then measured too.
"""

import argparse
import json
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean, median
from typing import Any

import httpx
import psutil
import rig
from sqlalchemy import insert

import beiz
from beiz.room.db import schema
from beiz.room.db.engines import open_engine, writing

OWN_GAMES, OTHER_GAMES = 10_000, 100_000
OTHER_PLAYERS, PARTNERS = 5_000, 200
CONTRACTS = ("acorns", "roses", "shields", "bells", "obenabe", "undenufe", "slalom-obenabe")
DECLARED = 5  # different contracts, by the player in each game
PAGE = ("me", "me/games?is_over=false&limit=5", "me/record", "me/games?is_over=true&limit=5")
LOADS, MOVES = 21, 2000
RULES = json.dumps(beiz.new_game("coiffeur", players=4).rules.to_json())

http = httpx.Client(timeout=120, trust_env=False, verify=False)


def ask(server: rig.Server, method: str, path: str, token: str = "", **body: object) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    sent = body if method == "POST" else None
    answer = http.request(method, f"{server.url}/api/{path}", headers=headers, json=sent)
    return answer.raise_for_status().content and answer.json()


def store_games(database: str, count: int, player: str | None) -> None:
    """Rated games of four in teams, with made-up ratings. `player` has seat 0 in all of them."""
    rng, engine = random.Random(count), open_engine(database)
    for _ in range(count // 1000):
        results, seats, declared = [], [], []
        for _ in range(1000):
            key, winner = {"result_id": f"{rng.getrandbits(48):012x}"}, rng.randrange(2)
            when = {"game": "coiffeur", "played_at": 1.7e9 + rng.random() * 1e8}
            outcome = {"totals": str([900 - winner, 899 + winner]), "winners": str([winner])}
            fixed = {"source": "table", "rules": RULES, "unrated": "[]"}
            results.append({"id": key["result_id"], **fixed, **when, **outcome})
            people = [f"p{n}" for n in rng.sample(range(PARTNERS if player else OTHER_PLAYERS), 4)]
            people[0] = player or people[0]
            for seat, one in enumerate(people):
                place = {"seat": seat, "side": seat % 2, "has_won": seat % 2 == winner}
                place["partner"] = people[seat - 2]
                rating = {"is_rated": True, "mu": rng.gauss(1500, 50), "sigma": 50}
                seats.append({"name": one, "player_id": one, **key, **when, **place, **rating})
            tally = {"game": "coiffeur", "times": 1, "points": 100, "successes": 0, **key}
            declared += [
                {"player_id": people[0], "contract": contract, **tally}
                for contract in rng.sample(CONTRACTS, DECLARED)
            ]
        with writing(engine) as connection:
            connection.execute(insert(schema.results), results)
            connection.execute(insert(schema.participants), seats)
            connection.execute(insert(schema.declarations), declared)
    if engine.dialect.name == "postgresql":
        with writing(engine) as connection:
            connection.exec_driver_sql("ANALYZE")  # as autovacuum would have, over the years
    engine.dispose()


def cpu_seconds(server: rig.Server) -> float:
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def load_page(server: rig.Server, token: str) -> tuple[float, float]:
    """Milliseconds on the clock and of CPU for all the page's requests, one after the other."""
    began, cpu = time.perf_counter(), cpu_seconds(server)
    ask(server, "POST", "me/seats", token)
    answers = [ask(server, "GET", path, token) for path in PAGE]
    assert answers[2]["games"]["coiffeur"]["games"] == OWN_GAMES
    return 1000 * (time.perf_counter() - began), 1000 * (cpu_seconds(server) - cpu)


def measure_page(alone: rig.Server, crowded: rig.Server) -> None:
    """The two take turns, so that other work on the machine slows both alike."""
    cases = {}
    for title, server in [("alone", alone), (f"among {OTHER_GAMES:,} other results", crowded)]:
        player = ask(server, "POST", "players", name="Vreni")
        store_games(server.db, OWN_GAMES, player["id"])
        cases[title] = server, player["token"]
    store_games(crowded.db, OTHER_GAMES, None)
    loads = [[load_page(*case) for case in cases.values()] for _ in range(LOADS)]
    for title, measured in zip(cases, zip(*loads, strict=True), strict=True):
        clock, cpu = zip(*measured, strict=True)
        print(
            f"the page with {OWN_GAMES:,} games, {title}: median {median(clock):.0f} ms,"
            f" worst {max(clock):.0f}, the node's CPU {fmean(cpu):.0f}"
        )
    for method, path in [("GET", "me/export"), ("DELETE", "me")]:
        began = time.perf_counter()
        ask(crowded, method, path, player["token"])
        print(f"{method} /api/{path}: {time.perf_counter() - began:.1f} s")


def moves_at(server: rig.Server, as_players: bool) -> Iterator[None]:
    """Each step reads the mover's state and makes a move."""
    while True:
        table = "tables/" + ask(server, "POST", "tables", game="coiffeur", players=4)["id"]
        held = []
        for _ in range(4):
            player = ask(server, "POST", "players", name="P")["token"] if as_players else ""
            held.append(ask(server, "POST", f"{table}/seats", player, name="P")["token"])
        state = ask(server, "GET", table)
        while not state["is_over"]:
            own = ask(server, "GET", table, token := held[state["to_act"]])
            move = {"action": own["legal_actions"][-1], "version": own["version"]}
            state = ask(server, "POST", f"{table}/actions", token, **move)
            yield


def measure_moves(cases: dict[str, tuple[rig.Server, bool]]) -> None:
    """The servers take turns at every move. Making tables and writing results is counted too."""
    tables = [moves_at(*case) for case in cases.values()]
    next(steps := zip(*tables, strict=True))
    began = [cpu_seconds(server) for server, _ in cases.values()]
    for _ in range(MOVES):
        next(steps)
    for (title, (server, _)), cpu in zip(cases.items(), began, strict=True):
        print(f"a read and a move, {title}: {1000 * (cpu_seconds(server) - cpu) / MOVES:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["page", "move"])
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--before", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:

        def start(name: str, **env: str) -> rig.Server:
            database = cluster.new_database() if cluster else f"sqlite:///{folder}/{name}.db"
            server = rig.Server(Path(folder), db=database, env=rig.ONE_ADDRESS | env).start()
            running.callback(server.kill)
            return server

        if cluster := options.postgres and rig.Postgres().start():
            running.callback(cluster.remove)
        if options.part != "move":
            measure_page(start("alone"), start("crowded"))
        if options.part != "page":
            cases = {"plain seats": (start("plain"), False), "players": (start("players"), True)}
            if options.before:
                cases["before"] = start("before", PYTHONPATH=str(options.before)), False
            measure_moves(cases)
    print(rig.machine_load())


if __name__ == "__main__":
    main()
