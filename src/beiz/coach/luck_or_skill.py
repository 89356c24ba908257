"""Luck or skill: what a table of `club` players makes of the same cards."""

from collections.abc import Sequence

import numpy as np

from beiz.bots import bot
from beiz.coach.deals import Finished, chances
from beiz.coach.interfaces import (
    PRESENTATION,
)
from beiz.games.base import AnyGame
from beiz.games.interfaces import Json

REPLAYS = 6


def club_result(deal: Finished) -> Json:
    """By side, the mean `points` with the same contract, and the chances `after` the deal.

    For the chances `club` also chooses the contract, since that is part of the skill.
    """
    presentation, contract = PRESENTATION.load(deal.dealt.name), deal.actions[: deal.contract_moves]
    points, after = [], []
    for seed in range(REPLAYS):
        own_contract, made = (None, []) if deal.foreign else _replay(deal.dealt, [], seed)
        if own_contract and made[: len(contract)] == contract:
            same_contract = own_contract
        else:
            same_contract, _ = _replay(deal.dealt, contract, seed)
        points.append(presentation.points(same_contract.view(None)))
        if own_contract:
            after.append(chances(own_contract))
    return {
        "points": np.mean(points, axis=0).round(1).tolist(),
        "after": np.mean(after, axis=0).round(4).tolist() if after else None,
    }


def _replay(dealt: AnyGame, opening: Sequence[str], seed: int) -> tuple[AnyGame, list[str]]:
    """Play the `opening` moves, and let `club` finish the deal. Returns the game and all moves."""
    game, club, made = dealt.copy(), bot("club", seed=seed), list(opening)
    for action in opening:
        game.play(action)
    while game.deals_finished == dealt.deals_finished:
        made.append(club.choose(game.view(game.to_act)))
        game.play(made[-1])
    return game, made
