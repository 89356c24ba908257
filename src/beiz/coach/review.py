"""A review: each decision of a finished deal, judged from its player's view, then in hindsight."""

from collections.abc import Container, Iterator
from dataclasses import asdict
from itertools import islice

from beiz.bots import view_seed
from beiz.coach.deals import Finished, chances
from beiz.coach.hints import hint, reason, rival_in, shown_cost, shown_points, whose_points
from beiz.coach.interfaces import (
    COMPARISON,
    HINDSIGHT,
    PRESENTATION,
)
from beiz.coach.judging import Verdict, judge
from beiz.games.base import AnyGame
from beiz.games.chance import Source
from beiz.games.checks import whole_number
from beiz.games.interfaces import Json, View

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


def review_seed(view: View) -> int:
    """The seed under which a review judges the move in this view."""
    return view_seed(_SOURCE, view) // 2


def _decision(game: AnyGame, actions: list[str]) -> Json:
    view, played = game.view(game.to_act), actions[0]
    seed = review_seed(view)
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
        **_reasons(view, played, verdict, seed),
        "hindsight": hindsight and asdict(hindsight),
    }


def _reasons(view: View, played: str, verdict: Verdict, seed: int) -> Json:
    """Where the game can, the move played is compared with the best, or the best with a rival."""
    if view["game"] not in COMPARISON.games:
        return {"reason": reason(view, played), "best_reason": reason(view, verdict.best)}
    other, is_close = _compared_with(view, played, verdict)
    compare = COMPARISON.load(view["game"]).reasons
    for_best, for_other = map(asdict, compare(view, verdict.best, other, is_close, seed))
    return {"reason": for_other if other == played else for_best, "best_reason": for_best}


def _compared_with(view: View, played: str, verdict: Verdict) -> tuple[str, bool]:
    """The move to set against the best, and whether it is about as good."""
    if played != verdict.best:
        is_close = shown_cost(view, verdict.cost, verdict.noise)["close"]
        return played, is_close and not verdict.mistake
    ranked = sorted(verdict.ranked, key=lambda each: each.action != played)
    choices = [
        {"action": each.action} | shown_cost(view, ranked[0].worth - each.worth, each.worth_noise)
        for each in ranked
    ]
    rival = rival_in(choices)
    assert rival is not None  # a forced move is never judged
    return rival["action"], rival["close"]
