import pickle
import subprocess
import sys

import pytest

import beiz
from beiz.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_and_a_view_fix_the_action(game):
    table = beiz.new_game(game, seed=1)
    bot = beiz.bot("random", seed=4)
    for _ in range(30):
        view = table.view(table.to_act)
        action = bot.choose(view)
        assert action == beiz.bot("random", seed=4).choose(view)
        assert action == pickle.loads(pickle.dumps(bot)).choose(view)
        table.play(action)


def test_other_seeds_choose_otherwise():
    view = beiz.new_game("coiffeur", seed=1, first_dealer=2).view(0)
    assert len({beiz.bot("random", seed=seed).choose(view) for seed in range(20)}) > 5


def test_an_unknown_bot_is_refused_with_the_nearest():
    with pytest.raises(beiz.BadOption, match="Did you mean 'expert'"):
        beiz.bot("exprt")


def test_a_bot_refuses_a_view_in_which_it_has_no_move():
    with pytest.raises(beiz.BadOption, match="seat to move"):
        beiz.bot("book").choose(beiz.new_game("ribs").view(None))


def test_the_rules_book_and_the_command_line_load_no_heavy_library():
    script = """
import sys, beiz, beiz.cli
beiz.cli.build_command()
for name in ("coiffeur", "ribs"):
    game = beiz.new_game(name)
    for _ in range(20):
        game.play(beiz.bot("book").choose(game.view(game.to_act)))
print(*{"numba", "numpy", "fastapi", "sqlalchemy", "openpyxl"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
