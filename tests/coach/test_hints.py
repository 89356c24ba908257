import json

import pytest
from fixtures.games.coiffeur_positions import set_up
from fixtures.games.playing import play_at_random

import beiz
from beiz.coach.hints import hint


@pytest.mark.parametrize("name", ["coiffeur", "ribs"])
@pytest.mark.parametrize("moves", [0, 1, 9, 22])
def test_a_hint_ranks_every_choice_and_is_the_same_however_the_hidden_cards_lie(name, moves):
    game = play_at_random(beiz.new_game(name, seed=moves), moves=moves)
    other = beiz.sample(game.view(game.to_act), seed=1)
    assert other.record()["deals"][0]["hands"] != game.record()["deals"][0]["hands"]
    given = hint(game.view(game.to_act), 5)
    assert hint(other.view(other.to_act), 5) == given == json.loads(json.dumps(given))
    assert sorted(each["action"] for each in given["choices"]) == sorted(game.legal_actions())
    costs = [each["cost"] for each in given["choices"]]
    assert costs == sorted(costs)
    assert costs[0] == 0


def test_when_declaring_each_open_row_is_shortlisted_with_its_score_and_what_spending_it_costs():
    hand = "BU B9 BA BK BO B10 B8 AA RA"
    game = set_up([hand, "", "", ""], preset="teams", cells={"roses": [80, 80], "acorns": [80, 80]})
    shown = [each for each in hint(game.view(0), 0)["choices"] if each["shortlisted"]]
    rows = {each["action"].split()[1]: each for each in shown if each["action"] != "pass"}
    assert len(shown) == 7
    assert set(rows) == {"shields", "bells", "obenabe", "undenufe", "joker1", "joker2"}
    assert shown[0]["action"] == "declare joker2 bells"
    assert rows["bells"]["points"] > 150 > rows["shields"]["points"]
    assert rows["joker2"]["keep_cost"] > rows["bells"]["keep_cost"] > rows["shields"]["keep_cost"]
    assert [each["points"] for each in shown if each["action"] == "pass"] == [None]
