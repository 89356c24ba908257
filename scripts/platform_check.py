"""Use an installed Beiz as a host would, on any system: python scripts/platform_check.py

It needs only the standard library, and works in a folder of its own. `scripts/test-windows` and
`scripts/image_check.py` run it; on a real Windows or Mac, run it with the Python that has Beiz.
"""

import json
import os
import socket
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

PATIENCE_SECONDS = 900  # the first run compiles the kernels
BEIZ = [sys.executable, "-m", "beiz"]
DATABASE = "sqlite:///Jass Club.db"
ENGLISH = os.environ | {"BEIZ_LANG": "en", "PYTHONIOENCODING": "utf-8"}


def beiz(*arguments: str, typed: str = "", status: int = 0) -> str:
    done = subprocess.run(
        [*BEIZ, *arguments],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=ENGLISH,
        timeout=PATIENCE_SECONDS,
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stderr if status else done.stdout


class Room:
    def __init__(self, port: int) -> None:
        self.port = port
        self._opener = build_opener(ProxyHandler({}))

    def ask(self, path: str, body: Any = None, token: str | None = None) -> Any:
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"http://127.0.0.1:{self.port}{path}", data, headers)
        with self._opener.open(request, timeout=PATIENCE_SECONDS) as answer:
            return json.load(answer)


def wait_for(words: str, log: Path, server: "subprocess.Popen[bytes]") -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while words not in (logged := log.read_text(encoding="utf-8", errors="replace")):
        assert server.poll() is None, f"no {words!r} in:\n{logged}"
        assert time.monotonic() < deadline, f"no {words!r} in:\n{logged}"
        time.sleep(0.2)


@contextmanager
def serving(database: str, log: Path) -> Iterator[tuple[Room, "subprocess.Popen[bytes]"]]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [*BEIZ, "serve", "--port", str(port), "--db", database]
    with log.open("wb") as output:
        server = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=ENGLISH
        )
    try:
        wait_for("Beiz is open", log, server)
        yield Room(port), server
    finally:
        server.terminate()
        server.wait()


def sit_with_experts(room: Room, game: str) -> tuple[str, str]:
    wish = {"game": game, "players": 4, "bots": dict.fromkeys("123", "expert"), "pace": 0}
    table = "/api/tables/" + room.ask("/api/tables", wish)["id"]
    return table, room.ask(f"{table}/seats", {"name": "Vreni Müller"})["token"]


def play_a_deal_by_hints(room: Room, table: str, token: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (state := room.ask(table, token=token))["view"]["previous"]:
        assert time.monotonic() < deadline, "the deal is stuck"
        assert not any(seat["substitute"] for seat in state["table"]["seats"]), "no expert moved"
        if state["legal_actions"]:
            turn = {"version": state["version"]}
            best = room.ask(f"{table}/hints", turn, token)["choices"][0]["action"]
            room.ask(f"{table}/actions", turn | {"action": best}, token)
        else:
            time.sleep(0.05)


def drop_connections(room: Room) -> None:
    abortive = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(50):
        with socket.create_connection(("127.0.0.1", room.port)) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abortive)


def check_room() -> Iterator[str]:
    with serving(DATABASE, log := Path("server.log")) as (room, server):
        drop_connections(room)
        assert room.ask("/api/games")
        yield "the server answers after 50 dropped connections"
        for game in ("coiffeur", "ribs"):
            sit_with_experts(room, game)
            wait_for(f'bot ready game="{game}" bot="expert"', log, server)
            table, token = sit_with_experts(room, game)
            play_a_deal_by_hints(room, table, token)
            yield f"{game}: expert moves, and every turn has a hint"
            record = room.ask(f"{table}/record")
            deal = room.ask("/api/reviews", record)["deals"][0]["record"]
            assert room.ask("/api/deals/decisions", {"record": deal, "seat": 0})["decisions"]
            yield f"{game}: a review"
        beiz("backup", "Friday night.db", "--db", DATABASE)
    beiz("restore", "Friday night.db", "--db", "sqlite:///restored.db")
    with serving("sqlite:///restored.db", Path("restored.log")) as (room, _):
        assert room.ask(f"{table}/record")["deals"] == record["deals"]
        assert room.ask(table, token=token)["table"]["seats"][0]["name"] == "Vreni Müller"
    yield "a backup made while serving is restored"


def check_terminal() -> Iterator[str]:
    file = Path("Oma's game.json")

    def moves() -> list[str]:
        deals = json.loads(file.read_text(encoding="utf-8"))["deals"]
        return [action for deal in deals for action in deal["actions"]]

    flags = ["--seed", "1", "--pace", "0", "--save", str(file)]
    shown = beiz("play", "coiffeur", *flags, typed="2\n1\n1\nq\n")
    assert (f'--resume "{file}"' in shown) == (sys.platform == "win32"), shown
    before = moves()
    beiz("play", "coiffeur", "--resume", str(file), "--pace", "0", typed="1\n1\nq\n")
    assert 0 < len(before) < len(moves())
    assert moves()[: len(before)] == before
    yield "a terminal game is saved and resumed"


def check_sheet() -> Iterator[str]:
    sheet = "Spiel;Faktor;Müller;Rüegg\r\nEicheln;1;100;80\r\nSchellen;4;129;80\r\n"
    Path("Tafel.csv").write_bytes(sheet.encode("cp1252"))
    assert json.loads(beiz("score", "Tafel.csv", "--json"))["totals"] == [58, 40]
    assert "Müller" in beiz("score", "Tafel.csv")
    yield "a sheet from Excel is scored"


def check_arena() -> Iterator[str]:
    bot = "def make():\n    print('hello')\n    return lambda view: view['legal_actions'][-1]\n"
    Path("talker.py").write_text(bot)
    match = ["arena", "coiffeur", "book", "talker:make", "--games", "4", "--seed", "1", "--json"]
    alone, pooled = (json.loads(beiz(*match, "--workers", count)) for count in ("1", "2"))
    assert alone["bots"][0]["win_rate"] == pooled["bots"][0]["win_rate"] > 0.5
    yield "the arena prints JSON, and the same result from several workers"
    script = Path("my bots", "last.py")
    script.parent.mkdir()
    script.write_text(
        "import json, sys\nfor line in sys.stdin:\n"
        "    print(json.loads(line)['view']['legal_actions'][-1])\n"
    )
    match[3] = f'cmd:"{sys.executable}" "{script}"'
    for _ in range(2):
        program = json.loads(beiz(*match, "--workers", "2", "--records", "games.jsonl"))
    assert program["bots"][0] == alone["bots"][0]
    assert Path("games.jsonl").read_bytes() == Path("games.jsonl.1").read_bytes()
    yield "a program plays as the same bot in Python does, and earlier records are kept"
    Path("stuck.py").write_text("import time\ndef make():\n    return lambda _: time.sleep(600)\n")
    script.write_text("import time\ntime.sleep(600)\n")
    for name in ("stuck:make", match[3]):
        error = beiz(*match[:3], name, "--move-seconds", "1", status=1)
        assert "took longer" in error, error
        assert Path(error.split()[-1]).exists(), error
    yield "a bot that hangs ends the match, and leaves its position"


if __name__ == "__main__":
    print(f"Python {sys.version.split()[0]} on {sys.platform}", flush=True)
    with tempfile.TemporaryDirectory(prefix="Beiz check ", ignore_cleanup_errors=True) as folder:
        os.chdir(folder)
        for check in (check_sheet, check_terminal, check_arena, check_room):
            for passed in check():
                print("ok:", passed, flush=True)
        os.chdir(Path(folder).parent)
