import numpy as np
import pytest
from fixtures.games.playing import play
from fixtures.games.ribs_positions import position

from beiz.bots.ribs.kernels.conversion import action_number, deal_from
from beiz.lab.ribs.strategy import advice
from beiz.lab.ribs.strategy.__main__ import publish
from beiz.lab.ribs.strategy.simulation import gain, simulate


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
    ribs = simulate(4, 20, seed=0).positions[:, 0, 0]
    same = gain(ribs, lambda deal: (2 + advice.poorest(deal),) * 2)
    assert np.array_equal(same, (0, 0, 20))


@pytest.mark.parametrize(("order", "expected"), [(1, 1.0), (-1, -1.0)])
def test_an_action_that_wins_the_deal_gains_one_over_an_action_that_loses_it(order, expected):
    # Seat 3 leads seat 0 by 19 to 11, and has Q-J left against its bid of 5. Playing them makes the
    # bid and loses the deal. Folding them makes the bid fail.
    hands = {
        0: "A K 9 8 J 10 A K",
        1: "Q 7 9 8 J 10 9 8",
        2: "Q 7 Q 7 9 8 10 7",
        3: "J 10 A K A K Q J",
    }
    game = position(
        hands,
        "bid 2, pass, pass, pass, ribs A K, play Q 7, play Q 7, play J 10,"
        "bid 2, pass, pass, bid 3, pass, ribs A K, play 9 8, play 9 8, play Q 7,"
        "bid 2, pass, pass, pass, ribs A K, play J 10, play J 10, play 9 8,"
        "bid 2, bid 3, pass, pass, bid 4, bid 5, pass, ribs A K, play 9 8, play 10 7",
    )
    actions = ("fold Q J", "play Q J")
    ends = [play(game.copy(), action).result()["totals"] for action in actions]
    assert ends == [[0, 0, 0, 1], [1, 0, 0, 0]]
    deal = deal_from(game.view(3))
    numbers = tuple(action_number(deal, action) for action in actions[::order])
    assert gain([deal, deal], lambda _: numbers) == pytest.approx((expected, 0, 2), abs=1e-3)


def test_what_a_bid_still_asks_leaves_out_the_ribs():
    hands = {0: "K K Q J 10 9 8 7", 1: "A K Q J 10 9 8 7"}
    game = position(hands, "bid 2, bid 3, pass, pass, bid 4, pass, ribs K K, play Q 7")
    assert advice.points_lacking(deal_from(game.view(2))) == 0.5
