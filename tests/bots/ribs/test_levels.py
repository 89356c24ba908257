import random
import subprocess
import sys
from hashlib import sha256
from itertools import product

import pytest
from fixtures.games.ribs_positions import random_table

import beiz

SWITCH = (False, True)
PAYMENTS = (
    {},
    {"chips": True},
    {"chips": True, "fold_fee": False, "big_stake": 0, "small_stake": 10_000},
)
TABLES = [
    {"folding": folding, "open_last_trick": face_up, "bid_step": step, "lemons": lemons} | payment
    for folding, face_up, step, lemons, payment in product(
        SWITCH, SWITCH, (1, 2), ("off", "ten", "three"), PAYMENTS
    )
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("players", range(4, 11))
def test_both_levels_play_under_every_combination_of_options(players):
    rng, bots = random.Random(players), [beiz.bot(level, seed=0) for level in ("club", "expert")]
    for seed, rules in enumerate(TABLES):
        game = beiz.new_game("ribs", players=players, seed=seed, **rules)
        while not game.deals_finished:
            if rng.random() < 0.4 / players:
                game.play(rng.choice(bots).choose(game.view(game.to_act)))
            else:
                game.play(rng.choice(game.legal_actions()))


@pytest.mark.parametrize(
    ("level", "signature"), [("club", "588719c63589"), ("expert", "8033cd99fb71")]
)
def test_a_level_keeps_its_signature(level, signature):
    """If play is meant to change, raise the level's VERSION and measure it again."""
    actions = []
    for seed in range(4):
        game, bot = random_table(seed), beiz.bot(level, seed=seed)
        while not game.deals_finished:
            actions.append(bot.choose(game.view(game.to_act)))
            game.play(actions[-1])
    assert sha256(",".join(actions).encode()).hexdigest()[:12] == signature


def test_a_fresh_process_loads_every_kernel_from_the_cache_and_plays_the_same():
    script = """
import beiz
from beiz.bots.ribs import expert
from numba.core import event

with event.install_recorder("numba:compile") as compiles:
    expert.warm_up()
    warming = len(compiles.buffer)
    game, bot = beiz.new_game("ribs", seed=1), beiz.bot("expert", seed=1)
    while not game.deals_finished:
        game.play(bot.choose(game.view(game.to_act)))
print(warming, len(compiles.buffer) - warming, game.result()["deals"])
"""
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], text=True).split(maxsplit=2)
        for _ in range(2)
    )
    assert first[1:] == second[1:]
    assert second[:2] == ["0", "0"]
