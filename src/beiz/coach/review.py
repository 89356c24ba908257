"""A review: each decision of a finished deal, judged from its player's view, then in hindsight."""

from collections.abc import Container, Iterator
from dataclasses import asdict
from itertools import islice

from beiz.bots import view_seed
from beiz.coach.deals import Finished, chances
from beiz.coach.hints import hint, reason, shown_cost, shown_points, whose_points
from beiz.coach.interfaces import (
    HINDSIGHT,
    PRESENTATION,
)
from beiz.coach.judging import judge
from beiz.games.base import AnyGame
from beiz.games.chance import Source
from beiz.games.checks import whole_number
from beiz.games.interfaces import Json

# A finished deal holds no secret, so one record always gets the same review.
_SOURCE = Source("review")


def decisions(deal: Finished, seats: Container[int]) -> Iterator[Json]:
    """The moves of `seats` that were not forced."""
    first = deal.contract_moves if deal.foreign else 0
    for move, game in enumerate(deal.before_each_move()):
        if move >= first and game.to_act in seats and len(game.legal_actions()) > 1:
            yield {"move": move} | _decision(game, deal.actions[move:])


def choices(deal: Finished, move: int) -> Json:
    """The hint that whoever made this move could have had."""
    whole_number("move", move, 0, len(deal.actions) - 1)
    game = next(islice(deal.before_each_move(), move, None))
    return hint(game.view(game.to_act), 0)


def summary(deal: Finished) -> Json:
    """How the deal went: each side's points, and its chances before and after."""
    presentation, end = PRESENTATION.load(deal.over.name), deal.over.view(None)
    sides = range(deal.over.sides)
    return {
        "number": deal.dealt.deals_finished,
        "contract": deal.actions[: deal.contract_moves][-1:],
        "points": presentation.points(end),
        "whose": [presentation.whose_points(end, end["previous"], side) for side in sides],
        "before": None if deal.foreign else chances(deal.dealt),
        "after": None if deal.foreign else chances(deal.over),
    }


def _decision(game: AnyGame, actions: list[str]) -> Json:
    view, played = game.view(game.to_act), actions[0]
    seed = view_seed(_SOURCE, view) // 2
    verdict = judge(view, played, seed)
    hindsight = HINDSIGHT.load(game.name).look_back(game, actions, seed)
    return {
        "seat": game.to_act,
        "played": played,
        "best": verdict.best,
        "loss": round(verdict.loss, 1),
        "mistake": verdict.mistake,
        **shown_cost(view, verdict.cost, verdict.noise),
        "points": shown_points(view, played, verdict.points),
        "best_points": shown_points(view, verdict.best, verdict.best_points),
        "whose": whose_points(view),
        "reason": reason(view, played),
        "best_reason": reason(view, verdict.best),
        "hindsight": hindsight and asdict(hindsight),
    }
