"""A search on top of the policy: try each action in likely worlds, and let the net play on."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.conversion import action_text, aim_from, as_dealt, replay
from beiz.bots.ribs.kernels.encoding import BID, FOLD, PASS, TRICKS
from beiz.bots.ribs.kernels.payoffs import Aim, payoff
from beiz.bots.ribs.kernels.rules import (
    OVER,
    Array,
    Deal,
    blank,
    play,
    random_share,
    score,
    whole,
)
from beiz.bots.ribs.network.features import points_scale
from beiz.bots.ribs.network.model import (
    POINTS,
    THOUGHT,
    VALUE,
    Net,
    Thought,
    pick,
    shipped,
    think,
)
from beiz.bots.ribs.search.beliefs import likely_worlds
from beiz.bots.ribs.search.opponent_habits import HABITS, SOUND, follow_habit
from beiz.bots.ribs.search.opponent_model import habitual_ribs, read_rivals, think_again
from beiz.games import new_game
from beiz.games.interfaces import View

# A search whose mean payoffs have this standard error is trusted half as much as an exact one.
HALF_TRUSTED = 0.04
# The plan of outbidding everybody, which keeps the last trick from a rival.
HOLD_OUT = -1


@dataclass(frozen=True)
class Effort:
    """How hard to search, and how far to trust it over the policy.

    An action's chance is its chance by the policy times exp(`trust` * its mean payoff), so the
    choice stays mixed. Actions that the policy gives less than `floor` are not tried, unless there
    is cause to doubt it: then they start from `floor`. The net values a position as if all played
    as it does, so among rivals with habits the whole deal is played out, in `long_worlds` if any.
    """

    worlds: int
    trust: float
    floor: float
    long_worlds: int = 0


class Outlook(NamedTuple):
    """What the seat to act makes of its view before any search. `chances` are by action."""

    deal: Deal
    aim: Aim
    net: Net
    thought: Thought
    rivals: Array
    habitual: Array
    actions: Array
    chances: Array


class Company(NamedTuple):
    """Who plays on: an index to `HABITS` by world and seat, and the seats' `habitual_ribs`."""

    habits: Array
    habitual: Array


class Trials(NamedTuple):
    """By world and action tried."""

    payoffs: Array
    points: Array


@kernel
def try_actions(
    worlds: Array,
    company: Company,
    plans: Array,
    aim: Aim,
    net: Net,
    thought: Thought,
    tricks: int,
    trials: Trials,
) -> None:
    """Play on to the seat's first choice after so many tricks, then take the net's word.

    A plan is an action, or `HOLD_OUT`.
    """
    seat, trick = whole(worlds[0, 0].to_act), worlds[0, 0].trick + tricks
    for row in range(len(worlds)):
        for choice in range(len(plans)):
            world, holds_out = worlds[row, choice], plans[choice] == HOLD_OUT
            play(world, whole(BID if holds_out else plans[choice]))
            while world.phase != OVER:
                kind = HABITS[company.habits[row, world.to_act], world.phase]
                if kind == SOUND:
                    think(world, aim, net, thought)
                else:
                    follow_habit(world, kind, thought)
                chooses = world.to_act == seat and thought.sight.legal > 1
                if chooses and world.trick >= trick:
                    break
                if chooses:
                    think_again(world, company.habitual, net, thought)
                action = whole(thought.sight.actions[pick(world, thought)])
                outbids = holds_out and chooses and action == PASS
                play(world, whole(BID) if outbids else action)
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


def look(view: View, seed: int, net: Net) -> Outlook:
    """Read the rivals, and let the net choose with what that tells of the hidden ribs."""
    (deal, history), aim = as_dealt(view, seed), aim_from(view)
    replay(deal, history)
    thought, actions, _ = first_thought(deal, aim, net)
    rivals = read_rivals(deal, history, aim, net)
    habitual = habitual_ribs(deal, rivals)
    think_again(deal, habitual, net, thought)
    chances = thought["policy"][: len(actions)].astype(float)
    return Outlook(deal, aim, net, thought, rivals, habitual, actions, chances)


def search(outlook: Outlook, actions: Array, worlds: int, tricks: int = 1) -> Trials:
    """In one world every action meets the same luck, so that their differences are sharp."""
    deal, aim, net, thought, rivals, habitual, _, _ = outlook
    may_hold_out = deal["trick"] == TRICKS - 1 and list(actions) == [PASS, BID]
    plans = np.append(actions, np.int32(HOLD_OUT)) if may_hold_out else actions
    copies = likely_worlds(deal, aim, net, thought, worlds)[:, None].repeat(len(plans), axis=1)
    trials = Trials(np.empty(copies.shape), np.empty(copies.shape))
    # One mark serves every seat of a world, since rivals tend to be alike. Steps of the golden
    # ratio spread the marks evenly, and apart from the ribs, which come in order.
    marks = (random_share(deal) + np.arange(worlds) * 0.618034) % 1
    habits = np.sum(rivals.cumsum(axis=1)[:, :-1] < marks[:, None, None], axis=2)
    try_actions(copies, Company(habits, habitual), plans, aim, net, blank(THOUGHT), tricks, trials)
    if not may_hold_out:
        return trials
    # A bid is worth what holding out brings, if that is clearly more than the net would make of it.
    gains = trials.payoffs[:, -1] - trials.payoffs[:, BID]
    columns = [PASS, -1 if gains.mean() > 2 * gains.std() / np.sqrt(worlds) else BID]
    return Trials(trials.payoffs[:, columns], trials.points[:, columns])


def strategy(outlook: Outlook, effort: Effort) -> tuple[Array, Array]:
    """The actions worth playing, and the chance of each."""
    deal, actions, chances = outlook.deal, outlook.actions, outlook.chances
    among_habits = outlook.rivals[:, SOUND].mean() < 0.5
    # Even a net that is sure may be wrong: in the last trick, which counting often settles, and
    # among rivals unlike itself.
    if deal["trick"] == TRICKS - 1:
        chances = np.maximum(chances, effort.floor)
    elif among_habits:
        chances = np.maximum(chances, effort.floor * (actions < FOLD))
    likely = chances >= min(effort.floor, chances.max())
    actions, chances = actions[likely], chances[likely] / chances[likely].sum()
    if len(actions) > 1:
        is_long = among_habits and effort.long_worlds > 0
        worlds, tricks = (effort.long_worlds, TRICKS) if is_long else (effort.worlds, 1)
        payoffs = search(outlook, actions, worlds, tricks).payoffs
        gains = payoffs - (payoffs @ chances)[:, None]
        variance = gains.var(axis=0) @ chances / worlds
        trust, means = effort.trust / (1 + variance / HALF_TRUSTED**2), gains.mean(axis=0)
        chances *= np.exp(trust * (means - means.max()))
    return actions, chances / chances.sum()


def draw_action(deal: Deal, actions: Array, chances: Array) -> str:
    choice = np.searchsorted(np.cumsum(chances)[:-1], random_share(deal), side="right")
    return action_text(deal, int(actions[choice]))


def decide(view: View, seed: int, net: Net, effort: Effort) -> str:
    outlook = look(view, seed, net)
    return draw_action(outlook.deal, *strategy(outlook, effort))


def warm_up() -> None:
    """Compile or load every kernel that a move needs: those of a call, and those of an answer."""
    game = new_game("ribs", seed=0, first_dealer=0)
    for action in ("bid 2", "pass", "pass", "pass", None):
        game.play(action or game.legal_actions()[0])
        outlook = look(game.view(game.to_act), 0, shipped("expert"))
        search(outlook, outlook.actions, worlds=1)
