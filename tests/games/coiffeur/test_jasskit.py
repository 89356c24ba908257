import pytest
from fixtures.games.jasskit import logged_deal

import beiz
from beiz.games.coiffeur.jasskit import as_record


def test_a_log_becomes_the_same_deal_wrapped_or_bare():
    deal, log = logged_deal()
    assert beiz.load(as_record(log)).view(None)["previous"] == deal
    assert as_record({"game": log, "date": "x", "player_ids": [1, 2, 3, 4]}) == as_record(log)


def test_a_log_whose_points_do_not_fit_is_refused():
    _, log = logged_deal()
    log["tricks"][2]["points"] += 1
    with pytest.raises(beiz.BadRecord, match="trick 3"):
        as_record(log)


@pytest.mark.parametrize("cards", [-1, 0, 6, 35])
def test_an_unfinished_deal_is_read_as_far_as_it_went(cards):
    deal, log = logged_deal()
    held = [{"hand": []} for _ in range(4)]
    for number, trick in enumerate(log["tricks"]):
        for turn in reversed(range(4)):
            if 4 * number + turn >= cards:
                held[(trick["first"] - turn) % 4]["hand"].append(trick["cards"].pop())
    log |= {"tricks": log["tricks"][: cards // 4 + 1], "trump": 2 if cards >= 0 else -1}
    with pytest.raises(beiz.BadRecord, match="does not show every hand"):
        as_record(log)
    game = beiz.load(as_record(log | {"player": held}))
    (read,) = game.record()["deals"]
    assert (len(read["actions"]), game.first_dealer) == (cards + 1, 0)
    assert list(map(sorted, read["hands"])) == list(map(sorted, deal["hands"]))


def test_another_game_is_refused():
    with pytest.raises(beiz.BadRecord, match="HEARTS"):
        as_record(logged_deal()[1] | {"jassTyp": "HEARTS"})


def test_every_real_deal_replays_as_logged(real_deals):
    assert len(real_deals) == 2000
    for log in real_deals:
        tricks = beiz.load(as_record(log), seed=0).view(None)["previous"]["tricks"]
        assert [((4 - trick["winner"]) % 4, trick["points"]) for trick in tricks] == [
            (trick["win"], trick["points"]) for trick in log["tricks"]
        ]
