"""A search on top of the policy: try each action in likely worlds, and let the net play on."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.aims import Aim, payoff
from beiz.bots.ribs.beliefs import likely_worlds
from beiz.bots.ribs.features import points_scale
from beiz.bots.ribs.kernels import DEAL, OVER, Array, Deal, blank, play, random_share, score, whole
from beiz.bots.ribs.net import POINTS, THOUGHT, VALUE, Net, Thought, pick, shipped, think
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
def play_on(
    world: Deal, seat: int, trick: int, aim: Aim, net: Net, thought: Thought
) -> tuple[float, float]:
    """The seat's payoff and points, as the net sees them at its first choice after this trick."""
    while world.phase != OVER:
        if think(world, aim, net, thought) > 1 and world.to_act == seat and world.trick > trick:
            points = score(world, seat) + thought.heads[POINTS] * points_scale(world)
            return float(np.float64(thought.heads[VALUE])), points
        play(world, whole(thought.sight.actions[pick(world, thought)]))
    return payoff(world, aim, seat), float(score(world, seat))


@kernel
def try_actions(worlds: Array, actions: Array, aim: Aim, net: Net, thought: Thought) -> Trials:
    """In one world every action meets the same luck, so that their differences are sharp."""
    shape = (len(worlds), len(actions))
    trials = Trials(np.empty(shape), np.empty(shape))
    copy = np.empty(1, DEAL)
    seat, trick = whole(worlds[0].to_act), whole(worlds[0].trick)
    for world in range(len(worlds)):
        for choice in range(len(actions)):
            copy[0] = worlds[world]
            play(copy[0], whole(actions[choice]))
            result = play_on(copy[0], seat, trick, aim, net, thought)
            trials.payoffs[world, choice], trials.points[world, choice] = result
    return trials


def first_thought(deal: Deal, aim: Aim, net: Net) -> tuple[Thought, Array, Array]:
    """The net's thought, the legal actions and the chance of each."""
    thought = blank(THOUGHT)
    legal = think(deal, aim, net, thought)
    return thought, thought["sight"]["actions"][:legal], thought["policy"][:legal].astype(float)


def search(deal: Deal, aim: Aim, net: Net, thought: Thought, actions: Array, worlds: int) -> Trials:
    scratch = blank(THOUGHT)
    likely = likely_worlds(deal, aim, net, thought, worlds, scratch)
    return try_actions(likely, actions, aim, net, scratch)


def strategy(deal: Deal, aim: Aim, net: Net, effort: Effort) -> tuple[Array, Array]:
    """The actions worth playing, and the chance of each."""
    thought, actions, chances = first_thought(deal, aim, net)
    likely = chances >= min(effort.floor, chances.max())
    actions, chances = actions[likely], chances[likely]
    if effort.worlds and len(actions) > 1:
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
