import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest
from fixtures.games.coiffeur_positions import random_deal, set_up

import beiz
from beiz.bots import level_module
from beiz.bots.coiffeur import expert
from beiz.bots.coiffeur.appraise import appraise, chances
from beiz.bots.coiffeur.learned import tables
from beiz.bots.coiffeur.network import weights
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.games.coiffeur.presets import PRESETS

LONGEST = [
    {"id": f"row{n}", "factor": 1 + 3 * n, "contracts": [CONTRACTS[n % 18]]} for n in range(30)
]
WIDEST = [{"id": f"row{n}", "factor": 100, "contracts": list(CONTRACTS)} for n in range(30)]
LOPSIDED = [{"id": "acorns", "factor": 1}, {"id": "slalom", "factor": 100}]
HOUSE_TABLES = [
    {"preset": "three-10", "rows": WIDEST},
    {"preset": "three", "rows": LOPSIDED, "match_points": 207},
    {"preset": "teams", "rows": LOPSIDED, "rounding": "tens-nearest"},
    {"preset": "four", "rows": LONGEST, "scoring": "marks"},
    {"preset": "three", "rows": [{"id": "misere"}], "match_points": 157},
    {"preset": "teams-short", "match_points": 500, "match_bonus": 9999, "no_trick_penalty": 9999},
    {"preset": "teams", "rows": [{"id": "tuo"}], "scoring": "marks", "must_trump": True},
    {"preset": "four", "rows": [{"id": "gustav"}], "gustav_switch": 1, "six_eleven": True},
]
SIGNATURES = {
    ("club", "four"): ("2", "ec1f85bb1583"),
    ("expert", "teams"): ("2", "e35f32903fb1"),
    ("expert", "three"): ("2", "a260d3478e1e"),
}


def play(game, level, deals):
    bot = beiz.bot(level, seed=1)
    while not game.is_over and game.deals_finished < deals:
        game.play(bot.choose(game.view(game.to_act)))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", [{"preset": name} for name in PRESETS] + HOUSE_TABLES)
def test_club_plays_at_every_table(rules):
    game = beiz.new_game("coiffeur", seed=2, **rules)
    deals = min(len(game.rules.rows) * game.sides, 6 if len(game.rules.rows) < 4 else 1)
    play(game, "club", deals)
    assert game.deals_finished == deals
    assert sum(chances(game.view(None))) == pytest.approx(1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", HOUSE_TABLES[:4])
def test_expert_plays_the_last_deal_of_a_game_that_is_long_decided(rules):
    empty = beiz.new_game("coiffeur", **rules)
    cells = {row.id: [0] + [150] * (empty.sides - 1) for row in empty.rules.rows}
    cells[empty.rules.rows[0].id][0] = None
    game = set_up([""] * empty.players, cells=cells, **rules)
    play(game, "expert", game.deals_finished + 1)
    assert game.is_over


@pytest.mark.parametrize(("level", "preset"), SIGNATURES)
def test_the_play_of_this_version_is_pinned(level, preset):
    """Whoever changes it raises the level's `VERSION`, and runs the strength benchmark."""
    game = beiz.new_game("coiffeur", seed=1, preset=preset)
    play(game, level, 2)
    actions = json.dumps([deal["actions"] for deal in game.record()["deals"]])
    signature = level_module("coiffeur", level).VERSION, sha256(actions.encode()).hexdigest()[:12]
    assert signature == SIGNATURES[level, preset]


def test_every_legal_action_is_appraised_once_and_the_best_comes_first():
    games = [random_deal(seed, cards_left=1 + seed) for seed in range(36)]
    for game in [*games, set_up([""] * 3), set_up([""] * 4, "pass, pass, pass, pass")]:
        appraisals = appraise(game.view(game.to_act), seed=1, effort=0.05)
        assert sorted(each.action for each in appraisals) == sorted(game.legal_actions())
        worths = [each.worth for each in appraisals]
        assert worths == sorted(worths, reverse=True)
        assert appraisals[0].worth_noise == 0
        for each in appraisals:
            assert 0 <= each.points <= 157
            assert (each.keep_cost is not None) == each.action.startswith("declare")


def test_a_hand_that_cannot_lose_a_trick_expects_157():
    game = set_up(["B6 B7 B8 B9 B10 BU BO BK BA", "", "", ""])
    best = appraise(game.view(0), seed=1, effort=0.05)[0]
    assert (best.action, best.points) == ("declare joker2 bells", 157)


def test_the_same_seed_gives_the_same_appraisals_on_any_thread():
    view = (game := random_deal(3, cards_left=16)).view(game.to_act)
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: appraise(view, 5, 0.2), range(4)))
    assert results == [appraise(view, 5, 0.2)] * 4


def test_winners_have_all_the_chances():
    game = beiz.new_game("coiffeur", seed=1, preset="teams-short")
    play(game, "book", 6)
    assert chances(game.view(None))[game.result()["winners"][0]] == 1


def test_a_fresh_process_loads_every_kernel_from_the_cache_and_needs_no_pytorch():
    expert.warm_up()
    script = """if True:
        from numba.core import event
        import beiz
        from beiz.bots.coiffeur import expert
        with event.install_recorder("numba:compile") as compiles:
            expert.warm_up()
            game, bot = beiz.new_game("coiffeur", seed=1), beiz.bot("club", seed=1)
            while not game.deals_finished:
                game.play(bot.choose(game.view(game.to_act)))
        import sys
        print(len(compiles.buffer), "torch" in sys.modules)"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "0 False"


def test_the_shipped_weights_stay_small():
    assert tables.FILE.stat().st_size + weights.FILE.stat().st_size < 2_000_000
