"""Self-play in the kernels, recording the learner's decisions for a gradient step."""

from typing import NamedTuple

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import MOST_PLAYERS, PAIRS
from beiz.bots.ribs.kernels.payoffs import payoff
from beiz.bots.ribs.kernels.rng import random_below
from beiz.bots.ribs.kernels.rules import legal_actions, play, score, shuffle
from beiz.bots.ribs.kernels.state import ANSWER, OVER, Array, Deal, as_int64
from beiz.bots.ribs.network.inputs import CHOICE_FEATURES, POSITION_FEATURES
from beiz.bots.ribs.network.model import Activations, likeliest_choice, run_policy, sample_choice
from beiz.bots.ribs.network.position_features import points_scale
from beiz.bots.ribs.network.weights import BELIEF, CONTEXT, FIRST, HEADS, POINTS, SECOND, VALUE, Net

# A seat is played by a net, given by its index, or at random.
LEARNER, RANDOM = 0, -1

# The weights of the other heads' losses relative to the policy's, and the lambda of TD(lambda).
VALUE_WEIGHT, BELIEF_WEIGHT, POINTS_WEIGHT, LAMBDA = 0.5, 0.15, 0.2, 0.45


class Tables(NamedTuple):
    """By table: the deal, its objective, and for each seat a net's index or `RANDOM`."""

    deals: Array
    objectives: Array
    seating: Array


class Trace(NamedTuple):
    """What backpropagation needs: a row per decision, and from `choice_features` on per choice."""

    position: Array
    first: Array
    second: Array
    heads_gradient: Array
    seat: Array
    value: Array
    chosen: Array
    first_choice: Array
    choice_features: Array
    choice_units: Array
    policy: Array
    logit_gradient: Array


def empty_trace(decisions: int) -> Trace:
    choices = 10 * decisions
    return Trace(
        position=np.zeros((decisions, POSITION_FEATURES), np.float32),
        first=np.zeros((decisions, FIRST), np.float32),
        second=np.zeros((decisions, SECOND), np.float32),
        heads_gradient=np.zeros((decisions, HEADS), np.float32),
        seat=np.zeros(decisions, np.int64),
        value=np.zeros(decisions, np.float32),
        chosen=np.zeros(decisions, np.int64),
        first_choice=np.zeros(decisions + 1, np.int64),
        choice_features=np.zeros((choices, CHOICE_FEATURES), np.float32),
        choice_units=np.zeros((choices, CONTEXT), np.float32),
        policy=np.zeros(choices, np.float32),
        logit_gradient=np.zeros(choices, np.float32),
    )


@kernel
def copy_row(source: Array, rows: Array, row: int) -> None:
    for column in range(len(source)):
        rows[row, column] = source[column]


@kernel
def record_decision(
    deal: Deal, activations: Activations, choice: int, trace: Trace, row: int
) -> None:
    """Copy a decision's activations into `row` of the trace."""
    inputs, start = activations.inputs, trace.first_choice[row]
    copy_row(inputs.position[:], trace.position, row)
    copy_row(activations.first[:], trace.first, row)
    copy_row(activations.second[:], trace.second, row)
    gradient = trace.heads_gradient[row]
    gradient[:] = 0
    # This is the predicted final score, until `collect_decisions` subtracts the true one.
    gradient[POINTS] = activations.heads[POINTS] + score(
        deal, as_int64(deal.to_act)
    ) / points_scale(deal)
    if deal.phase == ANSWER:
        for ribs in range(PAIRS):
            truth = ribs == deal.laid[deal.bidder]
            gradient[BELIEF + ribs] = BELIEF_WEIGHT * (inputs.belief[ribs] - truth)
    trace.seat[row], trace.value[row] = deal.to_act, activations.heads[VALUE]
    trace.chosen[row], trace.first_choice[row + 1] = start + choice, start + inputs.legal
    features, units, policy = trace.choice_features, trace.choice_units, trace.policy
    for each in range(inputs.legal):
        copy_row(inputs.choices[each], features, start + each)
        copy_row(activations.choices[each], units, start + each)
        policy[start + each] = activations.policy[each]


@kernel
def assign_credit(trace: Trace, row: int, result: float, entropy_bonus: float, net: Net) -> float:
    """Compute a recorded decision's gradients at the logits and heads. Returns its entropy."""
    advantage = result - trace.value[row]
    heads, policy, units, gradients = (
        trace.heads_gradient[row],
        trace.policy,
        trace.choice_units,
        trace.logit_gradient,
    )
    heads[VALUE] = -VALUE_WEIGHT * advantage
    start, end, entropy = trace.first_choice[row], trace.first_choice[row + 1], 0.0
    for choice in range(start, end):
        gradients[choice] = np.log(policy[choice])
        entropy -= policy[choice] * gradients[choice]
    for choice in range(start, end):
        gain = advantage * ((choice == trace.chosen[row]) - policy[choice])
        gradient = np.float32(entropy_bonus * policy[choice] * (gradients[choice] + entropy) - gain)
        # Tiny gradients change nothing, and their products are denormal numbers, which are slow.
        gradients[choice] = gradient = gradient if abs(gradient) > 1e-7 else np.float32(0)
        own = units[choice]
        for unit in range(CONTEXT):
            heads[unit] += gradient * net.logit[unit] * np.float32(own[unit] > 0)
    return entropy


@kernel
def collect_decisions(
    tables: Tables,
    nets: Array,
    unmixed: bool,
    entropy_bonus: float,
    trace: Trace,
    activations: Activations,
) -> tuple[int, float, float]:
    """Play the tables until the trace is full. `unmixed` rivals play their likeliest action.

    Returns the number of decisions recorded, their mean entropy and the learner's mean payoff.
    """
    results = np.zeros(MOST_PLAYERS)
    kept, entropy, payoffs, seats = 0, 0.0, 0.0, 0
    for table in range(len(tables.deals)):
        deal, objective, seating = (
            tables.deals[table],
            tables.objectives[table],
            tables.seating[table],
        )
        shuffle(deal)
        row = kept
        while deal.phase != OVER:
            player = seating[deal.to_act]
            if player == RANDOM:
                choice = random_below(deal, legal_actions(deal, activations.inputs.actions))
            else:
                legal = run_policy(deal, objective, nets[player], activations)
                choice = (
                    likeliest_choice(activations)
                    if unmixed and player != LEARNER
                    else sample_choice(deal, activations)
                )
                if player == LEARNER and legal > 1:
                    choices = trace.first_choice[row] + legal
                    if row == len(trace.seat) or choices > len(trace.policy):
                        return kept, entropy / kept, payoffs / seats
                    record_decision(deal, activations, choice, trace, row)
                    row += 1
            play(deal, as_int64(activations.inputs.actions[choice]))
        for seat in range(deal.players):
            results[seat] = payoff(deal, objective, seat)
            payoffs += results[seat] * (seating[seat] == LEARNER)
            seats += seating[seat] == LEARNER
        for back in range(row - 1, kept - 1, -1):
            seat = trace.seat[back]
            error = trace.heads_gradient[back, POINTS] - score(deal, seat) / points_scale(deal)
            trace.heads_gradient[back, POINTS] = POINTS_WEIGHT * error
            entropy += assign_credit(trace, back, results[seat], entropy_bonus, nets[LEARNER])
            results[seat] = LAMBDA * results[seat] + (1 - LAMBDA) * trace.value[back]
        kept = row
    return kept, entropy / kept, payoffs / seats
