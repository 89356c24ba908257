import gzip
import json

import pytest
from fixtures.cli import beiz, refusal
from fixtures.games.playing import play_at_random

from beiz import BadRecord, new_game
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


def test_a_missing_file_gets_one_line(tmp_path):
    assert "No such file" in refusal("replay", tmp_path / "none.json")


def test_a_real_jass_kit_log_replays(real_deals_file, real_deals):
    result = json.loads(beiz("replay", real_deals_file, "--line", 1, "--json").stdout)
    tricks = real_deals[0]["tricks"]
    points = sum(trick["points"] for trick in tricks if trick["win"] % 2 == tricks[0]["first"] % 2)
    assert points in result["cells"]["acorns"]
