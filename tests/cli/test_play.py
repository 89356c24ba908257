import json
import signal
import subprocess
import sys

import pytest
from fixtures.cli import beiz, refusal
from fixtures.games.playing import coiffeur_hands, play

from beiz import BeizError, load, new_game
from beiz.cli import build_command
from beiz.cli.terminal.coiffeur import move_parser as coiffeur
from beiz.cli.terminal.console import normalize_input
from beiz.cli.terminal.ribs import move_parser as ribs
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


def understood(parser, typed, game):
    return parser.read_action(normalize_input(typed), game.view(game.to_act))


@pytest.mark.parametrize("typed", ["BA", " b a", "play ba", "Ace of Bells", "Schellen Ass", "１２"])
def test_a_card_can_be_typed_in_many_ways(typed):
    game = new_game("coiffeur", first_dealer=2, hands=[coiffeur_hands("BA")])
    assert understood(coiffeur, typed, play(game, "declare roses roses")) == "play BA"


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("p", "pass"),
        ("1", "pass"),
        ("3", "declare roses roses"),
        ("Schilte", "declare shields shields"),
        ("slalom unten", "declare slalom slalom-undenufe"),
        ("8 top", "declare slalom slalom-obenabe"),
        ("joker 2 gustav oben", "declare joker2 gustav-obenabe"),
        ("declare joker1 slalom-undenufe", "declare joker1 slalom-undenufe"),
    ],
)
def test_a_declaration_can_be_typed_in_many_ways(typed, action):
    assert understood(coiffeur, typed, new_game("coiffeur")) == action


@pytest.mark.parametrize("typed", ["slalom", "joker bells", "joker1"])
def test_an_unclear_declaration_is_asked_again(typed):
    with pytest.raises(BeizError, match="Say which"):
        understood(coiffeur, typed, new_game("coiffeur"))


def test_ribs_moves_can_be_typed_in_many_ways():
    game = play(new_game("ribs", bid_step=2), "bid 2")
    assert [understood(ribs, typed, game) for typed in ("b", "4", "P")] == [
        "bid 4",
        "bid 4",
        "pass",
    ]
    assert understood(ribs, "109", play(game, "pass", "pass", "pass")) == "ribs 10 9"
    game.play(game.legal_actions()[0])
    assert [understood(ribs, typed, game) for typed in ("k,t", "f a-7")] == [
        "play K 10",
        "fold A 7",
    ]
