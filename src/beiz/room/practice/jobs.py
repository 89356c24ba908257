"""The jobs of practice, which run in child processes. Only there do they import the search."""

from collections.abc import Collection
from dataclasses import dataclass

from beiz.coach.interfaces import THEMES
from beiz.coach.puzzles.model import Puzzle
from beiz.games.interfaces import Json, View
from beiz.games.records import load
from beiz.room.coach import jobs as coach

Losses = dict[str, tuple[int, float]]  # by theme: the decisions, and the points that they lost


@dataclass(frozen=True)
class Mistake:
    move: int
    view: View
    played: str


@dataclass(frozen=True)
class ReviewedDeal:
    """`decisions` are all of the seat's. The rest counts only those that the player made."""

    decisions: list[Json]
    losses: Losses
    mistakes: list[Mistake]


def review(record: Json, deal: int, seat: int, not_own: Collection[int]) -> ReviewedDeal:
    """`not_own` are the moves of this deal that somebody else made for the seat."""
    from beiz.coach.deals import Finished, finished_deals

    one = finished_deals(load(record, seed=0))[deal]
    decisions, themes = coach.decisions(one, seat)["decisions"], THEMES.load(record["game"])
    own = {each["move"]: each for each in decisions if each["move"] not in not_own}
    losses: Losses = {}
    mistakes = []
    for move, game in enumerate(Finished.read(one).before_each_move()):
        if judged := own.get(move):
            view = game.view(seat)
            count, lost = losses.get(theme := themes.theme_of(view), (0, 0.0))
            lost += themes.points_lost(view, judged["loss"], judged["cost"])
            losses[theme] = count + 1, lost
            if judged["mistake"]:
                mistakes.append(Mistake(move, view, judged["played"]))
    return ReviewedDeal(decisions, losses, mistakes)


def puzzle_from(mistake: Mistake) -> Puzzle | None:
    from beiz.coach.puzzles import making

    return making.from_mistake(mistake.view, mistake.played)


def view(puzzle: Puzzle) -> Json:
    return puzzle.view()


def answer(puzzle: Puzzle, action: str) -> Json:
    from beiz.coach.puzzles import solving

    action = solving.spelled_out(puzzle, action)
    is_right = action in puzzle.right
    return {"action": action, "is_right": is_right, "hint": solving.explanation(puzzle)}
