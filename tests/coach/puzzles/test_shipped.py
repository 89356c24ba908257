from collections import Counter

import pytest

import beiz
from beiz.coach.interfaces import THEMES
from beiz.coach.puzzles import shipped
from beiz.coach.puzzles.model import DIFFICULTIES


@pytest.mark.parametrize("game", THEMES.games)
def test_a_set_has_200_sound_positions_sorted_by_theme_and_difficulty(game):
    puzzles, themes = shipped.puzzles(game).values(), THEMES.load(game)
    kinds = [(themes.THEMES.index(p.theme), DIFFICULTIES.index(p.difficulty)) for p in puzzles]
    assert len(kinds) == 200
    assert kinds == sorted(kinds)
    assert sorted(Counter(kinds).values()) == [22] * 7 + [23] * 2
    for puzzle in puzzles:
        view = puzzle.view()
        assert themes.theme_of(view) == puzzle.theme
        assert sorted(each.action for each in puzzle.choices) == sorted(view["legal_actions"])
        assert puzzle.choices[0].is_right
        assert 2 * len(puzzle.right) <= len(puzzle.choices)
        book_finds_it = beiz.bot("book", seed=0).choose(view) in puzzle.right
        assert book_finds_it == (puzzle.difficulty == "easy")
