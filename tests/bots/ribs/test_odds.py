import pytest
from fixtures.games.playing import play_at_random
from fixtures.games.ribs_positions import position, random_moments

import beiz
from beiz.bots.ribs.odds import bid_odds, chance_to_stand, likeliest_ribs, pair_odds

OUTCOMES = {"made": "made", "failed": "fails", "cracked": "cracked"}
FATES = {"safe": "safe", "beaten": "beaten", "cracks": "cracks", "cracked": "lost"}


def bids_up_to(last):
    return ",".join(f"bid {bid}" for bid in range(2, last + 1))


def turn(game):
    return game.view(game.to_act)


def test_where_counting_tells_the_ribs_the_odds_are_what_the_rules_decide():
    """Without folds, the deal's last player has seen every card but the ribs."""
    met = set()
    for seed in range(60):
        lemons = ("off", "ten")[seed % 2]
        game = beiz.new_game("ribs", players=4 + seed % 3, seed=seed, folding=False, lemons=lemons)
        while not game.deals_finished:
            view = turn(game)
            play_at_random(game, moves=1)
        trick, (action,) = game.view(None)["previous"]["tricks"][-1], view["legal_actions"]
        real = {OUTCOMES[trick["outcome"]], FATES[trick["fates"][view["seat"]]]}
        odds = pair_odds(view, [action], 0, worlds=8)[action]
        assert {name: chance for name, chance in odds.items() if chance} == dict.fromkeys(real, 1)
        assert likeliest_ribs(view, 0) == {trick["pairs"][trick["bidder"]]: 1}
        met |= real
    assert met == {*OUTCOMES.values(), *FATES.values()}


@pytest.mark.parametrize("seed", range(3))
def test_the_chances_of_a_pair_add_up(seed):
    for game, action in random_moments(seed):
        if action.split()[0] in ("ribs", "play", "fold"):
            odds = pair_odds(turn(game), [action], seed, worlds=7)[action]
            assert sum(odds[name] for name in OUTCOMES.values()) == pytest.approx(1)
            assert ("safe" in odds) == action.startswith("play")
            if "safe" in odds:
                assert sum(odds[name] for name in FATES.values()) == pytest.approx(1)
                assert odds["cracks"] + odds["lost"] == pytest.approx(odds["cracked"], abs=0.02)


def test_a_higher_bid_is_made_less_often_and_a_hopeless_one_never():
    hand = {0: "A A A K Q J 8 7"}
    low, high, hopeless = (
        bid_odds(turn(position(hand, bids_up_to(last) if last else "")), 0) for last in (0, 9, 13)
    )
    assert low["made"] > 0.7 > high["made"]
    assert hopeless["made"] == 0
    assert hopeless["fails"] + hopeless["cracked"] == pytest.approx(1)


def test_the_highest_bid_allowed_stands_and_the_opening_one_seldom_does():
    assert chance_to_stand(turn(position({}, bids_up_to(39))), 0) == 1
    assert chance_to_stand(turn(position({})), 0) < 0.3


def test_ribs_of_which_no_second_pair_is_out_are_never_cracked():
    game = position({0: "A A A K Q J 8 7"}, "bid 2,pass,pass,pass")
    odds = pair_odds(turn(game), ["ribs A A", "ribs K Q"], 0)
    assert odds["ribs A A"]["cracked"] == 0 < odds["ribs K Q"]["cracked"]


def test_whoever_holds_every_ace_is_told_of_no_ribs_with_one():
    hands = {0: "K K Q Q J J 10 10", 1: "A A A A 8 8 7 7"}
    view = turn(position(hands, "bid 2,pass,pass,pass,ribs K Q"))
    guess = likeliest_ribs(view, 0)
    assert len(guess) == 3
    assert "A" not in " ".join(guess)
    assert list(guess.values()) == sorted(guess.values(), reverse=True)
    aces = pair_odds(view, ["play A A"], 0)["play A A"]
    assert (aces["beaten"], aces["cracks"]) == (0, 0)
