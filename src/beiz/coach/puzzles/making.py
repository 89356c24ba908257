"""Finding a position's answer, and checking it under other seeds."""

from collections.abc import Collection, Sequence
from functools import cached_property

from beiz.bots import view_seed
from beiz.bots.appraisal import Appraisal
from beiz.coach.hints import shown_cost
from beiz.coach.interfaces import THEMES, THRESHOLDS
from beiz.coach.puzzles.model import Choice, Puzzle
from beiz.coach.samples import mix_of, pooled, take_samples
from beiz.games.chance import Source
from beiz.games.interfaces import View
from beiz.games.sampling import sample

ANSWER_SEARCHES = 12
CHECKS, CHECK_SEARCHES = 3, 20
# In shares of the least loss that is a mistake. A move is right below the first. A check allows
# for noise on both sides: a right move may lose up to a whole mistake, a wrong one as little as
# the second.
RIGHT_BELOW, WRONG_ABOVE = 0.5, 0.25


class Ranking:
    """Every legal move of a view, best first, from so many searches at the expert's budget."""

    def __init__(self, view: View, purpose: str, searches: int) -> None:
        first = view_seed(Source(f"puzzle {purpose}"), view) // 2
        taken = take_samples(view, range(first, first + searches))
        self.view = view
        self.moves: Sequence[Appraisal] = pooled(taken) if searches > 1 else [*taken[0].values()]

    @cached_property
    def _mix(self) -> Collection[str]:
        return mix_of(self.view)

    def losing(self, mistakes: float) -> set[str]:
        """The moves that lose this share of a mistake and more than noise, but none of the mix."""
        best, is_grave = self.moves[0], THRESHOLDS.load(self.view["game"]).is_grave

        def loses(move: Appraisal) -> bool:
            loss, cost = best.points - move.points, best.worth - move.worth
            is_close = shown_cost(self.view, cost, move.worth_noise)["close"]
            return not is_close and is_grave(self.view, loss / mistakes, cost / mistakes)

        behind = {move.action for move in self.moves if loses(move)}
        return behind and behind.difference(self._mix)

    def wrong(self) -> set[str]:
        """The moves that are not about as good as the best."""
        return self.losing(RIGHT_BELOW)

    def bears_out(self, wrong: Collection[str]) -> bool:
        """Whether each of these moves is clearly behind the best, and no other is a mistake."""
        return self.losing(1) <= set(wrong) <= self.losing(WRONG_ABOVE)


def answer_for(view: View) -> Ranking:
    """The ranking from which a puzzle takes its answer."""
    return Ranking(view, "answer", ANSWER_SEARCHES)


def holds(
    view: View, wrong: Collection[str], purpose: str = "check", searches: int = CHECK_SEARCHES
) -> bool:
    """Whether three other seeds all bear out that just these moves are wrong."""
    rankings = (Ranking(view, f"{purpose} {check}", searches) for check in range(CHECKS))
    return all(ranking.bears_out(wrong) for ranking in rankings)


def puzzle_from(answer: Ranking) -> Puzzle | None:
    """The puzzle, unless every move is right or the answer does not hold."""
    view, wrong = answer.view, answer.wrong()
    if not wrong or not holds(view, wrong):
        return None
    name = f"{view_seed(Source('puzzle'), view):016x}"
    theme = THEMES.load(view["game"]).theme_of(view)
    position = sample(view, seed=0).record()
    return Puzzle(name, view["game"], theme, position, choices_of(answer, wrong))


def choices_of(answer: Ranking, wrong: Collection[str]) -> tuple[Choice, ...]:
    """The ranking's moves and figures, as a puzzle stores them."""
    best = answer.moves[0]
    return tuple(
        Choice(
            move.action,
            move.action not in wrong,
            round(move.points, 1),
            round(best.worth - move.worth, 3),
            None if move.keep_cost is None else round(move.keep_cost, 3),
        )
        for move in answer.moves
    )


def from_mistake(view: View, played: str) -> Puzzle | None:
    """The puzzle in which `played` is wrong, if that is clear. `view` has no previous deal."""
    answer = answer_for(view)
    return puzzle_from(answer) if played in answer.wrong() else None
