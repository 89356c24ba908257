from fixtures.games.playing import play

from beiz import new_game
from beiz.cli.terminal.console import normalize_input
from beiz.cli.terminal.ribs.move_parser import read_action


def understood(typed, game):
    return read_action(normalize_input(typed), game.view(game.to_act))


def test_ribs_moves_can_be_typed_in_many_ways():
    game = play(new_game("ribs", bid_step=2), "bid 2")
    assert [understood(typed, game) for typed in ("b", "4", "P")] == [
        "bid 4",
        "bid 4",
        "pass",
    ]
    assert understood("109", play(game, "pass", "pass", "pass")) == "ribs 10 9"
    game.play(game.legal_actions()[0])
    assert [understood(typed, game) for typed in ("k,t", "f a-7")] == [
        "play K 10",
        "fold A 7",
    ]
