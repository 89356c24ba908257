import pytest
from fixtures.games.playing import coiffeur_hands, play

from beiz import BeizError, new_game
from beiz.cli.terminal.coiffeur.move_parser import read_action
from beiz.cli.terminal.console import normalize_input


def understood(typed, game):
    return read_action(normalize_input(typed), game.view(game.to_act))


@pytest.mark.parametrize("typed", ["BA", " b a", "play ba", "Ace of Bells", "Schellen Ass", "１２"])
def test_a_card_can_be_typed_in_many_ways(typed):
    game = new_game("coiffeur", first_dealer=2, hands=[coiffeur_hands("BA")])
    assert understood(typed, play(game, "declare roses roses")) == "play BA"


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("p", "pass"),
        ("1", "pass"),
        ("3", "declare roses roses"),
        ("Schilte", "declare shields shields"),
        ("slalom unten", "declare slalom slalom-undenufe"),
        ("8 top", "declare slalom slalom-obenabe"),
        ("joker 2 gustav oben", "declare joker2 gustav-obenabe"),
        ("declare joker1 slalom-undenufe", "declare joker1 slalom-undenufe"),
    ],
)
def test_a_declaration_can_be_typed_in_many_ways(typed, action):
    assert understood(typed, new_game("coiffeur")) == action


@pytest.mark.parametrize("typed", ["slalom", "joker bells", "joker1"])
def test_an_unclear_declaration_is_asked_again(typed):
    with pytest.raises(BeizError, match="Say which"):
        understood(typed, new_game("coiffeur"))


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("misère unten", "declare misere misere-undenufe"),
        ("2 slalom top", "declare misere misere-slalom-obenabe"),
        ("misere oben", "declare misere misere"),
        ("joker misere slalom oben", "declare joker1 misere-slalom-obenabe"),
        ("Queen of Tarts", "declare oma bells"),
        ("2 für 1 Rosen", "declare two roses"),
    ],
)
def test_house_rows_are_typed_by_their_names(typed, action):
    rows = [
        {"id": "misere", "contracts": ["misere", "misere-undenufe", "misere-slalom-obenabe"]},
        {"id": "oma", "name": "Queen of Tarts!", "contracts": ["bells"]},
        {"id": "two", "name": "2 für 1", "contracts": ["roses", "acorns"]},
        {"id": "joker1", "name": "🎄"},
    ]
    assert understood(typed, new_game("coiffeur", rows=rows)) == action
