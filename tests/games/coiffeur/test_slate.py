import pytest
from fixtures.games.playing import coiffeur_hands, from_standing, play, play_at_random

import beiz
from beiz.games.coiffeur.options import read_rules
from beiz.games.coiffeur.slate import Slate, written_points


def slate(cells, cuts=None, sweeps=(), **rules):
    made = Slate(read_rules(None, rules))
    made.restore({"cells": cells, "cuts": cuts or {}, "sweeps": list(sweeps)})
    return made


def test_a_full_row_gives_its_factor_to_the_highest_and_takes_it_from_the_lowest():
    assert slate({"gustav": [60, 100, 80]}).totals() == [-3, 3, 0]


def test_an_open_row_gives_no_marks():
    assert slate({"gustav": [60, 100, None]}).totals() == [0, 0, 0]


def test_between_104_and_28_a_38_is_worth_as_much_as_100():
    assert slate({"bells": [104, 28, 38]}).totals() == slate({"bells": [104, 28, 100]}).totals()


def test_a_cut_settles_a_tie():
    assert slate({"bells": [71, 71, 40]}, {"bells": [1, 0]}).totals() == [0, 1, -1]
    assert slate({"bells": [90, 40, 40]}, {"bells": [2, 1, 0]}).totals() == [1, -1, 0]


def test_one_cut_orders_three_equal_scores():
    assert slate({"slalom": [70, 70, 70]}, {"slalom": [2, 0, 1]}).totals() == [0, -2, 2]


def test_a_tie_with_no_cut_gives_no_marks_for_that_place():
    result = slate({"bells": [71, 71, 40]}).result()
    assert (result["totals"], result["undecided"]) == ([0, 0, -1], ["bells"])


def test_a_tie_in_the_middle_needs_no_cut():
    result = slate({"acorns": [90, 70, 70, 40]}, preset="four", scoring="marks").result()
    assert (result["totals"], result["undecided"]) == ([1, 0, 0, -1], [])


def test_within_its_row_a_match_is_just_a_number():
    sweep = {"row": "bells", "side": 0, "kind": "match"}
    assert slate({"bells": [157, 157, 3]}, sweeps=[sweep], match_points=157).undecided() == [
        "bells"
    ]


@pytest.mark.parametrize(
    ("preset", "totals"), [("teams", [1, -1]), ("three", [2, -1, -1]), ("four", [3, -1, -1, -1])]
)
def test_a_match_takes_one_mark_from_each_other_side(preset, totals):
    cells = {"bells": [257] + [None] * (len(totals) - 1)}
    assert slate(cells, preset=preset, scoring="marks").totals() == totals


@pytest.mark.parametrize(
    ("rounding", "chalked"),
    [("tens-down", [48, 100, 12]), ("tens-nearest", [52, 104, 13]), ("none", [516, 1028, 125])],
)
def test_points_are_rounded_and_then_multiplied(rounding, chalked):
    cases = [(129, 4), (257, 4), (125, 1)]
    assert [written_points(points, factor, rounding) for points, factor in cases] == chalked


SWEEPS = [
    {"row": "roses", "side": 0, "kind": "match"},
    {"row": "bells", "side": 1, "kind": "no-trick"},
]
HOUSE = {"teams": True, "match_points": 157, "match_bonus": 50, "no_trick_penalty": 33}


def test_bonus_and_penalty_are_neither_rounded_nor_multiplied():
    cells = {"roses": [157, None], "bells": [None, 0]}
    assert slate(cells, sweeps=SWEEPS, rounding="tens-nearest", **HOUSE).totals() == [82, -33]


def test_157_and_0_without_a_sweep_bring_neither_bonus_nor_penalty():
    assert slate({"roses": [157, None], "bells": [None, 0]}, **HOUSE).totals() == [30, 0]


def test_bonus_and_penalty_have_no_effect_with_marks():
    cells = {"roses": [157, None], "bells": [None, 0]}
    assert slate(cells, sweeps=SWEEPS, scoring="marks", **HOUSE).totals() == [2, -2]


def test_equal_totals_share_the_win():
    assert slate({"bells": [81, 89]}, teams=True, rows=[{"id": "bells"}]).result()["winners"] == [
        0,
        1,
    ]


def tied_game():
    hands = coiffeur_hands("AA AK AO RA RK RO SA SK SO BA BK BO")
    start, deal = {"cells": {"obenabe": [None, 257, 9]}}, {"hands": hands, "actions": []}
    game = from_standing("coiffeur", start, deals=[deal], rows=[{"id": "obenabe"}])
    return play_at_random(play(game, "declare obenabe obenabe"))


def test_a_game_cuts_for_itself_and_keeps_the_cut():
    game = tied_game()
    assert sorted(game.record()["cuts"]["obenabe"]) == [0, 1]
    assert game.result()["undecided"] == []
    assert beiz.load(game.record()).result() == game.result()


def test_loading_invents_no_cut():
    loaded = beiz.load(tied_game().record() | {"cuts": {}})
    assert loaded.is_over
    assert loaded.result()["undecided"] == ["obenabe"]
    assert "cuts" not in loaded.record()


@pytest.mark.parametrize("cuts", [{"obenabe": [0, 2]}, {"obenabe": [0, 0, 1]}, {"bells": [0, 1]}])
def test_a_cut_that_cannot_settle_the_tie_is_refused(cuts):
    with pytest.raises(beiz.BadRecord, match="cut"):
        beiz.load(tied_game().record() | {"cuts": cuts})
