import json
from dataclasses import replace

import pytest
from fixtures.coach.blunders import plain_puzzle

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


def test_a_renewal_resumes_keeps_what_holds_with_new_figures_and_drops_the_rest(
    tmp_path, monkeypatch, compiled_coach
):
    sound, _ = plain_puzzle("coiffeur", "following")
    stale = replace(sound, choices=tuple(replace(each, points=-1) for each in sound.choices))
    upside_down = tuple(replace(each, is_right=not each.is_right) for each in sound.choices)
    other_level = "hard" if sound.difficulty == "easy" else "easy"
    false = replace(sound, id="false", choices=upside_down, difficulty=other_level)
    monkeypatch.setattr(puzzles.shipped, "puzzles", lambda _: {"stale": stale, "false": false})
    judged, renewed, file = [], puzzles.renewed, tmp_path / "progress.json"

    def stopping_once(puzzle):
        judged.append(puzzle)
        if len(judged) == 2:
            raise KeyboardInterrupt
        return renewed(puzzle)

    monkeypatch.setattr(puzzles, "renewed", stopping_once)
    with pytest.raises(KeyboardInterrupt):
        puzzles.rejudge("coiffeur", 200, file)
    puzzles.rejudge("coiffeur", 200, file)
    assert judged == [stale, false, false]
    progress = puzzles.Progress.read(file)
    (kept,) = progress.puzzles
    assert replace(kept, choices=()) == replace(sound, choices=())
    assert kept.choices[0].action in sound.right
    assert kept.choices[0].points > 0
    assert puzzles.missing("coiffeur", 200, progress).total() == 199
