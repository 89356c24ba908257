import gzip
import json
import tracemalloc

import pytest
from fixtures.cli import beiz, refusal
from fixtures.games.playing import play_at_random
from fixtures.paths import CASES

from beiz import BadRecord, new_game
from beiz.cli import record_files
from beiz.cli.record_files import games_in

GAMES = [play_at_random(new_game(name, seed=1), moves=45) for name in ("coiffeur", "ribs")]
LINES = "".join(json.dumps(game.record()) + "\n" for game in GAMES)


def test_json_prints_the_result():
    done = beiz("replay", "-", "--json", typed=json.dumps(GAMES[0].record(), indent=1))
    assert json.loads(done.stdout) == GAMES[0].result()


def test_unfinished_games_are_printed_as_far_as_they_went():
    assert beiz("replay", "-", typed=LINES).stdout.count("not finished") == 2


def test_a_gzipped_file_of_lines_gives_every_game_or_one(tmp_path):
    (file := tmp_path / "games.jsonl.gz").write_bytes(gzip.compress(LINES.encode()))
    assert [each.game.name for each in games_in(file)] == ["coiffeur", "ribs"]
    assert [each.game.name for each in games_in(file, line=2)] == ["ribs"]
    with pytest.raises(BadRecord, match="no record on line 3"):
        list(games_in(file, line=3))


def test_a_damaged_line_is_named():
    assert "Line 2: Deal 1, move 1" in refusal("replay", "-", typed=LINES.replace("bid 2", "bid 9"))


def cells_in(path, **options):
    """For each deal, its row and what was written there."""
    results = [each.game.result()["cells"] for each in games_in(path, **options)]
    return [next(item for item in cells.items() if item[1] != [None, None]) for cells in results]


def test_old_and_server_logs_are_read():
    first, second = ("obenabe", [None, 69]), ("undenufe", [None, 120])
    assert cells_in(CASES / "log-old-round.json") == [first]
    assert cells_in(CASES / "log-server-lines.txt") == [first, second]


def test_a_deal_that_breaks_a_rule_is_named_and_skipped():
    done = beiz("replay", CASES / "log-undertrump.jsonl", "--json")
    first, third = map(json.loads, done.stdout.splitlines())
    assert (first["totals"], third["totals"], done.returncode) == ([0, 48], [0, 55], 1)
    (line,) = done.stderr.splitlines()
    assert all(part in line for part in ("Line 2", "Trick 1", "jass-kit allows", "skipped"))


ONE, BAD, OTHER = (CASES / "log-undertrump.jsonl").read_text().splitlines()
MATCH = {"north": "a", "games": [json.loads(deal) for deal in (ONE, BAD, OTHER)]}
TIME = "[2020-01-01 10:00:00] INFO "
FILES = {
    "gzip under any name": (gzip.compress(f"{ONE}\n{OTHER}".encode()), []),
    "utf-16 from windows": (f"\r\n{ONE}\r\n\r\n{OTHER}\r\n".encode("utf-16"), []),
    "byte-order mark": (f"{ONE}\r{OTHER}\r".encode("utf-8-sig"), []),
    "other server lines": (f"{TIME}up\n{TIME}{ONE}\n{TIME}down\n{TIME}{OTHER}".encode(), []),
    "a list": (f"[\n{ONE},\n{OTHER}\n]".encode(), []),
    "first line cut off": (f"{ONE[99:]}\n{ONE}\n{OTHER}\n".encode(), ["Line 1: "]),
    "last line cut off": (f"{ONE}\n{OTHER}\n{ONE[:99]}".encode(), ["Line 3: "]),
    "a match": (json.dumps(MATCH, indent=2).encode(), ["Deal 2: "]),
    "a match on a line": (f"{json.dumps(MATCH)}\n7\n".encode(), ["Line 1: Deal 2", "Line 2: "]),
}


@pytest.mark.parametrize(("content", "faults"), FILES.values(), ids=FILES)
def test_the_content_says_what_a_file_is(content, faults, tmp_path):
    (file := tmp_path / "log.txt").write_bytes(content)
    skipped = []
    assert [row for row, _ in cells_in(file, skip=skipped.append)] == ["bells", "obenabe"]
    assert len(skipped) == len(faults)
    assert all(map(str.startswith, map(str, skipped), faults))


def test_a_log_is_streamed_and_only_a_line_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(record_files, "MAX_RECORD_BYTES", 50_000)
    lines = [ONE, "x" * 200_000, *[ONE.ljust(40_000)] * 200, OTHER]
    (file := tmp_path / "log.txt.gz").write_bytes(gzip.compress("\n".join(lines).encode(), 1))
    tracemalloc.start()
    try:
        assert cells_in(file, line=203) == [("obenabe", [None, 110])]
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_a_tables_names_and_date_are_printed():
    record = GAMES[0].record() | {"date": "2027-01-15", "names": ["Vre\x1b[2Jni", None, "book"]}
    printed = beiz("replay", "-", typed=json.dumps(record)).stdout
    assert all(part in printed for part in ("2027-01-15", "2Jni", "Seat 1", "book"))
    assert "\x1b" not in printed


def test_a_missing_file_gets_one_line(tmp_path):
    assert "No such file" in refusal("replay", tmp_path / "none.json")


def test_a_real_jass_kit_log_replays(real_deals_file, real_deals):
    result = json.loads(beiz("replay", real_deals_file, "--line", 1, "--json").stdout)
    tricks = real_deals[0]["tricks"]
    points = sum(trick["points"] for trick in tricks if trick["win"] % 2 == tricks[0]["first"] % 2)
    assert points in result["cells"]["acorns"]
