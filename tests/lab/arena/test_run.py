import subprocess
import sys

import pytest
from fixtures.arena import RIBS, SHORT, TEST_BOTS, figures, read_lines

import beiz
from beiz.lab import arena


def names(record):
    return [bot["name"] for bot in record["bots"]]


def test_each_bot_holds_each_hand_once_a_set(tmp_path):
    bots = ["book", "random", f"{TEST_BOTS}:nth"]
    match = figures("coiffeur", bots, games=22, rules=SHORT, records=tmp_path / "games")
    records = read_lines(tmp_path / "games")
    assert match["games"] == len(records) == 24
    sets = [records[first : first + 3] for first in range(0, 24, 3)]
    for games in sets:
        assert len({str([deal["hands"] for deal in game["deals"]]) for game in games}) == 1
        assert all(set(seat) == set(bots) for seat in zip(*map(names, games), strict=True))
    assert len({str(games[0]["deals"][0]["hands"]) for games in sets}) == 8
    assert len({tuple(names(record)) for record in records}) == 6
    assert {"name": bots[2], "version": "7"} in records[0]["bots"]


def test_the_figures_are_those_of_the_recorded_games(tmp_path):
    bots = ["random", "book", "random", "random"]
    rules = {"chips": True, "chip_deals": 2}
    match = figures("ribs", bots, games=12, rules=rules, records=tmp_path / "games")
    wins = chips = deals_won = points = 0
    for record in read_lines(tmp_path / "games"):
        seat, result = names(record).index("book"), beiz.load(record).result()
        wins += (seat in result["winners"]) / len(result["winners"])
        chips += result["totals"][seat]
        for scores in result["deals"]:
            points += scores[seat]
            deals_won += (scores[seat] == max(scores)) / scores.count(max(scores))
    book = match["bots"][1]
    assert book["win_rate"] == pytest.approx(wins / 12)
    assert book["score"]["mean"] == pytest.approx(chips / 12)
    assert book["score_difference"]["mean"] == pytest.approx(chips / 12 * 4 / 3)
    assert book["per_deal"]["points"]["mean"] == pytest.approx(points / 24)
    assert book["per_deal"]["chips"]["mean"] == pytest.approx(chips / 24, abs=0.5)
    assert book["per_deal"]["fair_shares"]["mean"] == pytest.approx(4 * deals_won / 24)


def test_the_luck_of_the_cards_cancels_between_equal_bots():
    bot = figures("coiffeur", ["random", "random"], games=10, rules=SHORT)["bots"][0]
    assert bot["score_difference"] == {"mean": 0, "interval": [0, 0]}
    assert bot["interval"][0] < bot["win_rate"] == 0.5 < bot["interval"][1]


@pytest.mark.parametrize(("sides", "preset"), [(2, "teams"), (3, "three"), (4, "four")])
def test_the_number_of_bots_sets_the_table(sides, preset):
    assert figures("coiffeur", ["random"] * sides, games=1, deals=1)["rules"]["preset"] == preset


def test_a_declarer_gives_both_teams_the_same_contracts_from_a_given_slate(tmp_path):
    start = {"cells": {"joker2": [100, 90]}}
    options = {"deals": 1, "declarer": "random", "start": start, "records": tmp_path / "games"}
    figures("coiffeur", ["book", f"{TEST_BOTS}:nth"], games=10, **options)
    games = [beiz.load(record) for record in read_lines(tmp_path / "games")]
    deals = [game.view(None)["previous"] for game in games]
    declared = [(deal["declarer"], deal["row"], deal["contract"]) for deal in deals]
    assert declared[::2] == declared[1::2]
    assert {game.deals_finished for game in games} == {3}


def test_a_misere_counts_the_points_avoided(tmp_path):
    options = {"rules": {"rows": [{"id": "misere"}]}, "deals": 1, "records": tmp_path / "games"}
    match = figures("coiffeur", ["book", "random"], games=2, **options)
    taken = 0
    for record in read_lines(tmp_path / "games"):
        points = beiz.load(record).view(None)["previous"]["points"]
        taken += sum(points[names(record).index("book") :: 2])
    assert match["bots"][0]["per_deal"]["point_share"]["mean"] == pytest.approx(1 - taken / 314)


def test_bots_are_reseeded_every_deal(tmp_path):
    logging_seed = f"{TEST_BOTS}:logging_seed(log={str(tmp_path / 'seeds')!r})"
    figures("ribs", [logging_seed, *RIBS[1:]], games=8, deals=2)
    assert len(set(read_lines(tmp_path / "seeds"))) == 16


def test_thinking_is_cpu_time_and_not_waiting():
    match = arena.run("ribs", [f"{TEST_BOTS}:sleeping", *RIBS[1:]], games=4, deals=1, workers=1)
    thinking = match["thinking"][0]
    assert thinking["moves"] > 10
    assert 0 < thinking["mean"] < 0.002


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"entrants": ["book"] * 3}, "4 sides, not 3"),
        ({"entrants": "book"}, "must be a list"),
        ({"entrants": ["bok"] * 4}, "Did you mean 'book'"),
        ({"entrants": ["no_such_module:bot"] * 4}, "No module named"),
        ({"entrants": [f"{TEST_BOTS}:nobody"] * 4}, "no attribute 'nobody'"),
        ({"entrants": [f"{TEST_BOTS}:nth(depth=1)"] * 4}, "cannot be loaded"),
        ({"entrants": [f"{TEST_BOTS}:nth(index=print(1))"] * 4}, "cannot be loaded"),
        ({"players": 5}, "5 sides, not 4"),
        ({"entrants": ["book+club", *RIBS[1:]]}, "only a team"),
        ({"entrants": ["book"], "round_robin": True}, "2 to 100"),
        ({"sprt": (5, 0)}, "the lower first"),
        ({"sprt": (0, 5), "sprt_error": 0.5}, "sprt_error"),
        ({"sprt": (0, 5), "round_robin": True}, "one table"),
        ({"move_seconds": float("nan")}, "move_seconds"),
        ({"games": 0}, "games"),
        ({"workers": 0}, "workers"),
        ({"start": {"cells": {}}}, "no standing"),
        ({"seed": None}, "seed"),
        ({"rules": {"lemon": "ten"}}, "Did you mean 'lemons'"),
        ({"rules": {"deals": 1}}, "no option 'deals'"),
    ],
)
def test_bad_arguments_are_named(options, cause):
    with pytest.raises(beiz.BadOption, match=cause):
        arena.run(**{"game": "ribs", "entrants": RIBS} | options)


def test_the_arena_needs_no_extra_and_says_what_a_missing_one_is():
    script = """
import sys
sys.modules.update(dict.fromkeys(["dask", "distributed", "matplotlib", "pettingzoo", "pyspiel"]))
import beiz
from pathlib import Path
match = beiz.lab.arena.run("ribs", ["book"] * 4, games=4, deals=1, workers=2)
print(beiz.lab.arena.report.text(match).split(": ")[1][0])
from beiz.lab.arena import plot
print("numpy" in sys.modules)
for call in (
    lambda: beiz.lab.arena.run("ribs", ["book"] * 4, scheduler="unused"),
    lambda: plot.check(Path("plot.png")),
    lambda: beiz.lab.pettingzoo_env("ribs"),
    beiz.lab.register_open_spiel,
):
    try:
        call()
    except beiz.BeizError as error:
        print(error)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    games, heavy, *refusals = done.stdout.splitlines()
    assert (games, heavy) == ("4", "False")
    assert [line.endswith('pip install "beiz[lab]"') for line in refusals] == [True] * 4
