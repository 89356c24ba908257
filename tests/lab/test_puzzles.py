import json

import pytest

from beiz.lab import puzzles


def test_a_stopped_run_carries_on_and_then_leaves_only_the_set(
    tmp_path, monkeypatch, capsys, compiled_coach
):
    arguments = ["--game", "coiffeur", "--size", "1", "--fresh", "1", "--out", str(tmp_path)]
    searched, search_game = [], puzzles.search_game

    def stopping_once(name, seed, *others):
        searched.append(seed)
        if searched == ["set 0", "fresh 0"]:
            raise KeyboardInterrupt
        return search_game(name, seed, *others)

    monkeypatch.setattr(puzzles, "search_game", stopping_once)
    monkeypatch.setattr(puzzles, "LONG_CHECK", 2)
    with pytest.raises(KeyboardInterrupt):
        puzzles.main(arguments)
    puzzles.main(arguments)
    assert searched == ["set 0", "fresh 0", "fresh 0"]
    assert "of 1 fresh puzzles hold" in capsys.readouterr().out
    (file,) = tmp_path.iterdir()
    made = json.loads(file.read_text(encoding="utf-8"))
    assert (made["theme"], made["difficulty"]) == ("declaring", "easy")
