import subprocess
import sys

from fixtures.games.ribs_positions import position, random_table

import beiz

STRONG, WEAK, MIXED = "A A K Q J 10 9 8", "9 9 8 8 8 7 7 7", "A K Q J 10 9 8 7"


def book(game):
    return beiz.bot("book").choose(game.view(game.to_act))


def auction(top):
    """Seats 0 and 1 bid up to `top`, an even number, and seat 0 lays A-K."""
    bids = [f"bid {bid}" for bid in range(2, top + 1)]
    return ",".join([*bids[:2], "pass", "pass", *bids[2:], "pass", "ribs A K"])


def test_it_never_lets_the_opening_two_stand():
    assert book(position({3: WEAK}, "bid 2, pass, pass")) == "bid 3"


def test_it_bids_by_its_hand():
    assert book(position({3: STRONG}, "bid 2, bid 3, bid 4")) == "bid 5"
    assert book(position({3: WEAK}, "bid 2, bid 3, bid 4")) == "pass"


def test_it_bids_by_the_size_of_the_table():
    calls = "bid 2, bid 3, bid 4, bid 5, bid 6, bid 7"
    assert book(position({2: STRONG}, calls)) == "pass"
    assert book(position({6: STRONG}, calls, players=8)) == "bid 8"


def test_its_ribs_are_ace_and_king_rather_than_two_aces():
    assert book(position({0: STRONG}, "bid 2, pass, pass, pass")) == "ribs A K"


def test_it_starves_a_bid_in_the_balance():
    assert book(position({0: STRONG, 1: MIXED}, auction(6), folding=False)) == "play 8 7"
    assert book(position({0: STRONG, 1: MIXED}, auction(6))) == "fold 8 7"


def test_it_keeps_its_fold_when_the_bid_is_made_anyway():
    assert book(position({0: STRONG, 1: MIXED}, auction(4))) == "play 8 7"


def test_it_banks_high_cards_under_a_bid_that_must_fail():
    assert book(position({0: STRONG, 1: MIXED}, auction(14))) == "play Q J"


def test_it_plays_a_legal_deal_under_any_options():
    for seed in range(15):
        game = random_table(seed)
        while not game.deals_finished:
            action = book(game)
            assert action in game.legal_actions()
            game.play(action)


def test_it_needs_neither_numpy_nor_numba():
    check = "import sys, beiz.bots.ribs.book; assert not {'numpy', 'numba'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
