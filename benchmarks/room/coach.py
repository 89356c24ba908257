"""The coach through a real server, all on one core.

Targets: a hint within 1.5 s; one seat's review of 16 deals within 60 s, the first within 5 s.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
import psutil
from rig import ONE_ADDRESS, Server, machine_load, percentile

import beiz
from beiz.coach.deals import Finished, finished_deals
from beiz.coach.deciding_trick import deciding_trick
from beiz.coach.review import decisions
from beiz.games import GAMES

HINTED: list[dict[str, Any]] = [
    {"game": "coiffeur", "rules": {"preset": "teams-12"}, "players": 4},
    {"game": "coiffeur", "rules": {"preset": "three"}, "players": 3},
    {"game": "ribs", "players": 4},
    {"game": "ribs", "players": 10},
]
HINTED_DEALS = 2

Clock = Callable[[], float]


def cpu_seconds() -> float:
    """Of the server and its workers. On one idle core, a request waits for just these."""
    return sum(sum(each.cpu_times()[:2]) for each in psutil.Process().children(recursive=True))


@contextmanager
def fresh_server() -> Iterator[httpx.Client]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), env=ONE_ADDRESS).start()
        try:
            with httpx.Client(base_url=f"{server.url}/api", timeout=300, trust_env=False) as http:
                yield http
        finally:
            server.stop()


def post(http: httpx.Client, path: str, body: Any) -> Any:
    return http.post(path, json=body).raise_for_status().json()


def hint_times(http: httpx.Client, setup: dict[str, Any], clock: Clock) -> Iterator[float]:
    """One seat takes a hint for every move, and follows it."""
    bots = dict.fromkeys(range(1, setup["players"]), "book")
    made = post(http, "/tables", setup | {"bots": bots, "pace": 0, "practice": {"seed": 1}})
    path = f"/tables/{made['id']}"
    http.headers["Authorization"] = f"Bearer {post(http, f'{path}/seats', {'name': 'A'})['token']}"
    while (state := http.get(path).json())["view"]["deal"]["number"] < HINTED_DEALS:
        if not state["legal_actions"]:
            time.sleep(0.02)
            continue
        began, version = clock(), {"version": state["version"]}
        best = post(http, f"{path}/hints", version)["choices"][0]
        yield clock() - began
        post(http, f"{path}/actions", version | {"action": best["action"]})


def played(name: str, **rules: Any) -> Any:
    game, book = beiz.new_game(name, seed=1, **rules), beiz.bot("book", seed=1)
    while not game.is_over:
        game.play(book.choose(game.view(game.to_act)))
    return game


def review_times(http: httpx.Client, record: Any, clock: Clock) -> str:
    """The requests of the review page, in its order."""
    began, times = clock(), []
    deals = [deal["record"] for deal in post(http, "/reviews", record)["deals"]]
    post(http, "/deals/positions", {"record": deals[0], "seat": 0})
    for path, fields in (("decisions", {"seat": 0}), ("deciding-trick", {}), ("club", {})):
        for deal in deals:
            post(http, f"/deals/{path}", {"record": deal, **fields})
            times.append(clock() - began)
    first, judged, whole = times[0], times[len(deals) - 1], times[-1]
    return (
        f"first deal {first:.1f} s, all {len(deals)} {judged:.1f} s,"
        f" with the deciding tricks and luck {whole:.1f} s"
    )


def main(names: list[str], clock: Clock) -> None:
    games = [played("coiffeur", preset="teams"), played("ribs", chips=True, chip_deals=16)]
    games = [game for game in games if game.name in names]
    for game in games:  # compiling is done once for an installation, and is not what is measured
        deal = Finished.read(finished_deals(game)[0])
        list(decisions(deal, [0]))
        deciding_trick(deal)
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print(machine_load())
    with fresh_server() as http:
        for setup in (each for each in HINTED if each["game"] in names):
            first, *later = hint_times(http, setup, clock)
            print(
                f"hints, {setup['game']} for {setup['players']}: first {first:.2f} s; {len(later)}"
                f" more: median {percentile(later, 0.5):.2f} s, slowest {max(later):.2f} s"
            )
    for game in games:
        with fresh_server() as http:
            times = review_times(http, game.record(), clock)
            print(f"review, {game.name}, on a new server: {times}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="only this one")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, for a busy machine")
    given = parser.parse_args()
    main([given.game] if given.game else [*GAMES], cpu_seconds if given.cpu else time.perf_counter)
