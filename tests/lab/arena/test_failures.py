import json
import multiprocessing
import re
import subprocess
import sys

import pytest
from fixtures.arena import RIBS, TEST_BOTS, figures, read_lines
from fixtures.cli import beiz as command
from fixtures.cli import refusal

import beiz
from beiz.lab import arena
from beiz.lab.arena.entrants import load_entrant
from beiz.lab.arena.runner import BotRunner


@pytest.fixture(params=["fork", "spawn"])
def start_method(request):
    before = multiprocessing.get_start_method()
    multiprocessing.set_start_method(request.param, force=True)
    yield
    multiprocessing.set_start_method(before, force=True)


def failure_of(how, folder, **options):
    bots = [f"{TEST_BOTS}:failing_late(how={how!r})", *RIBS[1:]]
    with pytest.raises(arena.BotFailed) as failed:
        figures("ribs", bots, deals=1, failures=folder, records=folder / how, **options)
    saved = json.loads(failed.value.file.read_text())
    assert f"beiz arena --replay {failed.value.file}" in str(failed.value)
    assert len(read_lines(folder / how)) == saved["failure"]["game"] - 1 > 0
    return saved


def test_every_kind_of_failure_leaves_the_same_position_and_all_earlier_games(
    tmp_path, start_method
):
    raised = failure_of("raise", tmp_path)
    others = {
        "SystemExit": failure_of("exit", tmp_path),
        "died with exit status": failure_of("die", tmp_path, workers=2),
        "took longer than 1 seconds": failure_of("hang", tmp_path, move_seconds=1),
    }
    view = raised["failure"]["view"]
    assert beiz.load(raised).view(view["seat"]) == view
    assert len(raised["failure"]["earlier_views"]) == 2
    assert raised["failure"]["traceback"][-1].startswith("ZeroDivisionError")
    for cause, saved in others.items():
        assert cause in saved["failure"]["error"]
        assert any("in choose" in line for line in saved["failure"]["traceback"])
        for field in ("game", "deal", "move", "seat", "seed", "view"):
            assert saved["failure"][field] == raised["failure"][field]


def test_one_command_replays_a_failure_until_the_bot_is_mended(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = "def bot(seed):\n    return lambda view: view['legal_actions'][seed % 3 and {}]\n"
    (tmp_path / "mine.py").write_text(source.format(999))
    done = command("arena", "ribs", "mine:bot", "book", "book", "book", "--workers", 1)
    (file,) = tmp_path.glob("beiz-failure-*.json")
    assert done.stderr.endswith(f"beiz arena --replay {file.name}\n")
    monkeypatch.chdir(tmp_path.parent)
    again = [sys.executable, "-m", "beiz", "arena", "--replay", file]
    failed = subprocess.run(again, capture_output=True, text=True)
    assert failed.returncode == 1
    assert re.search(r"(?s)Traceback.*mine.py.*IndexError", failed.stderr)
    (tmp_path / "mine.py").write_text(source.format(0))
    assert "does not fail now" in command("arena", "--replay", file).stdout
    file.write_text("[]")
    assert "holds no bot's failure" in refusal("arena", "--replay", file)


def test_a_process_that_must_live_on_gives_up_on_a_waiting_bot():
    choose = BotRunner(0.01).start(load_entrant("ribs", f"{TEST_BOTS}:waiting"), 0)
    with pytest.raises(arena.BotFailed, match="took longer") as failed:
        choose({})
    assert "thread" in failed.value.trace


def test_illegal_moves_are_counted_and_replaced_only_on_request(tmp_path):
    bots = [f"{TEST_BOTS}:careless", *RIBS[1:]]
    options = {"games": 8, "deals": 1, "checkpoint": tmp_path / "saved"}
    options |= {"records": tmp_path / "games", "failures": tmp_path}
    with pytest.raises(arena.BotFailed, match="chose 'bid 99'"):
        figures("ribs", bots, **options)
    match = figures("ribs", bots, replace_illegal=True, **options)
    records = read_lines(tmp_path / "games")
    replaced = [(record, move) for record in records for move in record.get("replaced", [])]
    assert [bot["illegal_moves"] for bot in match["bots"]] == [len(replaced), 0, 0, 0] != [0] * 4
    assert all(record["bots"][move["seat"]]["name"] == bots[0] for record, move in replaced)
    assert f"{len(replaced)} of {match['bots'][0]['moves']}" in arena.report.text(match)
    assert match == figures("ribs", bots, replace_illegal=True, **options)
    with pytest.raises(beiz.BadOption, match="--replace-illegal"):
        figures("ribs", bots, **options)
