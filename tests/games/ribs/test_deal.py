import pytest
from fixtures.games.playing import from_standing, play, play_at_random

import beiz

HAND = ["A", "K", "Q", "J", "10", "9", "8", "7"]
UNCONTESTED = ("bid 2", "pass", "pass", "pass")


def table(players=4, **rules):
    """Seat 0 deals, and everybody holds one card of each rank."""
    return beiz.new_game("ribs", players=players, first_dealer=0, hands=[[HAND] * players], **rules)


def refused(game, action):
    with pytest.raises(beiz.BeizError) as refusal:
        game.play(action)
    return refusal.value.code


def test_the_auction_goes_round_until_all_but_one_have_passed():
    calls = ["bid 2", "bid 3", "pass", "pass", "bid 4", "pass", "pass", "bid 5", "bid 6", "pass"]
    trick = play(table(6), *calls).view(None)["deal"]["trick"]
    assert [seat for seat, _ in trick["calls"]] == [0, 1, 2, 3, 4, 5, 0, 1, 4, 1]
    assert (trick["bidder"], trick["bid"]) == (4, 6)


def test_the_opener_must_bid_two():
    assert table().legal_actions() == ["bid 2"]
    assert refused(table(), "pass") == refused(table(), "bid 3") == "must-open"


@pytest.mark.parametrize("step", [1, 2])
def test_a_bid_is_exactly_one_step_more(step):
    game = play(table(bid_step=step), "bid 2")
    assert game.legal_actions() == [f"bid {2 + step}", "pass"]
    assert refused(game, "bid 5") == refused(game, "bid 0") == "wrong-bid"


def test_a_hopeless_bid_is_legal_up_to_the_points_in_the_pack():
    game = play(table(), *(f"bid {bid}" for bid in range(2, 41)))
    assert game.rules.highest_makeable_bid == 12
    assert game.legal_actions() == ["pass"]
    assert refused(game, "bid 41") == "above-the-pack"


def test_the_bidder_opens_the_next_auction_whatever_became_of_the_bid():
    game = play(table(), "bid 2", "pass", "bid 3", "pass", "pass")
    play(game, "ribs A K", "play A K", "play 8 7", "play 8 7")
    assert game.view(None)["deal"]["scores"] == [0, 0, 0, 8]
    assert (game.to_act, game.legal_actions()) == (2, ["bid 2"])


def test_a_pair_is_taken_in_either_order_and_recorded_in_one():
    game = play(table(lemons="ten"), *UNCONTESTED, "ribs 7 A")
    assert game.record()["deals"][0]["actions"][-1] == "ribs A 7"


def test_only_the_bidder_lays_ribs_and_cannot_fold():
    game = play(table(), "bid 2")
    assert refused(game, "play A K") == "auction-running"
    play(game, *UNCONTESTED[1:])
    assert refused(game, "fold A K") == refused(game, "play A K") == "lay-the-ribs"
    assert refused(game, "ribs A A") == "not-in-hand"
    assert refused(game, "pass") == "auction-over"
    assert refused(play(game, "ribs A K"), "ribs A K") == "not-the-bidder"


def test_a_player_folds_once_a_deal():
    game = play(table(), *UNCONTESTED, "ribs A K", "fold A K", "play 8 7", "play 8 7")
    assert refused(play(game, *UNCONTESTED, "ribs Q J"), "fold 8 7") == "already-folded"


def test_folding_can_be_switched_off():
    assert refused(play(table(folding=False), *UNCONTESTED, "ribs A K"), "fold 8 7") == "no-folding"


def test_ribs_are_hidden_until_the_reveal_and_folds_until_the_deal_is_over():
    game = play(table(), *UNCONTESTED, "ribs A K", "fold Q J", "play 8 7")
    assert game.view(3)["deal"]["trick"]["pairs"] == ["? ?", "? ?", "8 7", None]
    assert game.view(1)["deal"]["trick"]["pairs"] == ["? ?", "Q J", "8 7", None]
    game.play("play 9 8")
    assert game.view(3)["deal"]["tricks"][0]["pairs"] == ["A K", "? ?", "8 7", "9 8"]
    play_at_random(game, deals=1)
    assert game.view(3)["previous"]["tricks"][0]["pairs"][1] == "Q J"


def test_the_open_last_trick_has_its_auction_open_ribs_and_no_fold():
    game = table(open_last_trick=True)
    for pair in ("A K", "Q J", "10 9"):
        play(game, *UNCONTESTED, f"ribs {pair}", *[f"play {pair}"] * 3)
    play(game, *UNCONTESTED, "ribs 8 7")
    assert game.view(None)["deal"]["trick"]["pairs"][0] == "8 7"
    assert refused(game, "fold 8 7") == "open-trick"


def test_tied_players_win_a_game_each_and_share_the_match():
    game = from_standing("ribs", {"deals": [[9, 9, 3, 0], [8, 8, 8, 1]]}, target=2)
    assert game.is_over
    assert (game.result()["totals"], game.result()["winners"]) == ([2, 2, 1, 0], [0, 1])


@pytest.mark.parametrize(("fold_fee", "small"), [(True, 3), (False, 2)])
def test_every_bid_but_the_opening_two_and_every_fold_pays_the_small_pot(fold_fee, small):
    game = table(chips=True, bid_step=2, fold_fee=fold_fee)
    play(game, "bid 2", "bid 4", "pass", "pass", "bid 6", "pass", "ribs A K", "fold 8 7")
    assert game.view(None)["deal"]["pots"] == {"big": 40, "small": small}


@pytest.mark.parametrize(
    ("answers", "big"),
    [(["Q J", "Q J", "8 7"], 40), (["A 7", "A 7", "A 7"], 41), (["Q J", "Q J", "K Q"], 41)],
    ids=["made", "failed", "cracked"],
)
def test_only_a_made_bid_takes_the_small_pot(answers, big):
    game = play(table(chips=True), "bid 2", "bid 3", "pass", "pass", "pass", "ribs K Q")
    play(game, *(f"play {pair}" for pair in answers))
    assert game.view(None)["deal"]["pots"] == {"big": big, "small": 0}


def test_a_match_for_chips_lasts_a_deal_for_each_player_whatever_the_target():
    game = play_at_random(beiz.new_game("ribs", players=5, chips=True, target=1, seed=1))
    assert len(game.result()["deals"]) == 5


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"players": 3}, "from 4 to 10"),
        ({"players": 11}, "from 4 to 10"),
        ({"lemon": "ten"}, "Did you mean 'lemons'"),
        ({"lemons": True}, "off, ten, three"),
        ({"bid_step": True}, "1, 2"),
        ({"target": 0}, "from 1 to 100"),
        ({"big_stake": 1.5}, "whole number"),
    ],
)
def test_bad_options_are_refused_by_name(given, cause):
    with pytest.raises(beiz.BadOption, match=cause):
        beiz.new_game("ribs", **given)
