import os
import re
import subprocess
import sys

import pytest
from fixtures.arena import figures
from fixtures.paths import ROOT

EXAMPLES = ROOT / "examples"


def run(example, *arguments):
    env = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, EXAMPLES / example, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True, env=env).stdout


def intervals(output, label):
    (line, *_) = (line for line in output.splitlines() if line.startswith(label))
    return [(float(low), float(high)) for low, high in re.findall(r"\[(\S+)%, (\S+)%]", line)]


def test_the_twenty_line_bot_rates_between_random_and_book():
    mine, at_random, book = intervals(run("my_bot.py"), "share of points")
    assert at_random[1] < mine[0] < mine[1] < book[0]


def test_the_agent_learns_and_then_beats_random_players_in_the_arena():
    output = run("train_agent.py")
    first, *_, last = map(int, re.findall(r"wins (\d+)%", output))
    assert first < 30 < 50 < last
    assert intervals(output, "deals won")[0][0] > 40


def test_the_javascript_bot_plays_as_its_twin_in_python():
    theirs, ours = (
        figures("coiffeur", [bot, "book"], games=2, rules={"preset": "teams-short"})["bots"][1]
        for bot in (f'cmd:node "{EXAMPLES / "my_bot.mjs"}"', f"{EXAMPLES / 'my_bot.py'}:MyBot")
    )
    assert theirs == ours


@pytest.mark.skipif("BEIZ_WITHOUT_TORCH" in os.environ, reason="BEIZ_WITHOUT_TORCH is set")
def test_maskable_ppo_runs_and_its_saved_agent_plays_in_the_arena(tmp_path):
    """Two updates are too few to learn from. docs/research.md has the result of a long run."""
    file = tmp_path / "agent.zip"
    output = run("train_ppo.py", "--steps=16384", "--rivals=random", "--deals=8", f"--file={file}")
    assert "16,384 steps" in output
    assert re.search(r"8 deals.*\s+agent +random", output)
