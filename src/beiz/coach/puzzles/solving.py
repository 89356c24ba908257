"""Answering a puzzle: whether a move is right, and the coach's explanation."""

from beiz.coach.hints import hint_of, reason, shown_points
from beiz.coach.interfaces import PRESENTATION
from beiz.coach.puzzles.model import Puzzle
from beiz.games.interfaces import Json
from beiz.games.records import load


def spelled_out(puzzle: Puzzle, action: str) -> str:
    """`action` as the puzzle lists it. Raises as a move does if the rules refuse it."""
    game = load(puzzle.position, seed=0)
    game.move(action)
    return str(game.record()["deals"][-1]["actions"][-1])


def explanation(puzzle: Puzzle) -> Json:
    """The answer in the shape of a hint, in which just the right moves are `close`."""
    view, presentation = puzzle.view(), PRESENTATION.load(puzzle.game)
    shortlist = presentation.shortlist([choice.action for choice in puzzle.choices])
    choices = [
        {
            "action": choice.action,
            "points": shown_points(view, choice.action, choice.points),
            "cost": choice.cost,
            "close": choice.is_right,
            "keep_cost": choice.keep_cost,
            "reason": reason(view, choice.action),
            "shortlisted": choice.action in shortlist,
        }
        for choice in puzzle.choices
    ]
    return hint_of(view, choices, seed=0)
