import pytest
from fixtures.games.playing import coiffeur_hands, play, play_at_random

import beiz

TOP = "AA AK AO RA RK RO SA SK SO BA BK BO"
ROWS = [{"id": row} for row in ("obenabe", "undenufe", "misere", "acorns")]
ROWS += [{"id": "misere-undenufe", "contracts": ["misere-undenufe"], "name": "Bettler"}]


def deal_of(hands, contract, first=(), **rules):
    game = beiz.new_game("coiffeur", first_dealer=2, hands=[hands], rows=ROWS, **rules)
    return play_at_random(play(game, f"declare {contract} {contract}", *first), deals=1)


@pytest.mark.parametrize("match_points", [257, 207, 157, 158, 500])
def test_every_trick_is_a_match(match_points):
    result = deal_of(coiffeur_hands(TOP), "obenabe", match_points=match_points).result()
    assert result["cells"]["obenabe"] == [match_points, None, None]
    assert result["sweeps"] == [{"row": "obenabe", "side": 0, "kind": "match"}]
    assert result["totals"] == [2, -1, -1]


def test_no_trick_writes_nothing_and_gives_the_marks_away():
    result = deal_of(coiffeur_hands(TOP), "undenufe").result()
    assert result["cells"]["undenufe"] == [0, None, None]
    assert result["totals"] == [-2, 1, 1]


EMPTY_TRICK = coiffeur_hands("A6 AA AK RA RK RO SA SK SO BA BK BO", "A7 AO AU", "A9 A10 A8")


def test_157_points_with_an_empty_trick_lost_is_no_match():
    game = deal_of(EMPTY_TRICK, "obenabe", ["play A6", "play A7", "play A9"])
    assert game.result()["cells"]["obenabe"][0] == 157
    assert game.result()["sweeps"] == []


def test_a_trick_worth_nothing_writes_0_but_is_not_no_trick():
    game = deal_of(EMPTY_TRICK, "undenufe", ["play A6", "play A7", "play A9"])
    assert game.result()["cells"]["undenufe"][0] == 0
    assert game.result()["sweeps"] == []


def test_in_misere_every_trick_is_no_trick():
    result = deal_of(coiffeur_hands(TOP), "misere").result()
    assert (result["cells"]["misere"][0], result["sweeps"][0]["kind"]) == (0, "no-trick")


def test_in_misere_no_trick_is_the_match():
    result = deal_of(coiffeur_hands("A6 A7 A8 R6 R7 R8 S6 S7 S8 B6 B7 B8"), "misere").result()
    assert (result["cells"]["misere"][0], result["sweeps"][0]["kind"]) == (257, "match")


def test_in_misere_from_the_bottom_the_top_cards_make_the_match():
    game = deal_of(coiffeur_hands(TOP), "misere-undenufe")
    assert game.result()["sweeps"] == [{"row": "misere-undenufe", "side": 0, "kind": "match"}]
    assert game.view(None)["previous"]["row_name"] == "Bettler"


def test_a_row_has_a_misere_variant_only_if_it_lists_it():
    game = beiz.new_game("coiffeur", rows=ROWS)
    with pytest.raises(beiz.IllegalAction, match="row misere does not allow misere-undenufe"):
        game.play("declare misere misere-undenufe")
    with pytest.raises(beiz.IllegalAction, match="row Bettler does not allow misere"):
        game.play("declare misere-undenufe misere")


def test_misere_writes_the_other_players_points():
    game = beiz.new_game("coiffeur", preset="teams-12", first_dealer=3, seed=5)
    deal = play_at_random(play(game, "declare misere misere"), deals=1).view(None)["previous"]
    assert 0 < deal["written"] == deal["points"][1] + deal["points"][3] < 157


def test_a_trick_says_who_took_it_and_why():
    game = beiz.new_game("coiffeur", first_dealer=2, hands=[coiffeur_hands("RK", "B6", "RA")])
    play(game, "declare bells bells", "play RK", "play B6", "play RA")
    assert game.view(None)["deal"]["tricks"] == [
        {"leader": 0, "cards": ["RK", "B6", "RA"], "winner": 1, "points": 15, "why": "trump"}
    ]
    assert game.to_act == 1
