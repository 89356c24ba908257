"""Flat Monte Carlo: for each legal move, 40 redeals of the unseen cards played out at random."""

from collections.abc import Callable
from typing import cast

import numpy as np

from beiz.bots import view_seed
from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.conversion import action_text, deal_from
from beiz.bots.ribs.kernels.counting import COUNT, Count, count_cards, redeal
from beiz.bots.ribs.kernels.rng import random_bits, random_fraction
from beiz.bots.ribs.kernels.rules import (
    chips_won,
    legal_actions,
    play,
    play_out_at_random,
    score,
    win_share,
)
from beiz.bots.ribs.kernels.state import DEAL, MOST_CHOICES, NONE, Array, Deal, as_int64, new_record
from beiz.games import new_game
from beiz.games.chance import Source
from beiz.games.ribs.views import RibsTurn

VERSION = "1"
REDEALS = 40


@kernel
def flat_choice(deal: Deal, by_points: bool, count: Count, worlds: Array) -> int:
    """The action with the best mean result: the deal's points, or else its win or its chips."""
    actions = np.empty(MOST_CHOICES, np.int32)
    legal = legal_actions(deal, actions)
    if legal == 1:
        return int(actions[0])
    seat = as_int64(deal.to_act)
    count_cards(deal, seat, count)
    totals = np.zeros(legal)
    for _ in range(REDEALS):
        worlds[0] = deal
        worlds[0].rng = random_bits(deal)
        redeal(worlds[0], seat, count, as_int64(NONE))
        for choice in range(legal):
            worlds[1] = worlds[0]
            world = worlds[1]
            world.rng = random_bits(deal)
            play(world, as_int64(actions[choice]))
            play_out_at_random(world)
            if by_points:
                totals[choice] += score(world, seat)
            else:
                totals[choice] += chips_won(world, seat) if deal.chips else win_share(world, seat)
    best, chosen = -np.inf, 0
    for choice in range(legal):
        total = totals[choice] + 1e-6 * random_fraction(deal)
        if total > best:
            best, chosen = total, choice
    return int(actions[chosen])


def flat(seed: int, by_points: bool = False) -> Callable[[RibsTurn], str]:
    """The baseline as an arena entrant. With `by_points` it plays for points, not for the win."""
    source, count, worlds = Source(seed), new_record(COUNT), np.zeros(2, DEAL)

    def choose(view: RibsTurn) -> str:
        deal = deal_from(view, view_seed(source, view))
        return action_text(deal, flat_choice(deal, by_points, count, worlds))

    return choose


def warm_up() -> None:
    flat(0)(cast(RibsTurn, new_game("ribs", seed=0, first_dealer=0).view(0)))
