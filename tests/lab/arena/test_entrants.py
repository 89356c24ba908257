import sys

import pytest
from fixtures.arena import RIBS, TEST_BOTS, figures, read_lines

from beiz.lab import arena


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
