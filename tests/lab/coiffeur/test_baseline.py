import pytest
from fixtures.games.coiffeur_positions import random_deal, set_up

from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.lab.coiffeur.ablations import player
from beiz.lab.coiffeur.baseline import baseline, book_declaring

GREAT_BELLS = ["BU B9 BA BK B10 B7 RA S8 A8", "", "", ""]
NOTHING = ["", "A8 A10 R8 RO S10 S8 BO B8 R10", "", ""]
SLATE_BLIND = pytest.mark.parametrize("choose", [baseline(1).choose, player(1, slate=False)])


@SLATE_BLIND
def test_a_contract_goes_into_its_own_row_and_else_the_dearest_joker(choose):
    assert choose(set_up(GREAT_BELLS).view(0)) == "declare bells bells"
    assert (
        choose(set_up(GREAT_BELLS, cells={"bells": [90, None]}).view(0)) == "declare joker2 bells"
    )


@SLATE_BLIND
def test_it_never_passes(choose):
    assert choose(set_up(NOTHING, "pass").view(1)).startswith("declare")


def test_the_other_baseline_declares_as_the_book_does():
    assert book_declaring(1).choose(set_up(NOTHING, "pass").view(1)) == "pass"


def test_it_takes_points_and_in_misere_avoids_them():
    hands = ["RO", "R10", "RA R7 S6 S7 S8 A6 A7 A8 B6 B7 B8 B9"]
    rows = [{"id": "misere"}, {"id": "obenabe"}]
    for name, card in [("obenabe", "RA"), ("misere", "R7")]:
        game = set_up(hands, f"declare {name} {name}, RO R10", rows=rows)
        assert baseline(1).choose(game.view(2)) == f"play {card}"


def test_the_baseline_is_frozen():
    # The slate is part of the view, and so of the seed.
    pinned = [name for name in CONTRACTS if not name.startswith("misere-")]
    game, played = random_deal(3, contracts=pinned), []
    while not game.deals_finished:
        played.append(baseline(1).choose(game.view(game.to_act)).split()[1])
        game.play(f"play {played[-1]}")
    assert " ".join(played) == (
        "R7 R9 R10 RO R6 RK S10 BU S8 S9 SO S7 R8 BA A9 A6 B7 AU"
        " SU SA BO A8 AK B8 RU B9 AA S6 SK BK A10 A7 B6 B10 RA AO"
    )
