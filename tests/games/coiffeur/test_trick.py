import pytest

from beiz.games.coiffeur.contracts import MODES
from beiz.games.coiffeur.trick import best_card, legal_cards, violation


def legal(hand, trick, mode="bells", **options):
    return " ".join(legal_cards(hand.split(), trick.split(), MODES[mode], **options))


def test_with_the_suit_led_one_may_follow_or_trump():
    assert legal("R6 B7 SA", trick="RK") == "R6 B7"


def test_without_the_suit_led_one_may_play_anything():
    assert legal("B7 SA", trick="RK") == "B7 SA"


def test_must_trump_forbids_the_discard():
    assert legal("B7 SA", trick="RK", must_trump=True) == "B7"


def test_must_trump_never_forces_a_lone_puur():
    assert legal("BU SA", trick="RK", must_trump=True) == "BU SA"


def test_must_trump_lets_the_puur_be_chosen():
    assert legal("B7 BU SA", trick="RK", must_trump=True) == "B7 BU"


def test_must_trump_leaves_following_suit_free():
    assert legal("R6 B7 SA", trick="RK", must_trump=True) == "R6 B7"


def test_one_may_follow_or_overtrump_but_not_undertrump():
    assert legal("R6 B7 BA SA", trick="RK B10") == "R6 BA"


def test_a_void_is_no_licence_to_undertrump():
    assert legal("B7 SA", trick="RK B10") == "SA"


@pytest.mark.parametrize("must_trump", [False, True])
def test_nobody_has_to_overtrump(must_trump):
    assert legal("BA SA", trick="RK B10", must_trump=must_trump) == "BA SA"


def test_a_hand_of_trumps_may_undertrump():
    assert legal("B7 B8 BA", trick="RK B10") == "B7 B8 BA"


@pytest.mark.parametrize("trick", ["RK B6 B9", "RK B9 B6"])
def test_undertrumping_is_judged_against_the_highest_trump(trick):
    assert legal("BA R7", trick=trick) == "R7"


def test_a_lone_puur_need_not_follow_trump():
    assert legal("BU SA", trick="B6") == "BU SA"


def test_a_puur_with_another_trump_must_follow():
    assert legal("BU B7 SA", trick="B6") == "BU B7"


def test_a_lower_trump_must_follow_a_trump_lead():
    assert legal("B7 SA", trick="BA") == "B7"


@pytest.mark.parametrize("mode", ["obenabe", "undenufe"])
def test_with_no_trump_one_follows_suit_or_else_plays_anything(mode):
    assert legal("BU SA", trick="B6", mode=mode) == "BU"
    assert legal("BU SA", trick="R6", mode=mode) == "BU SA"


@pytest.mark.parametrize(
    ("mode", "order"),
    [
        ("bells", "BU B9 BA BK BO B10 B8 B7 B6"),
        ("bells", "B6 RA RK RO RU R10 R9 R8 R7 R6"),
        ("obenabe", "BA BK BO BU B10 B9 B8 B7 B6"),
        ("undenufe", "B6 B7 B8 B9 B10 BU BO BK BA"),
    ],
)
def test_each_card_beats_those_after_it(mode, order):
    cards = order.split()
    for place, higher in enumerate(cards):
        for lower in cards[place + 1 :]:
            assert best_card([higher, lower], MODES[mode]) == higher
            assert best_card([lower, higher], MODES[mode]) == higher


def test_a_discard_never_wins():
    assert best_card(["R6", "SA", "AA"], MODES["bells"]) == "R6"
    assert best_card(["RA", "S6", "A6"], MODES["undenufe"]) == "RA"


@pytest.mark.parametrize(
    ("card", "hand", "trick", "mode", "code"),
    [
        ("AA", "R6 SA", "RK", "bells", "not-in-hand"),
        ("SA", "R6 SA", "RK", "bells", "follow-or-trump"),
        ("SA", "R6 SA", "RK", "obenabe", "follow-suit"),
        ("SA", "B7 SA", "BA", "bells", "follow-trump"),
        ("B7", "B7 SA", "RK B10", "bells", "undertrump"),
        ("SA", "B7 SA", "RK", "bells", "must-trump"),
    ],
)
def test_a_refusal_names_the_rule(card, hand, trick, mode, code):
    assert violation(card, hand.split(), trick.split(), MODES[mode]).code == code
