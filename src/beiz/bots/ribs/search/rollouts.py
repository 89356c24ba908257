"""Rollouts: each action is tried in sampled worlds, and the net or a habit plays on from it."""

from typing import NamedTuple

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import BID, PASS, TRICKS
from beiz.bots.ribs.kernels.payoffs import Objective, payoff
from beiz.bots.ribs.kernels.rng import random_fraction
from beiz.bots.ribs.kernels.rules import play, score
from beiz.bots.ribs.kernels.state import OVER, Array, as_int64, new_record
from beiz.bots.ribs.network.model import ACTIVATIONS, Activations, run_policy, sample_choice
from beiz.bots.ribs.network.position_features import points_scale
from beiz.bots.ribs.network.weights import POINTS, VALUE, Net
from beiz.bots.ribs.search.assessment import Assessment
from beiz.bots.ribs.search.beliefs import likely_worlds
from beiz.bots.ribs.search.opponent_habits import AS_NET, HABITS, follow_habit
from beiz.bots.ribs.search.opponent_model import adjust_answer

# The plan of outbidding everybody, which keeps the last trick from a rival.
HOLD_OUT = -1


class Opponents(NamedTuple):
    """How the seats play in a rollout: a row of `HABITS` by world and seat, and `habitual_ribs`."""

    habits: Array
    habitual: Array


class Rollouts(NamedTuple):
    """The results for the seat to act, by world and by action tried."""

    payoffs: Array
    points: Array


@kernel
def roll_out(
    worlds: Array,
    opponents: Opponents,
    plans: Array,
    objective: Objective,
    net: Net,
    activations: Activations,
    tricks: int,
    rollouts: Rollouts,
) -> None:
    """Play each plan in each world, and write the results to `rollouts`.

    A plan is an action, or `HOLD_OUT`. Play stops at the seat's first choice after `tricks` tricks,
    and the net's value there stands in for the rest of the deal.
    """
    seat, trick = as_int64(worlds[0, 0].to_act), worlds[0, 0].trick + tricks
    for row in range(len(worlds)):
        for choice in range(len(plans)):
            world, holds_out = worlds[row, choice], plans[choice] == HOLD_OUT
            play(world, as_int64(BID if holds_out else plans[choice]))
            while world.phase != OVER:
                kind = HABITS[opponents.habits[row, world.to_act], world.phase]
                if kind == AS_NET:
                    run_policy(world, objective, net, activations)
                else:
                    follow_habit(world, kind, activations)
                chooses = world.to_act == seat and activations.inputs.legal > 1
                if chooses and world.trick >= trick:
                    break
                if chooses:
                    adjust_answer(world, opponents.habitual, net, activations)
                action = as_int64(activations.inputs.actions[sample_choice(world, activations)])
                outbids = holds_out and chooses and action == PASS
                play(world, as_int64(BID) if outbids else action)
            worth, to_come = (
                activations.heads[VALUE],
                activations.heads[POINTS] * points_scale(world),
            )
            if world.phase == OVER:
                worth, to_come = payoff(world, objective, seat), 0.0
            rollouts.payoffs[row, choice] = worth
            rollouts.points[row, choice] = score(world, seat) + to_come


def play_plans(
    assessment: Assessment, worlds: Array, plans: Array, tricks: int = 1
) -> tuple[Rollouts, Array]:
    """Roll out each plan in each world. Returns the results, and the worlds where play stopped."""
    deal, objective, net, _, habit_chances, habitual, _, _ = assessment
    copies = worlds[:, None].repeat(len(plans), axis=1)
    rollouts = Rollouts(np.empty(copies.shape), np.empty(copies.shape))
    # All seats of a world draw their habit at one quantile, since opponents tend to be alike.
    # Golden-ratio steps spread the quantiles evenly and independently of the ribs' order.
    quantiles = (random_fraction(deal) + np.arange(len(worlds)) * 0.618034) % 1
    habits = np.sum(habit_chances.cumsum(axis=1)[:, :-1] < quantiles[:, None, None], axis=2)
    roll_out(
        copies,
        Opponents(habits, habitual),
        plans,
        objective,
        net,
        new_record(ACTIVATIONS),
        tricks,
        rollouts,
    )
    return rollouts, copies


def evaluate_actions(
    assessment: Assessment, actions: Array, worlds: int, tricks: int = 1
) -> Rollouts:
    """Roll out each action. Within a world all share their random numbers, to reduce variance."""
    deal, objective, net, activations, *_ = assessment
    may_hold_out = deal["trick"] == TRICKS - 1 and list(actions) == [PASS, BID]
    plans = np.append(actions, np.int32(HOLD_OUT)) if may_hold_out else actions
    likely = likely_worlds(deal, objective, net, activations, worlds)
    rollouts, _ = play_plans(assessment, likely, plans, tricks)
    if not may_hold_out:
        return rollouts
    # A bid takes the result of holding out, if that is two standard errors above the net's play.
    gains = rollouts.payoffs[:, -1] - rollouts.payoffs[:, BID]
    columns = [PASS, -1 if gains.mean() > 2 * gains.std() / np.sqrt(worlds) else BID]
    return Rollouts(rollouts.payoffs[:, columns], rollouts.points[:, columns])
