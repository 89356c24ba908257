"""The published advice, and the blunders that players hate, each in one position."""

import pytest
from fixtures.games.coiffeur_positions import choice, set_up

EVERY_LEVEL = pytest.mark.parametrize("level", ["book", "club", "expert"])
SEARCHING = pytest.mark.parametrize("level", ["club", "expert"])
THREE_ROWS = [
    "acorns",
    "roses",
    "shields",
    "bells",
    "obenabe",
    "undenufe",
    "slalom",
    "gustav",
    "joker1",
    "joker2",
]


def choices(level, game):
    return {choice(level, game, seed) for seed in range(3)}


@EVERY_LEVEL
def test_the_declarer_draws_trumps(level):
    game = set_up(["BU B9 BA B7 B6 RA R7 SK S8", "", "", ""], "declare bells bells")
    assert choices(level, game) <= {"BU", "B9", "BA"}


@EVERY_LEVEL
def test_a_partners_sure_trick_is_fed_and_not_trumped(level):
    hands = ["R6", "RA", "R7", "B10 BK B8 B6 S10 S7 A7 A8 A6"]
    game = set_up(hands, "declare bells bells, R6 RA R7")
    assert choices(level, game) == {"S10"}


@EVERY_LEVEL
def test_no_points_are_fed_to_an_opponents_trick(level):
    game = set_up(
        ["RA", "R7", "R8", "R10 R6 RO S7 S8 A7 A8 B7 B8"], "declare obenabe obenabe, RA R7 R8"
    )
    assert choices(level, game) == {"R6"}


@EVERY_LEVEL
def test_no_points_are_thrown_on_an_opponents_trump(level):
    game = set_up(["BU", "S10 S6 S7 A10 AA A7 R10 R7 R8", "", ""], "declare bells bells, BU")
    assert choices(level, game) <= {"S6", "S7", "A7", "R7", "R8"}


@EVERY_LEVEL
def test_holding_the_king_trump_the_ace(level):
    hands = ["S6 BU B9 BA B10 B7 B6 RK R6 A6 A7 A8", "SA RA", "S7 R10"]
    game = set_up(hands, "declare bells bells, S6 SA S7 RA R10")
    assert choices(level, game) <= {"B10", "B7", "B6", "BA"}


@EVERY_LEVEL
def test_the_declarer_ducks_in_misere(level):
    hands = ["S7 R6 RA A6 A7 B6 B7 B8 A8", "SA R9", "S8 R10", "S9 RK"]
    game = set_up(hands, "declare misere misere, S7 SA S8 S9 R9 R10 RK", preset="teams-12")
    assert choices(level, game) == {"R6"}


@EVERY_LEVEL
def test_a_defender_leaves_the_misere_declarer_with_the_trick(level):
    hands = ["RO", "R10", "RA R7 S6 S7 S8 A6 A7 A8 B6 B7 B8 B9"]
    rows = [{"id": "misere"}]
    game = set_up(hands, "declare misere misere, RO R10", rows=rows)
    assert choices(level, game) == {"R7"}


def slalom_squeeze(long, short):
    """A K 9 6 against 4-1, with the 6 of shields to wait, once the ace, 6 and king are cashed."""
    hands = ["RA RK R9 R6 S6 S10 SU A9 A10 AU B10 BU", long, short]
    game = set_up(hands, "declare slalom slalom-obenabe")
    for ours, theirs in zip(["RA", "R6", "RK"], long.split(), strict=False):
        game.play(f"play {ours}")
        game.play(f"play {theirs}")
        game.play(game.legal_actions()[0])
    return game


def test_in_the_slalom_squeeze_the_nine_is_led_at_once_if_the_last_card_out_is_above_it():
    assert choices("expert", slalom_squeeze("R7 R8 R10 RO", "RU")) == {"R9"}


def test_in_the_slalom_squeeze_the_other_six_comes_first_if_it_is_below():
    game = slalom_squeeze("R10 RU RO R8", "R7")
    assert choices("expert", game) == {"S6"}
    for action in ["play S6", None, None]:
        game.play(action or f"play {choice('book', game)}")
    assert choices("expert", game) == {"R9"}


@EVERY_LEVEL
def test_a_poor_hand_is_spent_where_38_is_as_good_as_100(level):
    cells = {row: [70, 70 + place + 1, 60] for place, row in enumerate(THREE_ROWS)}
    cells |= {"bells": [None, 104, 28], "roses": [None, 70, 62], "joker1": [None, 100, 90]}
    game = set_up(["B9 BK B10 B7 RO RK R9 R7 S8 SO A10 A8", "", ""], cells=cells)
    assert choices(level, game) == {"declare bells bells"}


@EVERY_LEVEL
def test_a_great_hand_goes_into_the_dearest_joker(level):
    game = set_up(["AU A9 AA AO A10 A7 RA RK S9", "", "", ""])
    assert choices(level, game) == {"declare joker2 acorns"}


@EVERY_LEVEL
def test_a_hand_of_nothing_is_passed_to_the_partner(level):
    hands = ["", "A8 A10 R8 RO S10 S8 BO B8 R10", "", ""]
    passes = sum(choice(level, set_up(hands, "pass"), seed) == "pass" for seed in range(10))
    assert passes >= (6 if level == "club" else 10)  # its few worlds leave `club` unsure


@SEARCHING
def test_in_the_barrel_a_hand_of_nothing_costs_a_cheap_row(level):
    game = set_up(["A8 A10 R8 RO S10 S8 BO B8 R10", "", "", ""], "pass, pass, pass, pass")
    assert choices(level, game) <= {"declare acorns acorns", "declare roses roses"}
