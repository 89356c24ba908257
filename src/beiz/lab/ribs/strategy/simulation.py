"""Watching the expert's policy play itself, and trying one action against another."""

from collections.abc import Callable
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import FOLD, LAY, PAIRS, RANKS, TRICKS
from beiz.bots.ribs.kernels.payoffs import Aim, aim_for
from beiz.bots.ribs.kernels.rules import (
    ANSWER,
    DEAL,
    OVER,
    Array,
    Deal,
    blank,
    play,
    random_below,
    shuffle,
    whole,
    win_share,
)
from beiz.bots.ribs.network.model import THOUGHT, Net, Thought, pick, shipped, think
from beiz.bots.ribs.search.decision import Company, Trials, try_actions
from beiz.bots.ribs.search.opponent_habits import SOUND
from beiz.lab.training.ribs.league import plain_deals

Choice = Callable[[Deal], tuple[int, int] | None]


class Watched(NamedTuple):
    """By deal. `laid` is by trick and seat, with -1 for a fold."""

    ended: Array
    hands: Array
    wins: Array
    laid: Array
    moments: Array


class Figure(NamedTuple):
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float
    cases: int


def figure(values: Array) -> Figure:
    if len(values) < 2:
        return Figure(np.nan, np.nan, len(values))
    margin = 1.96 * np.std(values, ddof=1) / len(values) ** 0.5
    return Figure(float(np.mean(values)), float(margin), len(values))


@kernel
def _play_deals(watched: Watched, aim: Aim, net: Net, thought: Thought) -> None:
    for row in range(len(watched.ended)):
        deal = watched.ended[row]
        shuffle(deal)
        for seat in range(deal.players):
            for rank in range(RANKS):
                watched.hands[row, seat, rank] = deal.hand[seat, rank]
        answerer = 0
        while deal.phase != OVER:
            think(deal, aim, net, thought)
            action = whole(thought.sight.actions[pick(deal, thought)])
            if action >= LAY:
                if deal.phase != ANSWER:
                    watched.moments[row, deal.trick, 0] = deal
                    answerer = (
                        deal.bidder + 1 + random_below(deal, deal.players - 1)
                    ) % deal.players
                elif deal.to_act == answerer:
                    watched.moments[row, deal.trick, 1] = deal
                watched.laid[row, deal.trick, deal.to_act] = action - LAY if action < FOLD else -1
            play(deal, action)
        for seat in range(deal.players):
            watched.wins[row, seat] = win_share(deal, seat)


def watch(players: int, deals: int, seed: int) -> Watched:
    """Each trick leaves two moments: the bidder's, and that of one other seat at random."""
    watched = Watched(
        ended=plain_deals(np.random.default_rng([seed, players]), np.full(deals, players)),
        hands=np.zeros((deals, players, RANKS), np.int8),
        wins=np.zeros((deals, players)),
        laid=np.zeros((deals, TRICKS, players), np.int8),
        moments=np.zeros((deals, TRICKS, 2), DEAL),
    )
    _play_deals(watched, single_deal(players), shipped("expert"), blank(THOUGHT))
    return watched


def gain(moments: Array, choice: Choice, most: int = 5000) -> Figure:
    """What the first of the chosen actions adds to the chance of the deal, over the second.

    Both are played out on the real cards. `choice` must read only what the seat can see.
    """
    chosen = ((moment, actions) for moment in moments if (actions := choice(moment)))
    gains, net, thought = [], shipped("expert"), blank(THOUGHT)
    for moment, actions in islice(chosen, most):
        players, trials = int(moment["players"]), Trials(np.zeros((1, 2)), np.zeros((1, 2)))
        worlds, tried = np.full((1, 2), moment, DEAL), np.array(actions, np.int32)
        company = Company(np.full((1, players), SOUND), np.zeros((players, PAIRS)))
        try_actions(worlds, company, tried, single_deal(players), net, thought, TRICKS, trials)
        gains.append((trials.payoffs[0, 0] - trials.payoffs[0, 1]) * (players - 1) ** 0.5 / players)
    return figure(gains)


@cache
def single_deal(players: int) -> Aim:
    return aim_for([1] * players)
