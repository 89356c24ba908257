import sys

import pytest
from fixtures.arena import RIBS, TEST_BOTS, figures, read_lines

import beiz
from beiz.lab import arena
from beiz.lab.arena.entrants import partners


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
        ("crashing", "worker process died .* in a move of .*crashing"),
    ],
)
def test_a_failing_bot_is_named(tmp_path, factory, cause):
    with pytest.raises(arena.BotFailed, match=cause):
        figures("ribs", [f"{TEST_BOTS}:{factory}", *RIBS[1:]], workers=2, failures=tmp_path)


@pytest.mark.parametrize(
    ("name", "bots"),
    [
        ("book+club", ("book", "club")),
        ("mine.py:Bot(rate=1e+3) + book", ("mine.py:Bot(rate=1e+3)", "book")),
        ("cmd:c++/bot+cmd:node a+b.js", ("cmd:c++/bot", "cmd:node a+b.js")),
        ("c++/mine.py:Bot", ("c++/mine.py:Bot",)),
    ],
)
def test_a_plus_joins_two_bots_unless_it_belongs_to_one(name, bots):
    assert partners(name) == bots


def test_mixed_partners_sit_opposite_and_each_plays_its_own_cards(tmp_path):
    last = f"{TEST_BOTS}:nth(index=-1)"
    figures("coiffeur", [f"book+{last}", "random"], games=2, deals=1, records=tmp_path / "games")
    for record in read_lines(tmp_path / "games"):
        names = [bot["name"] for bot in record["bots"]]
        assert names[names.index("book") + 2] == last
        (deal,) = record["deals"]
        game = beiz.load(record | {"deals": [deal | {"actions": []}]})
        is_last = {"book": set(), last: set(), "random": set()}
        for action in deal["actions"]:
            is_last[names[game.to_act]].add(action == game.legal_actions()[-1])
            game.play(action)
        assert (is_last[last], is_last["book"]) == ({True}, {True, False})
