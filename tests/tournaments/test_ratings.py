import json
import math

import pytest

from beiz.bots import level_module, levels
from beiz.games import GAMES
from beiz.tournaments.ratings import (
    BOT_RATINGS,
    DRIFT,
    NEWCOMER,
    ODDS_SCALE,
    Rating,
    bot_rating,
    is_provisional,
    rate,
)


def test_a_win_between_newcomers_moves_each_by_the_published_formula():
    variance = NEWCOMER.sigma**2 + DRIFT**2
    step = variance / math.sqrt(2 * variance + ODDS_SCALE**2) / 2
    loser, winner = rate([NEWCOMER] * 2, [3, 9], [1])
    assert (loser.mu, winner.mu) == pytest.approx((1500 - step, 1500 + step))
    assert winner.sigma == loser.sigma < NEWCOMER.sigma


def test_partners_sit_opposite_and_the_less_known_one_moves_more():
    known, new = Rating(1500, 60), NEWCOMER
    after = [rating.mu for rating in rate([known, known, new, known], [200, 100], [0])]
    assert after[1] == after[3] < 1500 < after[0] < after[2]


def test_a_tie_draws_the_sides_together():
    weak, strong = rate([Rating(1400, 100), Rating(1700, 100)], [5, 5], [0, 1])
    assert weak.mu - 1400 == pytest.approx(1700 - strong.mu)
    assert weak.mu > 1405


def test_places_behind_the_winner_count_and_level_totals_tie():
    after = [rating.mu for rating in rate([NEWCOMER] * 4, [1, 5, 0, 1], [1])]
    assert after[1] > after[0] == pytest.approx(after[3])
    assert after[3] > after[2]


def test_the_winner_beats_a_side_whose_rounded_total_is_equal():
    first, second = rate([NEWCOMER] * 2, [7, 7], [1])
    assert first.mu < 1500 < second.mu


@pytest.mark.parametrize(("level", "is_settled"), [("club", True), ("random", False)])
def test_games_settle_a_rating_only_if_they_tell_something(level, is_settled):
    rating, bot = NEWCOMER, bot_rating("coiffeur", level)
    for number in range(30):
        assert number >= 20 or is_provisional(number, rating.sigma)
        winner = number % 2 if is_settled else 0
        rating = rate([rating, bot], [1 - winner, winner], [winner])[0]
    assert is_provisional(30, rating.sigma) != is_settled


@pytest.mark.parametrize("game", GAMES)
def test_each_bot_was_measured_as_it_plays_today(game):
    measured = json.loads(BOT_RATINGS.read_bytes())[game]
    assert {level: each["version"] for level, each in measured.items()} == {
        level: level_module(game, level).VERSION for level in levels(game)
    }, f"run: python benchmarks/strength/bot_ratings.py {game}"
