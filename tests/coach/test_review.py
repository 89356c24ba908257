import pytest
from fixtures.games.playing import play_at_random

import beiz
from beiz.coach.deals import Finished, finished_deals
from beiz.coach.review import decisions


def first_deal(game):
    return Finished.read(finished_deals(play_at_random(game, deals=1))[0])


@pytest.mark.parametrize("name", ["coiffeur", "ribs"])
def test_a_decision_is_judged_the_same_however_the_hidden_cards_lay(name):
    game = play_at_random(beiz.new_game(name, seed=4), moves=1)
    seat, action = game.to_act, game.legal_actions()[-1]
    judged = []
    for each in (game, beiz.sample(game.view(seat), seed=1)):
        each.play(action)
        second = next(one for one in decisions(first_deal(each), [seat]) if one["move"])
        judged.append(second | {"hindsight": None})
    assert judged[0] == judged[1]
    assert (judged[0]["move"], judged[0]["played"]) == (1, action)
