"""Deals played by nets in the kernels, and the learner's decisions kept for a gradient step."""

from typing import NamedTuple

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import MOST_PLAYERS, PAIRS
from beiz.bots.ribs.kernels.payoffs import payoff
from beiz.bots.ribs.kernels.rules import (
    ANSWER,
    OVER,
    Array,
    Deal,
    legal_actions,
    play,
    random_below,
    score,
    shuffle,
    whole,
)
from beiz.bots.ribs.network.features import CHOICE_FEATURES, POSITION_FEATURES, points_scale
from beiz.bots.ribs.network.model import (
    BELIEF,
    CONTEXT,
    FIRST,
    HEADS,
    POINTS,
    SECOND,
    VALUE,
    Net,
    Thought,
    favourite,
    pick,
    think,
)

# A seat is played by a net, given by its index, or at random.
LEARNER, RANDOM = 0, -1

# The weights of the other heads' errors beside the policy's, and the return's lambda.
VALUE_WEIGHT, BELIEF_WEIGHT, POINTS_WEIGHT, LAMBDA = 0.5, 0.15, 0.2, 0.45


class Tables(NamedTuple):
    deals: Array
    aims: Array
    seating: Array


class Trace(NamedTuple):
    """One row a decision, then from `choice_features` on one row a choice."""

    position: Array
    first: Array
    second: Array
    heads_slope: Array
    seat: Array
    value: Array
    chosen: Array
    first_choice: Array
    choice_features: Array
    choice_units: Array
    policy: Array
    slope: Array


def empty_trace(decisions: int) -> Trace:
    choices = 10 * decisions
    return Trace(
        position=np.zeros((decisions, POSITION_FEATURES), np.float32),
        first=np.zeros((decisions, FIRST), np.float32),
        second=np.zeros((decisions, SECOND), np.float32),
        heads_slope=np.zeros((decisions, HEADS), np.float32),
        seat=np.zeros(decisions, np.int64),
        value=np.zeros(decisions, np.float32),
        chosen=np.zeros(decisions, np.int64),
        first_choice=np.zeros(decisions + 1, np.int64),
        choice_features=np.zeros((choices, CHOICE_FEATURES), np.float32),
        choice_units=np.zeros((choices, CONTEXT), np.float32),
        policy=np.zeros(choices, np.float32),
        slope=np.zeros(choices, np.float32),
    )


@kernel
def copy_row(source: Array, rows: Array, row: int) -> None:
    for column in range(len(source)):
        rows[row, column] = source[column]


@kernel
def keep(deal: Deal, thought: Thought, choice: int, trace: Trace, row: int) -> None:
    sight, start = thought.sight, trace.first_choice[row]
    copy_row(sight.position[:], trace.position, row)
    copy_row(thought.first[:], trace.first, row)
    copy_row(thought.second[:], trace.second, row)
    slope = trace.heads_slope[row]
    slope[:] = 0
    # For now the forecast of the final score; `gather` takes off the true one.
    slope[POINTS] = thought.heads[POINTS] + score(deal, whole(deal.to_act)) / points_scale(deal)
    if deal.phase == ANSWER:
        for ribs in range(PAIRS):
            truth = ribs == deal.laid[deal.bidder]
            slope[BELIEF + ribs] = BELIEF_WEIGHT * (sight.belief[ribs] - truth)
    trace.seat[row], trace.value[row] = deal.to_act, thought.heads[VALUE]
    trace.chosen[row], trace.first_choice[row + 1] = start + choice, start + sight.legal
    features, units, policy = trace.choice_features, trace.choice_units, trace.policy
    for each in range(sight.legal):
        copy_row(sight.choices[each], features, start + each)
        copy_row(thought.choices[each], units, start + each)
        policy[start + each] = thought.policy[each]


@kernel
def credit(trace: Trace, row: int, result: float, mixing: float, net: Net) -> float:
    """Turn a kept decision into the loss's slopes, down to the heads. Returns its entropy."""
    advantage = result - trace.value[row]
    heads, policy, units, slopes = (
        trace.heads_slope[row],
        trace.policy,
        trace.choice_units,
        trace.slope,
    )
    heads[VALUE] = -VALUE_WEIGHT * advantage
    start, end, entropy = trace.first_choice[row], trace.first_choice[row + 1], 0.0
    for choice in range(start, end):
        slopes[choice] = np.log(policy[choice])
        entropy -= policy[choice] * slopes[choice]
    for choice in range(start, end):
        gain = advantage * ((choice == trace.chosen[row]) - policy[choice])
        slope = np.float32(mixing * policy[choice] * (slopes[choice] + entropy) - gain)
        # Tiny slopes teach nothing, and their products are denormal numbers, which are slow.
        slopes[choice] = slope = slope if abs(slope) > 1e-7 else np.float32(0)
        own = units[choice]
        for unit in range(CONTEXT):
            heads[unit] += slope * net.liking[unit] * np.float32(own[unit] > 0)
    return entropy


@kernel
def gather(
    tables: Tables, nets: Array, unmixed: bool, mixing: float, trace: Trace, thought: Thought
) -> tuple[int, float, float]:
    """Play the tables until the trace is full. `unmixed` rivals always play their favourite.

    Returns the decisions kept, their mean entropy and the learner's mean payoff.
    """
    results = np.zeros(MOST_PLAYERS)
    kept, entropy, payoffs, seats = 0, 0.0, 0.0, 0
    for table in range(len(tables.deals)):
        deal, aim, seating = tables.deals[table], tables.aims[table], tables.seating[table]
        shuffle(deal)
        row = kept
        while deal.phase != OVER:
            player = seating[deal.to_act]
            if player == RANDOM:
                choice = random_below(deal, legal_actions(deal, thought.sight.actions))
            else:
                legal = think(deal, aim, nets[player], thought)
                choice = (
                    favourite(thought) if unmixed and player != LEARNER else pick(deal, thought)
                )
                if player == LEARNER and legal > 1:
                    if row == len(trace.seat) or trace.first_choice[row] + legal > len(
                        trace.policy
                    ):
                        return kept, entropy / kept, payoffs / seats
                    keep(deal, thought, choice, trace, row)
                    row += 1
            play(deal, whole(thought.sight.actions[choice]))
        for seat in range(deal.players):
            results[seat] = payoff(deal, aim, seat)
            payoffs += results[seat] * (seating[seat] == LEARNER)
            seats += seating[seat] == LEARNER
        for back in range(row - 1, kept - 1, -1):
            seat = trace.seat[back]
            error = trace.heads_slope[back, POINTS] - score(deal, seat) / points_scale(deal)
            trace.heads_slope[back, POINTS] = POINTS_WEIGHT * error
            entropy += credit(trace, back, results[seat], mixing, nets[LEARNER])
            results[seat] = LAMBDA * results[seat] + (1 - LAMBDA) * trace.value[back]
        kept = row
    return kept, entropy / kept, payoffs / seats
