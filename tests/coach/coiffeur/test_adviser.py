import pytest
from fixtures.games.playing import play_at_random

import beiz
from beiz.coach.coiffeur.adviser import view_for


@pytest.mark.parametrize("preset", ["three-short", "teams-short"])
def test_the_advisers_view_is_that_of_the_real_game_at_every_call(preset):
    game = beiz.new_game("coiffeur", preset=preset, seed=1)
    while not game.is_over:
        view = game.view(game.to_act)
        deal, rules = view["deal"], view["rules"]
        asked = (game.standing.to_json(), deal["dealer"], len(deal["passed"]), view["hand"])
        assert view_for(game.players, rules, *asked) == view | {"previous": None}
        if "pass" in view["legal_actions"]:
            game.play("pass")
        else:
            play_at_random(game, deals=game.deals_finished + 1)
