import numpy as np
from fixtures.games.ribs_positions import position

from beiz.bots.ribs.kernels.conversion import deal_from
from beiz.lab.ribs.strategy import advice
from beiz.lab.ribs.strategy.__main__ import publish
from beiz.lab.ribs.strategy.simulation import gain, watch


def test_the_command_draws_every_plot_and_rewrites_only_the_tables(tmp_path):
    page = tmp_path / "ribs-strategy.md"
    page.write_text(
        "Before.\n\n<!-- habits -->\n\n| old |\n\n<!-- advice -->\n\n| old |\n\nAfter.\n"
    )
    publish(tmp_path, deals=12)
    text = page.read_text(encoding="utf-8")
    assert "| old |" not in text
    assert text.count("| 4 players |") == 2
    assert text.startswith("Before.\n")
    assert text.endswith("|\n\nAfter.\n")
    assert len(list((tmp_path / "images").glob("ribs-*.png"))) == 4


def test_an_action_gains_nothing_over_itself():
    ribs = watch(4, 20, seed=0).moments[:, 0, 0]
    same = gain(ribs, lambda deal: (2 + advice.poorest(deal),) * 2)
    assert np.array_equal(same, (0, 0, 20))


def test_what_a_bid_still_asks_leaves_out_the_ribs():
    hands = {0: "K K Q J 10 9 8 7", 1: "A K Q J 10 9 8 7"}
    game = position(hands, "bid 2, bid 3, pass, pass, bid 4, pass, ribs K K, play Q 7")
    assert advice.still_asked(deal_from(game.view(2))) == 0.5
