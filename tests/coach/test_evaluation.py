import json

import pytest

import beiz
from beiz.coach.hints import hint


@pytest.mark.parametrize(("name", "moves"), [("coiffeur", 28), ("ribs", 0), ("ribs", 5)])
def test_every_legal_action_is_ranked_as_in_a_hint(name, moves):
    game = beiz.new_game(name, seed=1)
    for _ in range(moves):
        game.play(game.legal_actions()[0])
    view = json.loads(json.dumps(game.view(game.to_act)))
    choices = beiz.evaluate(view, seed=3)
    assert choices == hint(view, 3)["choices"] == json.loads(json.dumps(choices))
    assert sorted(each["action"] for each in choices) == sorted(view["legal_actions"])
    costs = [each["cost"] for each in choices]
    assert costs == sorted(costs)
    assert costs[0] == 0


@pytest.mark.parametrize("name", ["coiffeur", "ribs"])
def test_a_view_that_is_no_turn_of_a_game_is_refused(name):
    game = beiz.new_game(name, seed=1)
    view = game.view(game.to_act)
    impossible = view | {"hand": view["hand"][:1] * len(view["hand"])}
    for wrong in (game, None, game.view(None), view | {"deal": {}}, impossible):
        with pytest.raises(beiz.BeizError, match="view"):
            beiz.evaluate(wrong)
    with pytest.raises(beiz.BadOption, match="seed"):
        beiz.evaluate(view, seed=1.5)
