import random

import pytest
from fixtures.episodes import TABLES

import beiz
from beiz.lab import solve

SWEEPS = {"no-trick": -1, None: 0, "match": 1}


def late_position(options, seed, cards_left):
    game, rng = beiz.new_game("coiffeur", seed=seed, **options), random.Random(seed)
    while sum(len(game.view(seat)["hand"]) for seat in range(game.players)) > cards_left:
        game.play(rng.choice(game.legal_actions()))
    return game


def brute_force(game, action):
    """What the declarer's side writes after `action`, and its sweep, by trying every card."""
    game = game.copy()
    game.play(action)
    view = game.view(None)
    if view["previous"]:
        return view["previous"]["written"], view["previous"]["sweep"]
    best = max if declares(game) else min
    return best((brute_force(game, card) for card in game.legal_actions()), key=worth)


def declares(game):
    return (game.to_act - game.view(None)["deal"]["declarer"]) % game.sides == 0


def worth(result):
    return result[0], SWEEPS[result[1]]


@pytest.mark.parametrize("table", ["three", "teams-12", "four-house", "bonuses"])
def test_each_card_gets_the_result_of_best_play_and_the_best_is_first(table):
    for seed in range(9):
        game = late_position(TABLES[table][1], seed, cards_left=seed + 1)
        before, solved = game.record(), solve(game)
        results = {each["action"]: (each["written"], each["sweep"]) for each in solved}
        assert results == {action: brute_force(game, action) for action in game.legal_actions()}
        assert [*results.values()] == sorted(results.values(), key=worth, reverse=declares(game))
        assert game.record() == before


def test_a_hand_of_all_the_trumps_makes_a_match():
    hands = [
        [suit + rank for rank in ["6", "7", "8", "9", "10", "U", "O", "K", "A"]] for suit in "BARS"
    ]
    game = beiz.new_game("coiffeur", preset="teams", hands=[hands], first_dealer=3)
    game.play("declare bells bells")
    assert {(each["written"], each["sweep"]) for each in solve(game)} == {
        (game.rules.match_points, "match")
    }


def test_what_cannot_be_solved_is_refused_with_the_cause():
    over = beiz.new_game("coiffeur", rows=[{"id": "bells"}])
    while not over.is_over:
        over.play(over.legal_actions()[-1])
    undeclared = beiz.new_game("coiffeur")
    causes = {"sample": undeclared.view(0), "contract": undeclared, "No deal": over}
    for cause, given in (causes | {"choices are coiffeur": beiz.new_game("ribs")}).items():
        with pytest.raises(beiz.BadOption, match=cause):
            solve(given)
