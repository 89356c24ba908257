"""The coach through a real server, all on one core.

Targets: a hint within 1.5 s; one seat's review of 16 deals within 60 s, the first within 5 s.
"""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
from rig import ONE_ADDRESS, Server, machine_load, percentile

import beiz
from beiz.coach.deals import Finished, finished_deals
from beiz.coach.deciding_trick import deciding_trick
from beiz.coach.review import decisions

HINTED: list[dict[str, Any]] = [
    {"game": "coiffeur", "rules": {"preset": "teams-12"}, "players": 4},
    {"game": "coiffeur", "rules": {"preset": "three"}, "players": 3},
    {"game": "ribs", "players": 4},
    {"game": "ribs", "players": 10},
]
HINTED_DEALS = 2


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


def hint_times(http: httpx.Client, setup: dict[str, Any]) -> Iterator[float]:
    """One seat takes a hint for every move, and follows it."""
    bots = dict.fromkeys(range(1, setup["players"]), "book")
    made = post(http, "/tables", setup | {"bots": bots, "pace": 0, "practice": {"seed": 1}})
    path = f"/tables/{made['id']}"
    http.headers["Authorization"] = f"Bearer {post(http, f'{path}/seats', {'name': 'A'})['token']}"
    while (state := http.get(path).json())["view"]["deal"]["number"] < HINTED_DEALS:
        if not state["legal_actions"]:
            time.sleep(0.02)
            continue
        began, version = time.perf_counter(), {"version": state["version"]}
        best = post(http, f"{path}/hints", version)["choices"][0]
        yield time.perf_counter() - began
        post(http, f"{path}/actions", version | {"action": best["action"]})


def played(name: str, **rules: Any) -> Any:
    game, book = beiz.new_game(name, seed=1, **rules), beiz.bot("book", seed=1)
    while not game.is_over:
        game.play(book.choose(game.view(game.to_act)))
    return game


def review_times(http: httpx.Client, record: Any) -> str:
    """The requests of the review page, in its order."""
    began, times = time.perf_counter(), []
    deals = [deal["record"] for deal in post(http, "/reviews", record)["deals"]]
    post(http, "/deals/positions", {"record": deals[0], "seat": 0})
    for path, fields in (("decisions", {"seat": 0}), ("deciding-trick", {}), ("club", {})):
        for deal in deals:
            post(http, f"/deals/{path}", {"record": deal, **fields})
            times.append(time.perf_counter() - began)
    first, judged, whole = times[0], times[len(deals) - 1], times[-1]
    return (
        f"first deal {first:.1f} s, all {len(deals)} {judged:.1f} s,"
        f" with the deciding tricks and luck {whole:.1f} s"
    )


def main() -> None:
    games = [played("coiffeur", preset="teams"), played("ribs", chips=True, chip_deals=16)]
    for game in games:  # compiling is done once for an installation, and is not what is measured
        deal = Finished.read(finished_deals(game)[0])
        list(decisions(deal, [0]))
        deciding_trick(deal)
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print(machine_load())
    with fresh_server() as http:
        for setup in HINTED:
            first, *later = hint_times(http, setup)
            print(
                f"hints, {setup['game']} for {setup['players']}: first {first:.2f} s; {len(later)}"
                f" more: median {percentile(later, 0.5):.2f} s, slowest {max(later):.2f} s"
            )
    for game in games:
        with fresh_server() as http:
            print(f"review, {game.name}, on a new server: {review_times(http, game.record())}")


if __name__ == "__main__":
    main()
