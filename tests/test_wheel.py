"""The wheel, installed without extras in a clean environment outside the checkout."""

import json
import os
import socket
import subprocess
import sys
import venv
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest
from fixtures.room.servers import UNSEEDED, Server

from beiz.i18n import LANGUAGES

ROOT = Path(__file__).parents[1]
EXPERTS = """
import beiz
for name in "coiffeur", "ribs":
    game, expert = beiz.new_game(name, seed=1), beiz.bot("expert", seed=1)
    while game.view(None)["previous"] is None:
        game.play(expert.choose(game.view(game.to_act)))
print(beiz.__file__)
"""


def pip(*arguments):
    done = subprocess.run([sys.executable, "-m", "pip", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def files_in(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("beiz-*.whl"))


@pytest.fixture(scope="module")
def python(wheel, tmp_path_factory):
    """Nothing may be written where Beiz is installed, since that folder can be read-only."""
    folder = tmp_path_factory.mktemp("install")
    venv.create(folder, symlinks=True)
    pip("--python", folder / "bin" / "python", "install", wheel)
    package = next(folder.glob("lib/*/site-packages/beiz"))
    installed = files_in(package)
    yield folder / "bin" / "python"
    assert files_in(package) == installed


@pytest.fixture
def run(python, tmp_path):
    def run(program, *arguments):
        command = [python.with_name(program), *arguments]
        env = os.environ | {"BEIZ_CACHE": str(tmp_path / "cache"), "BEIZ_LANG": "en"}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


def test_the_wheel_holds_every_file_of_the_package(wheel):
    source = ROOT / "src"
    files = {path.relative_to(source).as_posix() for path in files_in(source / "beiz")}
    assert {name for name in files if "__pycache__" not in name} <= {*ZipFile(wheel).namelist()}


def test_the_room_serves_its_pages_languages_and_cards(python, tmp_path):
    room = Server(tmp_path, python=python, program=UNSEEDED).start()
    try:
        with httpx.Client(base_url=room.url, trust_env=False, timeout=60) as client:
            for path in "/", "/slate/", "/t/any", "/static/cards/card.js":
                assert client.get(path).status_code == 200, path
            for code in {*LANGUAGES} - {"en"}:
                assert client.get(f"/locales/{code}.json").json()["Acorns"] != "Acorns"
            assert client.post("/api/tables", json={"game": "ribs"}).status_code == 201
    finally:
        room.stop()


def test_expert_plays_both_games(run, python):
    done = run("python", "-c", EXPERTS)
    assert done.stdout.startswith(str(python.parents[1])), done.stderr


def test_a_sheet_is_scored(run, tmp_path):
    (tmp_path / "slate.csv").write_text("Contract,Vreni,Sepp,Ruedi\nAcorns,88,104,Match\n")
    assert json.loads(run("beiz", "score", "slate.csv", "--json").stdout)["totals"] == [-2, -1, 3]


@pytest.mark.parametrize(
    ("command", "extra"),
    [
        ("arena ribs book book book book --plot result.png", "lab"),
        ("arena ribs book book book book --scheduler tcp://127.0.0.1:{port}", "lab"),
        ("backup copy.db --db postgresql://127.0.0.1:{port}/beiz", "postgres"),
    ],
)
def test_a_command_that_needs_an_extra_says_what_to_install(run, command, extra):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        done = run("beiz", *command.format(port=ours.getsockname()[1]).split())
    (line,) = done.stderr.splitlines()
    assert done.returncode
    assert f"beiz[{extra}]" in line
