from fixtures.games.ribs_positions import position

from beiz.coach.ribs.hindsight import look_back

HANDS = {0: "K Q 7 7 7 7 8 8", 1: "K Q 9 9 9 9 8 8", 2: "A A A A K K Q Q", 3: "J J J J 10 10 10 10"}


def test_hindsight_finds_the_crack_that_was_missed():
    game = position(HANDS, "bid 2, pass, pass, pass, ribs K Q")
    seen = look_back(game, ["play 9 9", "play A A", "play J J"], 0)
    assert (seen.best, seen.best_points, seen.played_points) == ("play K Q", 4 + 4 + 0 + 4, 0)


def test_a_call_has_no_hindsight():
    assert look_back(position(HANDS, "bid 2"), ["pass"], 0) is None
