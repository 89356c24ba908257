import pytest

from beiz.games.ribs import cards
from beiz.games.ribs.trick import Laid, judge


def judged(ribs, *pairs, bid=2, lemons="off"):
    """Seat 0 bids; a pair that starts with "fold" lies face down."""
    answers = [
        Laid(seat, tuple(pair.split()[-2:]), pair.startswith("fold"))
        for seat, pair in enumerate(pairs, 1)
    ]
    verdict = judge(bid, Laid(0, tuple(ribs.split())), answers, lemons)
    return verdict, {seat: cards.points(taken) for seat, taken in verdict.taken.items()}


def fate(pair, ribs, **options):
    return judged(ribs, pair, **options)[0].fates[1]


def test_a_higher_card_with_no_match_is_safe_and_scores():
    assert fate("K 7", ribs="Q 9") == "safe"
    assert judged("Q 9", "K 7")[1] == {1: 3}


@pytest.mark.parametrize("pair", ["K 9", "J 10", "Q J", "A Q"])
def test_a_matching_or_lower_pair_is_beaten(pair):
    assert fate(pair, ribs="Q 9") == "beaten"


def test_against_two_kings_a_king_is_beaten_even_beside_an_ace():
    assert fate("A K", ribs="K K") == "beaten"
    assert fate("A 7", ribs="K K") == "safe"


def test_a_made_bid_takes_the_beaten_cards_and_the_ribs():
    verdict, won = judged("Q 9", "K 9", "J 10", "K 7", bid=6)
    assert (verdict.outcome, won) == ("made", {0: 9, 3: 3})


def test_the_ribs_do_not_count_toward_the_bid_and_are_lost_when_it_fails():
    verdict, won = judged("Q 9", "K 9", "J 10", "K 7", bid=7)
    assert (verdict.outcome, won) == ("failed", {1: 3, 2: 3, 3: 3})


@pytest.mark.parametrize("ribs", ["K 8", "Q Q"])
def test_the_same_two_ranks_crack_the_ribs(ribs):
    assert fate(ribs, ribs=ribs) == "cracks"


def test_the_first_cracker_takes_every_face_up_card_and_the_ribs():
    verdict, won = judged("K 8", "A 7", "K 8", "fold J J", "K 8")
    assert (verdict.outcome, won) == ("cracked", {2: 10})


def test_folded_cards_crack_nothing_and_count_for_nobody():
    verdict, won = judged("K 8", "fold K 8", "A 7")
    assert (verdict.outcome, verdict.beaten, won) == ("failed", 0, {2: 1})


def test_a_lemon_is_above_the_ace():
    assert fate("8 7", ribs="A K", lemons="ten") == "safe"
    assert fate("A K", ribs="8 7", lemons="three") == "beaten"


def test_a_lemon_counts_one_toward_a_bid():
    assert judged("A 7", "8 7", lemons="ten")[0].beaten == 2


@pytest.mark.parametrize(
    ("lemons", "scores"), [("ten", [-9, -12, 10, 10]), ("three", [-9, -12, 15, 18])]
)
def test_of_eight_lemons_five_make_lemonade(lemons, scores):
    assert [cards.score(["7"] * count, 8, lemons) for count in (3, 4, 5, 6)] == scores
