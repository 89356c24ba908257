from fixtures.games.ribs_positions import position, random_table

from beiz.lab.ribs import baseline

HANDS = {0: "9 9 9 10 8 8 7 7", 1: "A A K Q J 10 8 7"}


def test_the_baseline_plays_a_legal_deal_under_any_options():
    for seed in range(4):
        game, player = random_table(seed), baseline.flat(seed)
        while not game.deals_finished:
            action = player(game.view(game.to_act))
            assert action in game.legal_actions()
            game.play(action)


def test_the_baseline_banks_points_under_a_hopeless_bid():
    bids = ",".join(f"bid {bid}" for bid in range(4, 15))
    view = position(HANDS, f"bid 2, bid 3, pass, pass, {bids}, pass, ribs 7 7").view(1)
    chosen = [baseline.flat(seed, by_points=True)(view) for seed in range(20)]
    assert sum(action.startswith("fold") for action in chosen) < 3
