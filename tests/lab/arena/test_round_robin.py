from collections import Counter
from math import log10
from random import Random

import pytest
from fixtures.arena import SHORT, TEST_BOTS, figures, read_lines

from beiz.lab import arena
from beiz.lab.arena import plot
from beiz.lab.arena.move_times import MoveTimes
from beiz.lab.arena.round_robin import RoundRobinTally, lineups


def simulated(elo, sides, rounds, winner):
    tables = lineups(len(elo), sides)
    tally, thinking = RoundRobinTally(len(elo), tables), [MoveTimes().to_json()] * sides
    for lineup in [lineup for lineup in tables for _ in range(sides)] * rounds:
        won = winner(range(sides), [10 ** (elo[bot] / 400) for bot in lineup])
        wins = [float(place == won) for place in range(sides)]
        tally.add({"wins": wins, "deals": 1, "thinking": thinking})
    return [bot["rating"] for bot in tally.figures()]


@pytest.mark.parametrize("sides", [2, 3])
def test_the_intervals_hold_the_true_ratings(sides):
    rng, elo = Random(sides), [150, 0, -150]
    runs = [simulated(elo, sides, 12, lambda *draw: rng.choices(*draw)[0]) for _ in range(100)]
    held = [
        rating["interval"][0] < truth < rating["interval"][1]
        for ratings in runs
        for rating, truth in zip(ratings, elo, strict=True)
    ]
    assert 0.92 < sum(held) / len(held) < 0.99


def test_a_clean_sweep_has_a_finite_rating_that_is_surely_higher():
    winner, loser = simulated([0, 0], 2, 50, lambda places, strengths: 0)
    assert winner["mean"] - loser["mean"] == pytest.approx(400 * log10(100.5 / 0.5))
    assert winner["interval"][0] > 0 > loser["interval"][1]


def test_each_pair_plays_what_it_would_in_a_match_of_its_own(tmp_path):
    bots, options = ["random", "book", f"{TEST_BOTS}:nth"], {"games": 10, "rules": SHORT}
    match = figures("coiffeur", bots, round_robin=True, **options)
    alone = figures("coiffeur", bots[1:], **options)["bots"][0]
    assert match["games"] == 30
    assert match["bots"][1]["against"][2] == {key: alone[key] for key in ("win_rate", "interval")}
    assert match == figures("coiffeur", bots, round_robin=True, workers=2, **options)
    assert arena.report.text(match).splitlines()[3].startswith("1 book")
    plot.draw(match, tmp_path / "ratings.svg")
    assert "Elo" in (tmp_path / "ratings.svg").read_text()


@pytest.mark.parametrize(("players", "games"), [(None, 4), (5, 10)])
def test_at_a_larger_table_both_bots_of_a_pair_hold_each_seat_as_often(tmp_path, players, games):
    options = {"games": 1, "deals": 1, "players": players, "records": tmp_path / "games"}
    assert figures("ribs", ["book", "random"], round_robin=True, **options)["games"] == games
    records = read_lines(tmp_path / "games")
    held = Counter((seat, bot["name"]) for each in records for seat, bot in enumerate(each["bots"]))
    assert set(held.values()) == {games // 2}
