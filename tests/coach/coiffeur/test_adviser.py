import pytest
from fixtures.games.playing import play_at_random

import beiz
from beiz.coach.coiffeur.adviser import view_for
from beiz.coach.hints import hint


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


def test_the_adviser_counts_a_row_that_is_only_scored_but_never_offers_it():
    rules = {"rows": [{"id": "Tanne", "factor": 9, "contracts": []}, {"id": "bells"}]}
    hand = ["AA", "AK", "AO", "RA", "RK", "RO", "SA", "SK", "SO"]
    advice = hint(view_for(4, rules, {}, 3, 0, hand), 0)
    assert {each["action"] for each in advice["choices"]} == {"pass", "declare bells bells"}
    with pytest.raises(beiz.BadOption, match="only scored"):
        view_for(4, rules, {"cells": {"bells": [80, None]}}, 3, 0, hand)
