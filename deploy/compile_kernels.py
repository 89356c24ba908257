"""Compile the kernels of the bots and the coach, by playing and reviewing a deal of each game."""

import json
import subprocess
import sys

import beiz
from beiz.bots import SEARCHING_LEVELS, warm_up
from beiz.games import GAMES

for name in GAMES:
    for level in SEARCHING_LEVELS:
        warm_up(name, level)
    game, expert = beiz.new_game(name, seed=1), beiz.bot("expert", seed=1)
    while game.view(None)["previous"] is None:
        game.play(expert.choose(game.view(game.to_act)))
    review = [sys.executable, "-m", "beiz", "review", "-", "--json"]
    subprocess.run(
        review, input=json.dumps(game.record()).encode(), stdout=subprocess.DEVNULL, check=True
    )
