"""Flat Monte Carlo: for each legal move, 40 redeals of the unseen cards played out at random."""

from collections.abc import Callable

import numpy as np

from beiz.bots import view_seed
from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.conversion import action_text, deal_from
from beiz.bots.ribs.kernels.counting import COUNT, Count, count_cards, redeal
from beiz.bots.ribs.kernels.rules import (
    DEAL,
    MOST_CHOICES,
    NONE,
    Array,
    Deal,
    blank,
    chips_won,
    legal_actions,
    play,
    play_out_at_random,
    random_bits,
    random_share,
    score,
    whole,
    win_share,
)
from beiz.games import new_game
from beiz.games.chance import Source
from beiz.games.interfaces import View

VERSION = "1"
REDEALS = 40


@kernel
def flat_choice(deal: Deal, by_points: bool, count: Count, worlds: Array) -> int:
    """The action with the best mean result: the deal's points, or else its win or its chips."""
    actions = np.empty(MOST_CHOICES, np.int32)
    legal = legal_actions(deal, actions)
    if legal == 1:
        return int(actions[0])
    seat = whole(deal.to_act)
    count_cards(deal, seat, count)
    totals = np.zeros(legal)
    for _ in range(REDEALS):
        worlds[0] = deal
        worlds[0].luck = random_bits(deal)
        redeal(worlds[0], seat, count, whole(NONE))
        for choice in range(legal):
            worlds[1] = worlds[0]
            world = worlds[1]
            world.luck = random_bits(deal)
            play(world, whole(actions[choice]))
            play_out_at_random(world)
            if by_points:
                totals[choice] += score(world, seat)
            else:
                totals[choice] += chips_won(world, seat) if deal.chips else win_share(world, seat)
    best, chosen = -np.inf, 0
    for choice in range(legal):
        total = totals[choice] + 1e-6 * random_share(deal)
        if total > best:
            best, chosen = total, choice
    return int(actions[chosen])


def flat(seed: int, by_points: bool = False) -> Callable[[View], str]:
    """The arena's entrant."""
    source, count, worlds = Source(seed), blank(COUNT), np.zeros(2, DEAL)

    def choose(view: View) -> str:
        deal = deal_from(view, view_seed(source, view))
        return action_text(deal, flat_choice(deal, by_points, count, worlds))

    return choose


def warm_up() -> None:
    flat(0)(new_game("ribs", seed=0, first_dealer=0).view(0))
