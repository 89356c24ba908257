import json

import pytest
from fixtures.coach.ribs_deals import won_by_a_cheap_bid, won_by_a_crack
from fixtures.games.coiffeur_positions import set_up
from fixtures.games.playing import play_at_random
from fixtures.games.ribs_positions import random_table
from fixtures.games.variants import COIFFEUR

import beiz
from beiz.coach.deals import Finished, finished_deals
from beiz.coach.deciding_trick import deciding_trick


def decided(game):
    """Of the first deal, which `book` finishes."""
    bot = beiz.bot("book", seed=0)
    while not game.deals_finished:
        game.play(bot.choose(game.view(game.to_act)))
    return deciding_trick(Finished.read(finished_deals(game)[0]))


def told(found):
    return [(fact["seat"], fact["code"]) for fact in found["facts"]]


def test_an_unlikely_crack_that_wins_the_deal_is_luck():
    found = decided(won_by_a_crack())
    assert (found["trick"], found["cause"]) == (0, "luck")
    assert told(found) == [(1, "cracked"), (1, "won")]
    assert found["facts"][0]["params"]["percent"] < 30


def test_a_safe_bid_that_wins_the_deal_is_play():
    found = decided(won_by_a_cheap_bid())
    assert (found["trick"], found["cause"]) == (0, "play")
    assert told(found) == [(0, "made"), (0, "won")]


def test_a_lead_that_throws_a_match_away_is_play_and_is_named():
    hands = ["AA AK AO AU A10 A9 A8 A7 R6", "RA RK RO RU R10 R9 R8 R7 A6", "", ""]
    found = decided(set_up(hands, "declare obenabe obenabe, R6", preset="teams"))
    assert (found["trick"], found["cause"], told(found)) == (0, "play", [(0, "gave-away")])
    assert (found["weak_move"]["move"], found["weak_move"]["played"]) == (1, "play R6")


def test_a_hand_of_all_trumps_is_luck():
    hands = ["BU B9 BA BK BO B10 B8 B7 B6", "", "", ""]
    found = decided(set_up(hands, "declare bells bells", preset="teams"))
    assert (found["cause"], told(found), found["weak_move"]) == ("luck", [(0, "richest")], None)


@pytest.mark.parametrize("seed", range(3))
def test_any_ribs_deal_has_one_and_its_winner_gained_there(seed):
    game = play_at_random(random_table(seed), deals=1)
    found, deal = decided(game), game.view(None)["previous"]
    assert json.loads(json.dumps(found)) == found
    assert game.record()["deals"][0]["actions"][found["move"]] == "bid 2"
    happened, won = found["facts"]
    assert happened["code"] == deal["tricks"][found["trick"]]["outcome"]
    assert deal["scores"][won["seat"]] == max(deal["scores"])
    assert won["params"]["before"] <= won["params"]["after"]


@pytest.mark.parametrize("variant", ["four", "teams"])
def test_any_coiffeur_deal_has_one(variant):
    game = play_at_random(beiz.new_game("coiffeur", seed=1, **COIFFEUR[variant]), deals=1)
    found, tricks = decided(game), game.view(None)["previous"]["tricks"]
    led = tricks[found["trick"]]["cards"][0]
    assert game.record()["deals"][0]["actions"][found["move"]] == f"play {led}"
    if found["weak_move"]:
        assert found["cause"] == "play"
        assert found["weak_move"]["played"].split()[1] in tricks[found["trick"]]["cards"]
