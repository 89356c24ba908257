import json
import shlex
import signal
import subprocess
import sys

import pytest
from fixtures.arena import TEST_BOTS, program
from fixtures.cli import beiz, refusal

from beiz import load
from beiz.cli import build_command
from beiz.cli.terminal.game_setup import split_bots
from beiz.games import GAMES, game_class

EVERY_PAIR = "".join(f"{a}{b}\n" for a in "akqjt987" for b in "akqjt987")


@pytest.mark.parametrize(
    ("flags", "typed"),
    [
        (["coiffeur", "--rows", "bells:2,red:3:roses+bells", "--must-trump"], "1\n2 roses\n" * 200),
        (["ribs", "--chips", "--chip-deals", "2", "--lemons", "ten"], f"\np\n{EVERY_PAIR}" * 30),
    ],
    ids=GAMES,
)
def test_a_game_is_played_to_its_winner_and_replays(flags, typed, tmp_path):
    file = tmp_path / "game.json"
    done = beiz("play", *flags, "--seed", 1, "--save", file, typed=typed + "1 roses\n1\n" * 50)
    assert "Winner" in done.stdout
    assert load(json.loads(file.read_text())).is_over
    assert "Winner" in beiz("replay", file).stdout


def test_house_rules_show_in_play_and_in_the_replay(tmp_path):
    file, name = tmp_path / "game.json", "[b]Oma: :x:"
    flags = ["--rows", f"low:2:misere-undenufe:{name}\x1b", "--preset", "teams", "--seed", 1]
    flags += ["--match-points", 300, "--match-bonus", 50, "--no-trick-penalty", 20]
    played = beiz("play", "coiffeur", *flags, "--save", file, typed="oma\nlow\n" + "1\n" * 40)
    for shown in (played.stdout, beiz("replay", file).stdout):
        assert f"Misère (Undenufe), as {name}\n" in shown
        assert f"{name}   ×2" in shown
        assert "Match" in shown
    assert json.loads(file.read_text())["rules"]["no_trick_penalty"] == 20
    scored = '[{"id": "Tanne", "contracts": []}]'
    assert "needs real cards" in refusal("play", "coiffeur", "--rows", scored)


def test_ctrl_c_loses_nothing(tmp_path):
    file = tmp_path / "game.json"
    flags = ["--seat", "1", "--bots", "random", "--first-dealer", "0", "--save", file]
    with subprocess.Popen(
        [sys.executable, "-um", "beiz", "play", "coiffeur", *flags],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # A test run in the background ignores Ctrl-C, and the child would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as game:
        game.stdin.write(b"roses\n")
        game.stdin.flush()
        assert any(b"Your lead" in line for line in game.stdout)
        game.send_signal(signal.SIGINT)
        assert b"--resume" in game.stdout.read()
    assert game.returncode == 130
    resumed = beiz("play", "coiffeur", "--resume", file, typed="1\nq\n")
    assert "Random 2" in resumed.stdout
    assert json.loads(file.read_text())["deals"][0]["actions"][0] == "declare roses roses"


def test_without_a_file_the_game_is_kept_in_the_data_folder(tmp_path):
    done = beiz("play", "ribs", env={"XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path)})
    (file,) = tmp_path.rglob("ribs-*.json")
    assert str(file) in done.stdout


def test_saving_never_overwrites_another_file(tmp_path):
    (file := tmp_path / "mine.txt").write_text("mine")
    assert "already exists" in refusal("play", "ribs", "--save", file)
    assert file.read_text() == "mine"


def test_a_bad_flag_value_gets_one_line():
    assert "Did you mean 'teams'" in refusal("play", "coiffeur", "--preset", "tems")


@pytest.mark.parametrize("game", GAMES)
def test_every_option_is_a_flag(game):

    flags = {flag.name for flag in build_command().commands["play"].commands[game].params}
    assert set(game_class(game).read_rules(None, {}).to_json()) <= flags


def test_a_program_plays_but_a_saved_file_alone_never_starts_one(tmp_path):
    file, bots = tmp_path / "game.json", f"{program('plain')},book, {TEST_BOTS}:nth(index=-1)"
    shown = beiz("play", "ribs", "--bots", bots, "--save", file, "--seed", 1, typed="p\nb\n").stdout
    assert "program 1" in shown
    assert "nth 3" in shown
    assert "Name it again" in refusal("play", "ribs", "--resume", file)
    again = shlex.split(shown.split("Go on with: beiz")[1])
    assert beiz(*again).returncode == 0


def test_a_bot_that_fails_leaves_the_game_saved(tmp_path):
    flags = ["--bots", f"{TEST_BOTS}:illegal", "--save", tmp_path / "game.json"]
    done = beiz("play", "ribs", *flags, "--first-dealer", 0, typed="p\nb\n")
    assert "illegal chose 'bid 99'" in done.stderr
    assert (done.returncode, "--resume" in done.stdout) == (1, True)


@pytest.mark.parametrize(
    "bots",
    [
        ["mine.py:Bot(a=1, b='x:y', c=[1,2])", "book", "cmd:./bot --layers 64,64"],
        ["club", "cmd:node bot.js", r"C:\bots\mine.py:Bot"],
    ],
)
def test_only_a_comma_before_another_bot_separates_bots(bots):
    assert split_bots(",".join(bots)) == split_bots(", ".join(bots)) == bots
