import json
import os
import pty
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from fixtures import entrants
from fixtures.cli import beiz, refusal

RIBS = ("arena", "ribs", "book", "random", "random", "random")


def test_json_has_the_public_shape_and_the_same_bytes_on_any_workers(tmp_path):
    (tmp_path / "slate.json").write_text('{"cells": {"bells": [100, null]}}')
    bots = [f"{entrants.__file__}:printing", "book"]
    rules = ["--rule", 'rows=[{"id": "bells"}, {"id": "slalom"}]', "--rule", "six-eleven=True"]
    command = ["arena", "coiffeur", *bots, *rules, "--start", tmp_path / "slate.json", "--json"]
    one, two = (beiz(*command, "--games", 4, "--workers", n).stdout for n in (1, 2))
    match = json.loads(one)
    assert one == two
    assert (match["games"], match["deals"], match["rules"]["six_eleven"]) == (4, 12, True)
    assert [bot["name"] for bot in match["bots"]] == bots
    assert all(bot["interval"][0] <= bot["win_rate"] <= bot["interval"][1] for bot in match["bots"])


def test_a_module_in_the_working_folder_is_rated_timed_and_plotted(tmp_path):
    (tmp_path / "mine.py").write_text("def bot():\n    return lambda v: v['legal_actions'][0]\n")
    program = Path(sys.executable).with_name("beiz")
    options = ["--games", "8", "--deals", "1", "--timing", "--plot", "match.svg"]
    command = [program, *RIBS[:-1], "mine:bot", *options]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "8 games" in done.stdout
    assert "CPU a move" in done.stdout
    assert "mine:bot" in (tmp_path / "match.svg").read_text()


def test_a_terminal_shows_progress():
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "beiz", *RIBS, "--games", "4", "--deals", "1"]
    env = os.environ | {"TERM": "xterm"}
    subprocess.run(command, stderr=theirs, stdout=subprocess.DEVNULL, env=env, check=True)
    shown = os.read(ours, 10_000)
    os.close(ours)
    os.close(theirs)
    assert b"0/4" in shown


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_says_how_to_go_on(tmp_path, stop):
    games = tmp_path / "games.jsonl"
    command = [*RIBS, "--deals", "1", "--records", games, "--json", "--games"]
    with subprocess.Popen(
        [sys.executable, "-m", "beiz", *command, "100000000"],
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"TMPDIR": str(tmp_path), "BEIZ_LANG": "en"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        while running.poll() is None and not (games.exists() and games.stat().st_size > 20_000):
            time.sleep(0.02)
        running.send_signal(stop)
        (advice,) = running.stderr.read().splitlines()
    assert running.returncode == 130
    resumed = beiz(*command, 8, "--checkpoint", advice.split("--checkpoint ")[1])
    assert resumed.stdout == beiz(*command, 8).stdout != ""


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--rule", "lemons"], "lemons=ten"),
        (["--rule", "target=many"], "target must be a whole number"),
        (["--plot", "match.doc"], ".png"),
        (["--records", "no/such/folder/games"], "No such file"),
        (["--start", __file__], "no JSON"),
    ],
)
def test_bad_input_gets_one_line(options, cause):
    assert cause in refusal(*RIBS, *options)


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch, deaf_port):
    from beiz import BadOption
    from beiz.lab import arena

    monkeypatch.setattr(arena.dask_pool, "_CONNECT_SECONDS", 0.2)
    address = f"tcp://127.0.0.1:{deaf_port}"
    with pytest.raises(BadOption, match=address):
        arena.run("ribs", RIBS[2:], scheduler=address)
