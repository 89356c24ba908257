import pytest

import beiz
from beiz.games.coiffeur.game import GAME

EIGHT = "acorns1 roses2 shields3 bells4 obenabe5 undenufe6 joker17 joker28"
SHORT = "trump1 no-trump2 joker13"


@pytest.mark.parametrize(
    ("preset", "players", "scoring", "deals", "rows"),
    [
        (
            "three",
            3,
            "marks",
            30,
            "acorns1 roses1 shields1 bells1 obenabe2 undenufe2 slalom2 gustav3 joker13 joker23",
        ),
        ("teams", 4, "tens-down", 16, EIGHT),
        ("four", 4, "tens-down", 32, EIGHT),
        ("teams-10", 4, "tens-down", 20, f"{EIGHT} slalom9 gustav10"),
        ("teams-12", 4, "tens-down", 24, f"{EIGHT} slalom9 gustav10 tuo11 misere12"),
        (
            "three-10",
            3,
            "none",
            30,
            "roses1 acorns2 shields3 bells4 obenabe5 undenufe6 slalom7 gustav8 joker19 joker210",
        ),
        ("three-short", 3, "marks", 9, SHORT),
        ("teams-short", 4, "tens-down", 6, SHORT),
    ],
)
def test_presets(preset, players, scoring, deals, rows):
    game = beiz.new_game("coiffeur", preset=preset)
    rules = game.record()["rules"]
    assert game.players == players
    assert scoring == (rules["rounding"] if rules["scoring"] == "points" else "marks")
    assert " ".join(f"{row['id']}{row['factor']}" for row in rules["rows"]) == rows
    assert len(rules["rows"]) * game.sides == deals


@pytest.mark.parametrize(
    ("given", "preset"),
    [
        ({}, "three"),
        ({"teams": False}, "three"),
        ({"teams": True}, "teams"),
        ({"players": 4}, "teams"),
        ({"players": 4, "teams": False}, "four"),
    ],
)
def test_the_default_preset_follows_who_plays(given, preset):
    assert beiz.new_game("coiffeur", **given).record()["rules"]["preset"] == preset


def test_a_joker_allows_the_contracts_of_the_other_rows():
    rows = [{"id": "joker1"}, {"id": "slalom"}, {"id": "Rüebli", "contracts": ["roses"]}]
    joker = beiz.new_game("coiffeur", rows=rows).record()["rules"]["rows"][0]
    assert joker["contracts"] == ["roses", "slalom-obenabe", "slalom-undenufe"]


def test_house_rules_are_in_the_record_only_where_they_are_set():
    house = {"match_bonus": 50, "no_trick_penalty": 20, "match_points": 300}
    house["rows"] = [{"id": "bells", "factor": 2, "contracts": ["bells"], "name": "Oma's <b>"}]
    record = beiz.new_game("coiffeur", **house).record()
    assert beiz.load(record).record()["rules"].items() >= house.items()
    unset = beiz.new_game("coiffeur", seed=1, match_bonus=0, no_trick_penalty=0)
    assert unset.record() == beiz.new_game("coiffeur", seed=1).record()


def test_a_rows_name_is_one_line_that_cannot_steer_a_terminal():
    rows = [{"id": "bells", "name": " Oma's\r\n\x1b[2J\u202eLieb\u200cling\ud800 "}]
    assert beiz.new_game("coiffeur", rows=rows).rules.rows[0].name == "Oma's [2JLieb\u200cling"


def test_a_row_that_is_only_scored_is_for_real_cards_alone():
    rows = [{"id": "bells"}, {"id": "slalom", "contracts": [], "name": "Tanne"}, {"id": "joker1"}]
    rules = GAME.read_rules_for_scoring(3, {"rows": rows})
    assert [row.contracts for row in rules.rows] == [("bells",), (), ("bells",)]
    assert GAME.read_rules_for_scoring(3, rules.to_json()) == rules
    with pytest.raises(beiz.BadRecord, match="'Tanne' is only scored"):
        beiz.load(beiz.new_game("coiffeur").record() | {"rules": rules.to_json()})


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"six_elven": True}, "Did you mean 'six_eleven'"),
        ({"preset": "tems"}, "Did you mean 'teams'"),
        ({"rounding": "tens"}, "Did you mean 'tens-down'"),
        ({"lemons": "ten"}, "no option 'lemons'"),
        ({"preset": "three", "players": 4}, "is for 3 players"),
        ({"players": 3, "teams": True}, "four players"),
        ({"preset": "three", "teams": True}, "four players"),
        ({"players": 5}, "from 3 to 4"),
        ({"match_points": 156}, "from 157 to 500"),
        ({"match_points": 501}, "from 157 to 500"),
        ({"match_bonus": -1}, "from 0 to 10000"),
        ({"no_trick_penalty": True}, "whole number"),
        ({"rows": [{"id": "bells", "name": " \u200b"}]}, "bells.name must be a text of 1 to 60"),
        ({"rows": [{"id": "bells", "name": "x" * 61}]}, "1 to 60"),
        ({"rows": [{"id": "bells", "name": 7}]}, "must be a text"),
        ({"rows": [{"id": "joker1"}, {"id": "Tanne", "contracts": []}]}, "'Tanne' is only scored"),
        ({"must_trump": 1}, "true or false"),
        ({"players": 4, "gustav_switch": 9}, "from 1 to 8"),
        ({"rows": []}, "1 to 30"),
        ({"rows": [{"id": "joker1"}]}, "not a joker"),
        ({"rows": [{"id": "bells"}, {"id": "bells"}]}, "twice"),
        ({"rows": [{"id": "slalon"}]}, "did you mean 'slalom'"),
        ({"rows": [{"id": "my row", "contracts": ["bells"]}]}, "one word"),
        ({"rows": [{"id": "x", "contracts": ["bels"]}]}, "Did you mean 'bells'"),
        ({"rows": [{"id": "bells", "factor": 0}]}, "from 1 to 100"),
        ({"rows": [{"id": "bells", "faktor": 2}]}, "Did you mean 'factor'"),
    ],
)
def test_bad_options_are_refused_by_name(given, cause):
    with pytest.raises(beiz.BadOption, match=cause):
        beiz.new_game("coiffeur", **given)
