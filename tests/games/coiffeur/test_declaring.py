import pytest
from fixtures.games.playing import from_standing, play

import beiz
from beiz.games.coiffeur.declaring import choosers


def test_after_all_have_passed_forehand_is_in_the_barrel():
    game = play(beiz.new_game("coiffeur", first_dealer=2), "pass", "pass", "pass")
    assert game.to_act == 0
    assert "pass" not in game.legal_actions()
    with pytest.raises(beiz.IllegalAction, match="barrel"):
        game.play("pass")


def test_the_only_seat_that_can_declare_must():
    assert choosers(2, [True, False, False]) == [0]
    assert choosers(2, [False, False, True]) == [2]


def test_with_forehand_among_them_each_may_pass_once():
    assert choosers(2, [True, False, True]) == [0, 2, 0]
    assert choosers(0, [False, True, False, True]) == [1, 3, 1]


def test_without_forehand_the_last_must_declare():
    assert choosers(3, [False, True, True, True]) == [1, 2, 3]
    assert choosers(3, [False, True, False, True]) == [1, 3]


def test_a_side_with_no_open_row_is_skipped():
    start = {"cells": {"bells": [80, None, None]}}
    game = from_standing("coiffeur", start, first_dealer=1, rows=[{"id": "bells"}])
    assert (game.view(None)["deal"]["dealer"], game.to_act) == (2, 1)
    game.play("pass")
    with pytest.raises(beiz.IllegalAction, match="Nobody after you"):
        game.play("pass")


def test_the_declarer_leads():
    game = play(beiz.new_game("coiffeur", first_dealer=2), "pass", "declare roses roses")
    assert game.view(None)["deal"]["trick"] == {"leader": 1, "cards": []}


def test_a_joker_allows_the_contract_of_a_filled_row():
    game = from_standing("coiffeur", {"cells": {"bells": [80, 70]}}, preset="teams")
    assert "declare bells bells" not in game.legal_actions()
    assert {"declare joker1 bells", "declare joker2 bells"} <= set(game.legal_actions())


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        (["declare bells bells"], "row-filled"),
        (["declare slalom slalom-obenabe"], "no-such-row"),
        (["declare joker1 slalom-obenabe"], "not-in-row"),
        (["declare roses bells"], "not-in-row"),
        (["declare joker1 slalom"], "malformed-action"),
        (["play BA"], "declare-first"),
        (["declare roses roses", "pass"], "already-declared"),
        (["declare roses roses", "declare acorns acorns"], "already-declared"),
    ],
)
def test_a_refused_declaration_names_the_rule(actions, code):
    game = from_standing("coiffeur", {"cells": {"bells": [80, 70]}}, preset="teams")
    play(game, *actions[:-1])
    with pytest.raises(beiz.BeizError) as refused:
        game.play(actions[-1])
    assert refused.value.code == code
