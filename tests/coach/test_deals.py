import pytest
from fixtures.games.playing import from_standing, play, play_at_random

import beiz
from beiz.coach.deals import Finished, finished_deals, positions
from beiz.coach.review import summary

GAMES = [("coiffeur", {"preset": "three-short"}), ("ribs", {"chips": True, "lemons": "ten"})]


@pytest.mark.parametrize(("name", "rules"), GAMES)
def test_each_deal_stands_alone_and_the_chances_run_on_to_the_winner(name, rules):
    game = play_at_random(beiz.new_game(name, seed=2, **rules))
    deals = [Finished.read(record) for record in finished_deals(game)]
    assert [deal.actions for deal in deals] == [each["actions"] for each in game.record()["deals"]]
    assert deals[-1].over.result() == game.result()
    told = [summary(deal) for deal in deals]
    assert [each["after"] for each in told[:-1]] == [each["before"] for each in told[1:]]
    assert all(sum(each["after"]) == pytest.approx(1, abs=0.001) for each in told)
    assert [side for side, chance in enumerate(told[-1]["after"]) if chance] == game.result()[
        "winners"
    ]


def test_a_deal_that_ends_in_a_tie_keeps_its_cut():
    start = {"cells": {"trump": [60, 60, None], "joker1": [10, None, None]}}
    game = from_standing("coiffeur", start, first_dealer=1, preset="three-short")
    play_at_random(play(game, "declare trump bells"), deals=4)
    (record,) = finished_deals(game)
    assert record["cuts"] == game.record()["cuts"] != {}
    assert Finished.read(record).over.result() == game.result()


@pytest.mark.parametrize(("name", "rules"), GAMES)
def test_a_running_deal_is_left_out_and_cannot_be_read(name, rules):
    game = play_at_random(beiz.new_game(name, seed=2, **rules), moves=3)
    assert finished_deals(game) == []
    with pytest.raises(ValueError, match="one finished deal"):
        Finished.read(game.record())
    play_at_random(play_at_random(game, deals=1), moves=3)
    (record,) = finished_deals(game)
    assert record["deals"] == game.record()["deals"][:1]
    with pytest.raises(ValueError, match="one finished deal"):
        Finished.read(game.record())


@pytest.mark.parametrize(("name", "rules"), GAMES)
def test_the_positions_show_every_hand_as_it_was_and_nothing_after_the_deal(name, rules):
    record = finished_deals(play_at_random(beiz.new_game(name, seed=3, **rules), deals=1))[0]
    (deal,) = record["deals"]
    game, shown = beiz.load(record | {"deals": [deal | {"actions": []}]}), {}
    *changes, last = positions(Finished.read(record), 1)
    for change, action in zip(changes, deal["actions"], strict=True):
        shown |= change
        assert shown["hands"] == [game.view(seat)["hand"] for seat in range(game.players)]
        assert shown["legal_actions"] == game.view(1)["legal_actions"]
        assert "?" not in str(shown["deal"])
        game.play(action)
    shown |= last
    assert (shown["deal"], shown["hand"], shown["previous"]) == (None, [], game.view(1)["previous"])
    assert not any(shown["hands"])
