"""When each convention applies, and that `club` and `expert` keep it."""

import pytest
from fixtures.games.coiffeur_positions import choice, set_up

from beiz.bots.coiffeur.appraise import appraise
from beiz.bots.coiffeur.conventions import Convention, conventions_in

SEARCHING = pytest.mark.parametrize("level", ["club", "expert"])
OBENABE = "declare obenabe obenabe"


def found(game):
    conventions = conventions_in(game.view(game.to_act))
    return {name: tuple(" ".join(sorted(c)) for c in cards) for name, cards in conventions.items()}


def keeps(level, game, cards):
    """Whether the level plays one of `cards` nearly always: a search has some noise."""
    kept = sum(choice(level, game, seed) in cards.split() for seed in range(20))
    return kept >= {"club": 16, "expert": 18}[level]


def run_from_the_six():
    return set_up(["R6 R7 R8 R9 S10 SK AO AK BA", "", "", ""], "declare undenufe undenufe")


def partner_must_throw():
    hands = ["RA RK RO R7 S6 S7 A6 A7 B6", "R6 R8", "SA S9 S8 A8 A9 AU BA B8 B9", "R9 R10"]
    return set_up(hands, f"{OBENABE}, RA R6")


def partner_threw_shields():
    hands = ["RA S6 S7 S9 A6 A7 A9 B10 BK", "R6 R8", "S8 S10 SU A8 AA A10 B7 B8 B9", "R9 R10"]
    return set_up(hands, f"{OBENABE}, RA R6 S8 R9")


def test_a_run_is_led_from_its_top():
    assert found(run_from_the_six()) == {Convention.TOP_OF_A_RUN: ("R6", "R7 R8 R9")}


def test_the_first_discard_spares_the_suits_with_a_best_card():
    expected = ("A8 A9 AU", "B8 B9 BA S8 S9 SA")
    assert found(partner_must_throw()) == {Convention.WEAK_DISCARD: expected}


def test_the_lead_is_not_given_up_in_the_suit_that_the_partner_threw():
    expected = ("A6 A7 A9 B10 BK", "S6 S7 S9")
    assert found(partner_threw_shields()) == {Convention.PARTNERS_SUIT: expected}


def test_none_applies_to_trumps_or_in_a_misere():
    assert not found(set_up(["BU B9 BA R6 R8 S7 S9 A7 A9", "", "", ""], "declare bells bells"))
    hands = ["RA RK RO S6 S7 A6 A7 B6 B7", "", "", ""]
    assert not found(set_up(hands, "declare misere misere", preset="teams-12"))


@SEARCHING
def test_from_6_7_8_9_in_undenufe_the_6_is_led(level):
    assert keeps(level, run_from_the_six(), "R6")


@SEARCHING
def test_the_partner_throws_from_the_weak_suit(level):
    assert keeps(level, partner_must_throw(), "A8 A9 AU")


@SEARCHING
def test_the_partners_weak_suit_is_not_led(level):
    assert keeps(level, partner_threw_shields(), "A6 A7 A9 B10 BK")


def test_a_convention_gives_way_where_it_would_cost_a_banner():
    hands = ["R6", "RA", "SA S6 S7 AA A6 A7 B10 SK AK", "R7"]
    game = set_up(hands, f"{OBENABE}, R6 RA")
    assert found(game)[Convention.WEAK_DISCARD][0] == "B10"
    assert keeps("expert", game, "S6 S7 A6 A7")


def test_of_equivalent_cards_the_usual_one_is_worth_a_little_more():
    game = set_up(["R6 R7 S10 SK AO AK A10 BA BO", "", "", ""], "declare bells bells")
    worths = {each.action: each.worth for each in appraise(game.view(0), seed=1, effort=0.1)}
    assert 0 < worths["play R6"] - worths["play R7"] < 0.1
