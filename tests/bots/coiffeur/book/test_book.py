import json
import subprocess
import sys
from hashlib import sha256

import pytest
from fixtures.games.coiffeur_positions import choice, set_up

import beiz

SIGNATURES = {"three": "acefcd1afef0", "teams-12": "8b1ae8aa1f94", "four": "2fc8121c2dad"}


@pytest.mark.parametrize("preset", SIGNATURES)
def test_the_book_is_frozen(preset):
    game, bot = beiz.new_game("coiffeur", seed=1, preset=preset), beiz.bot("book")
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_act)))
    actions = json.dumps([deal["actions"] for deal in game.record()["deals"]])
    assert sha256(actions.encode()).hexdigest()[:12] == SIGNATURES[preset]


@pytest.mark.parametrize(
    "roses", ["R7 R8 R9 R10 RO SU S8 A8 A10 B8 B10 BO", "RU R7 R8 R10 S7 S8 SO A8 A10 B8 B10 BO"]
)
def test_five_of_a_suit_or_four_with_the_under_make_it_trump(roses):
    assert choice("book", set_up([roses, "", ""])) == "declare roses roses"


def test_the_book_needs_no_numpy():
    script = "import sys, beiz.bots.coiffeur.book; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
