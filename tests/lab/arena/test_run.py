import json
import subprocess
import sys

import pytest
from distributed import LocalCluster
from fixtures import entrants
from fixtures.paths import FORMATS

import beiz
from beiz.lab import arena

TEST_BOTS = entrants.__file__
RIBS = ["book", "random", "random", f"{TEST_BOTS}:nth(index=-1)"]
SHORT = {"rows": [{"id": "trump"}]}


def figures(*arguments, **options):
    match = arena.run(*arguments, **{"workers": 1} | options)
    del match["thinking"]
    return match


def read_lines(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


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


def test_an_edited_bot_plays_as_edited_and_has_a_new_version(tmp_path):
    file, rated = tmp_path / "mine.py", []
    for index in (0, -1):
        file.write_text(f"def bot(): return lambda view: view['legal_actions'][{index}]")
        rated.append(figures("ribs", [f"{file}:bot", *RIBS[1:]], games=4, deals=1)["bots"][0])
    assert rated[0]["version"] != rated[1]["version"]
    assert rated[0]["per_deal"] != rated[1]["per_deal"]


def test_a_bots_file_may_import_the_files_beside_it(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "my_net.py").write_text("def pick(view): return view['legal_actions'][0]")
    (tmp_path / "mine.py").write_text("import my_net\ndef bot(): return my_net.pick")
    bots = [f"{tmp_path / 'mine.py'}:bot", *RIBS[1:]]
    assert figures("ribs", bots, games=4, deals=1)["games"] == 4


def test_a_seed_among_a_bots_arguments_is_kept(tmp_path):
    logging_seed = f"{TEST_BOTS}:logging_seed(seed=5, log={str(tmp_path / 'seeds')!r})"
    figures("ribs", [logging_seed, *RIBS[1:]], games=4, deals=1)
    assert set(read_lines(tmp_path / "seeds")) == {5}


def test_thinking_is_cpu_time_and_not_waiting():
    match = arena.run("ribs", [f"{TEST_BOTS}:sleeping", *RIBS[1:]], games=4, deals=1, workers=1)
    thinking = match["thinking"][0]
    assert thinking["moves"] > 10
    assert 0 < thinking["mean"] < 0.002


def test_a_seed_gives_the_same_numbers_and_records_on_any_number_of_workers(tmp_path):
    one, three, other = (
        figures(
            "ribs", RIBS, games=40, deals=1, seed=seed, workers=workers, records=tmp_path / file
        )
        for seed, workers, file in ((1, 1, "one"), (1, 3, "three"), (2, 1, "other"))
    )
    assert one == three
    assert one["bots"] != other["bots"]
    assert (tmp_path / "one").read_bytes() == (tmp_path / "three").read_bytes()


def test_a_cluster_that_loses_a_worker_gives_the_same_numbers(tmp_path):
    bots = [f"{TEST_BOTS}:crashing_once(note={str(tmp_path / 'note')!r}, after=15)", *RIBS[1:]]
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        there = figures("ribs", bots, games=40, deals=1, scheduler=cluster.scheduler_address)
    assert (tmp_path / "note.crashed").exists()
    assert there == figures("ribs", bots, games=40, deals=1)


@pytest.mark.parametrize("workers", [1, 2])
def test_an_interrupted_run_resumes_with_its_records_in_step(tmp_path, workers):
    def interrupt(played, wanted):
        if played == 6:
            raise KeyboardInterrupt

    files = {"checkpoint": tmp_path / "saved", "records": tmp_path / "games"}
    options = {"games": 16, "deals": 1, "workers": workers}
    with pytest.raises(KeyboardInterrupt):
        figures("ribs", RIBS, progress=interrupt, **options, **files)
    for file in files.values():
        file.write_bytes(file.read_bytes() + b'{"torn')
    reported = []
    resumed = figures("ribs", RIBS, progress=lambda n, _: reported.append(n), **options, **files)
    assert reported == list(range(6, 17))
    assert resumed == figures("ribs", RIBS, records=tmp_path / "whole", **options)
    assert files["records"].read_bytes() == (tmp_path / "whole").read_bytes()


def test_a_match_ends_with_its_set_when_time_is_up_and_can_be_extended(tmp_path):
    options = {"deals": 1, "checkpoint": tmp_path / "saved"}
    assert figures("ribs", RIBS, games=100, seconds=0, **options)["games"] == 4
    assert figures("ribs", RIBS, games=12, **options) == figures("ribs", RIBS, games=12, deals=1)
    assert figures("ribs", RIBS, games=8, **options) == figures("ribs", RIBS, games=8, deals=1)


def test_a_checkpoint_of_format_one_still_resumes(tmp_path):
    saved = FORMATS / "arena-checkpoint-1.jsonl"
    (tmp_path / "saved").write_bytes(saved.read_bytes())
    bots, reported = ["fixtures.entrants:nth", "fixtures.entrants:nth(index=-1)"], []
    options = {"checkpoint": tmp_path / "saved", "progress": lambda n, _: reported.append(n)}
    resumed = figures("coiffeur", bots, games=4, rules=SHORT, **options)
    assert reported[0] == 2
    assert resumed == figures("coiffeur", bots, games=4, rules=SHORT)


def test_another_matchs_checkpoint_and_other_files_are_refused_and_left_alone(tmp_path):
    saved, notes, games = tmp_path / "saved", tmp_path / "notes", tmp_path / "games"
    figures("ribs", RIBS, games=4, deals=1, checkpoint=saved, records=games)
    notes.write_text("my notes\n")
    before = [file.read_bytes() for file in (saved, notes, games)]
    for options, cause in (
        ({"checkpoint": saved, "records": games, "seed": 1}, "differs in: seed"),
        ({"checkpoint": saved, "records": notes}, "lacks games"),
        ({"checkpoint": notes, "records": games}, "no checkpoint"),
        ({"checkpoint": notes, "records": notes}, "a file each"),
    ):
        with pytest.raises(beiz.BadOption, match=cause):
            figures("ribs", RIBS, games=4, deals=1, **options)
    assert [file.read_bytes() for file in (saved, notes, games)] == before


def test_a_match_that_never_begins_leaves_earlier_records_alone(tmp_path):
    (tmp_path / "games").write_text("earlier\n")
    with pytest.raises(arena.BotFailed):
        figures("ribs", [f"{TEST_BOTS}:broken", *RIBS[1:]], records=tmp_path / "games")
    assert (tmp_path / "games").read_text() == "earlier\n"


@pytest.mark.parametrize(
    ("factory", "cause"),
    [
        ("illegal", "illegal chose 'bid 99' in game 1: The"),
        ("broken", r"broken failed: KeyError: 'secrets' \(.*entrants.py, line \d+\)"),
        ("crashing", "worker process died"),
    ],
)
def test_a_failing_bot_is_named_and_never_replaced(factory, cause):
    with pytest.raises(arena.BotFailed, match=cause):
        figures("ribs", [f"{TEST_BOTS}:{factory}", *RIBS[1:]], workers=2)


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
from beiz.lab.arena import plot
print(beiz.lab.arena.run("ribs", ["book"] * 4, games=4, deals=1, workers=2)["games"])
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
