"""Rollouts: each action is tried in sampled worlds, and the net or a habit plays on from it."""

from typing import NamedTuple

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import BID, MOST_PLAYERS, PASS, TRICKS
from beiz.bots.ribs.kernels.payoffs import Objective
from beiz.bots.ribs.kernels.rng import random_fraction
from beiz.bots.ribs.kernels.rules import play
from beiz.bots.ribs.kernels.signals import SIGNALS, signal_of
from beiz.bots.ribs.kernels.state import AUCTION, NONE, OVER, Array, Deal, as_int64, new_record
from beiz.bots.ribs.network.critic import judge_table
from beiz.bots.ribs.network.model import ACTIVATIONS, Activations, run_policy, sample_choice
from beiz.bots.ribs.network.weights import Net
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
def _next_action(
    world: Deal,
    kind: int,
    habitual: Array,
    objective: Objective,
    net: Net,
    activations: Activations,
) -> int:
    """Draw the move of the seat to act. `habitual` is empty unless that seat allows for habits."""
    if kind == AS_NET:
        run_policy(world, objective, net, activations)
    else:
        follow_habit(world, kind, activations)
    if len(habitual):
        adjust_answer(world, habitual, net, activations)
    return as_int64(activations.inputs.actions[sample_choice(world, activations)])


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

    A plan is an action, or `HOLD_OUT`. Play stops after `tricks` tricks, and the critic judges the
    rest of the deal. Within a world, pairs that give the same signal meet the same answers.
    """
    seat, trick = as_int64(worlds[0, 0].to_act), worlds[0, 0].trick
    is_call, answers = worlds[0, 0].phase == AUCTION, np.empty((SIGNALS, MOST_PLAYERS), np.int64)
    for row in range(len(worlds)):
        answers[:] = NONE
        for choice in range(len(plans)):
            world, holds_out = worlds[row, choice], plans[choice] == HOLD_OUT
            known = answers[0 if is_call else signal_of(world, as_int64(plans[choice]))]
            play(world, as_int64(BID if holds_out else plans[choice]))
            while world.phase != OVER and world.trick < trick + tricks:
                mover, is_shared = world.to_act, world.trick == trick and not is_call
                if is_shared and known[mover] != NONE:
                    action = known[mover]
                    random_fraction(world)  # so that all plans go on with the same random numbers
                else:
                    kind = as_int64(HABITS[opponents.habits[row, mover], world.phase])
                    habitual = opponents.habitual[: world.players * (mover == seat)]
                    action = _next_action(world, kind, habitual, objective, net, activations)
                if is_shared:
                    known[mover] = action
                outbids = holds_out and mover == seat and action == PASS
                play(world, as_int64(BID) if outbids and activations.inputs.legal > 1 else action)
            judge_table(world, objective, net, activations.critic)
            rollouts.payoffs[row, choice] = activations.critic.payoffs[seat]
            rollouts.points[row, choice] = activations.critic.points[seat]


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
