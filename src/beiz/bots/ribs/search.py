"""A search on top of the policy: try each action in likely worlds, and let the net play on."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.aims import Aim, payoff
from beiz.bots.ribs.beliefs import likely_worlds
from beiz.bots.ribs.features import points_scale
from beiz.bots.ribs.kernels import OVER, Array, Deal, blank, play, random_share, score, whole
from beiz.bots.ribs.net import POINTS, THOUGHT, VALUE, Net, Thought, pick, shipped, think
from beiz.bots.ribs.pairs import TRICKS
from beiz.bots.ribs.position import action_text, aim_from, deal_from
from beiz.games import new_game
from beiz.games.parts import View


@dataclass(frozen=True)
class Effort:
    """How hard to search, and how far to trust it over the policy.

    An action's chance is its chance by the policy times exp(`trust` * its mean payoff), so the
    choice stays mixed. Actions that the policy gives less than `floor` are not tried.
    """

    worlds: int
    trust: float
    floor: float


class Trials(NamedTuple):
    """By world and action tried."""

    payoffs: Array
    points: Array


@kernel
def try_actions(
    worlds: Array, actions: Array, aim: Aim, net: Net, thought: Thought, tricks: int, trials: Trials
) -> None:
    """Play on to the seat's first choice after so many tricks, then take the net's word."""
    seat, trick = whole(worlds[0, 0].to_act), worlds[0, 0].trick + tricks
    for row in range(len(worlds)):
        for choice in range(len(actions)):
            world = worlds[row, choice]
            play(world, whole(actions[choice]))
            while world.phase != OVER:
                chooses = think(world, aim, net, thought) > 1
                if chooses and world.to_act == seat and world.trick >= trick:
                    break
                play(world, whole(thought.sight.actions[pick(world, thought)]))
            worth, to_come = thought.heads[VALUE], thought.heads[POINTS] * points_scale(world)
            if world.phase == OVER:
                worth, to_come = payoff(world, aim, seat), 0.0
            trials.payoffs[row, choice] = worth
            trials.points[row, choice] = score(world, seat) + to_come


def first_thought(deal: Deal, aim: Aim, net: Net) -> tuple[Thought, Array, Array]:
    """The net's thought, the legal actions and the chance of each."""
    thought = blank(THOUGHT)
    legal = think(deal, aim, net, thought)
    return thought, thought["sight"]["actions"][:legal], thought["policy"][:legal].astype(float)


def search(deal: Deal, aim: Aim, net: Net, thought: Thought, actions: Array, worlds: int) -> Trials:
    """In one world every action meets the same luck, so that their differences are sharp."""
    copies = likely_worlds(deal, aim, net, thought, worlds)[:, None].repeat(len(actions), axis=1)
    trials = Trials(np.empty(copies.shape), np.empty(copies.shape))
    try_actions(copies, actions, aim, net, blank(THOUGHT), 1, trials)
    return trials


def strategy(deal: Deal, aim: Aim, net: Net, effort: Effort) -> tuple[Array, Array]:
    """The actions worth playing, and the chance of each."""
    thought, actions, chances = first_thought(deal, aim, net)
    likely = chances >= min(effort.floor, chances.max())
    actions, chances = actions[likely], chances[likely]
    # In the last trick the search was measured to add nothing to the net.
    if effort.worlds and len(actions) > 1 and deal["trick"] < TRICKS - 1:
        means = search(deal, aim, net, thought, actions, effort.worlds).payoffs.mean(axis=0)
        chances *= np.exp(effort.trust * (means - means.max()))
    return actions, chances / chances.sum()


def decide(view: View, seed: int, net: Net, effort: Effort) -> str:
    deal = deal_from(view, seed)
    actions, chances = strategy(deal, aim_from(view), net, effort)
    choice = np.searchsorted(np.cumsum(chances)[:-1], random_share(deal), side="right")
    return action_text(deal, int(actions[choice]))


def warm_up() -> None:
    """Compile or load every kernel that a move needs."""
    game = new_game("ribs", seed=0, first_dealer=0)
    game.play("bid 2")
    decide(game.view(1), 0, shipped("expert"), Effort(worlds=1, trust=0, floor=0))
