"""The examples for one gradient step, as the kernels record them."""

from typing import NamedTuple

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import chance_held
from beiz.bots.ribs.kernels.encoding import MOST_PLAYERS, PAIRS, TRICKS
from beiz.bots.ribs.kernels.payoffs import Objective
from beiz.bots.ribs.kernels.rules import score
from beiz.bots.ribs.kernels.state import ANSWER, MOST_CHOICES, NONE, Array, Deal, as_int64
from beiz.bots.ribs.network.critic import payoff_of_win, payoff_so_far
from beiz.bots.ribs.network.inputs import CHOICE_FEATURES, POSITION_FEATURES, SEAT_FEATURES, Seats
from beiz.bots.ribs.network.layers import copy_units
from beiz.bots.ribs.network.model import Activations
from beiz.bots.ribs.network.position_features import points_scale
from beiz.bots.ribs.network.seat_features import describe_seats
from beiz.bots.ribs.network.weights import VALUE

DECISION = np.dtype(
    [
        ("position", np.float32, POSITION_FEATURES),
        ("held", np.float32, PAIRS),  # for an answer, the counted chance of each ribs
        ("ribs", np.int64),  # for an answer, the true ribs; otherwise `NONE`
        ("phase", np.int64),
        ("seat", np.int64),
        ("first", np.int64),  # the row of its first choice
        ("chosen", np.int64),  # the row of the choice that was played
        ("value", np.float32),  # as the net gave it
        ("payoff", np.float32),  # what the value should have been
        ("points", np.float32),  # still to come, in units of `points_scale`
    ],
    align=True,
)
CHOICE = np.dtype(
    [
        ("features", np.float32, CHOICE_FEATURES),
        ("decision", np.int64),
        ("action", np.int32),
        ("chance", np.float32),
        ("credit", np.float32),  # the weight of its log-probability in the policy's objective
    ],
    align=True,
)
# A table between two tricks, for the critic. Rows of seats that are not there are not cleared.
TABLE = np.dtype(
    [
        ("features", np.float32, (MOST_PLAYERS, SEAT_FEATURES)),
        ("so_far", np.float32, MOST_PLAYERS),
        ("of_win", np.float32, (MOST_PLAYERS, MOST_PLAYERS)),
        ("payoffs", np.float32, MOST_PLAYERS),
        ("points", np.float32, MOST_PLAYERS),
        ("players", np.int64),
        ("chips", np.int64),
    ],
    align=True,
)
FILLED = np.dtype([("decisions", np.int64), ("choices", np.int64), ("tables", np.int64)])

# The most that one deal can add: an auction has at most ten bids and a pass for each seat.
DEAL_DECISIONS = TRICKS * 12 * MOST_PLAYERS
DEAL_CHOICES = TRICKS * (2 * 11 + MOST_CHOICES) * MOST_PLAYERS


class Batch(NamedTuple):
    """Arrays of `DECISION`, `CHOICE` and `TABLE`, and in `filled[0]` how much of each is used."""

    decisions: Array
    choices: Array
    tables: Array
    filled: Array


def empty_batch(decisions: int) -> Batch:
    """A batch that `is_full` at about so many decisions."""
    return Batch(
        np.zeros(decisions + DEAL_DECISIONS, DECISION),
        np.zeros(16 * decisions + DEAL_CHOICES, CHOICE),
        np.zeros(decisions // 2 + TRICKS, TABLE),
        np.zeros(1, FILLED),
    )


@kernel
def is_full(batch: Batch) -> bool:
    """Whether another deal might not fit."""
    filled = batch.filled[0]
    return bool(
        filled.decisions + DEAL_DECISIONS > len(batch.decisions)
        or filled.choices + DEAL_CHOICES > len(batch.choices)
        or filled.tables + TRICKS > len(batch.tables)
    )


@kernel
def record_decision(deal: Deal, activations: Activations, choice: int, batch: Batch) -> int:
    """Add the decision that the net has just run on, without any credit. Returns its row."""
    inputs, filled, seat = activations.inputs, batch.filled[0], as_int64(deal.to_act)
    decision = batch.decisions[filled.decisions]
    copy_units(inputs.position, decision.position[:])
    decision.ribs = deal.laid[deal.bidder] if deal.phase == ANSWER else NONE
    if deal.phase == ANSWER:
        for ribs in range(PAIRS):
            decision.held[ribs] = chance_held(inputs.count, ribs)
    decision.phase, decision.seat, decision.value = deal.phase, seat, activations.heads[VALUE]
    decision.first, decision.chosen = filled.choices, filled.choices + choice
    decision.points = -score(deal, seat) / points_scale(deal)
    for each in range(inputs.legal):
        row = batch.choices[filled.choices + each]
        copy_units(inputs.choices[each], row.features[:])
        row.decision, row.action = filled.decisions, inputs.actions[each]
        row.chance, row.credit = activations.policy[each], 0
    filled.choices += inputs.legal
    filled.decisions += 1
    return int(filled.decisions - 1)


@kernel
def record_table(deal: Deal, objective: Objective, seats: Seats, batch: Batch) -> int:
    """Add a table between two tricks, without its results. Returns its row."""
    filled = batch.filled[0]
    table = batch.tables[filled.tables]
    describe_seats(deal, objective, seats)
    table.players, table.chips = deal.players, deal.chips
    for seat in range(deal.players):
        copy_units(seats.features[seat], table.features[seat])
        table.so_far[seat] = payoff_so_far(deal, seat)
        table.points[seat] = -score(deal, seat) / points_scale(deal)
        for winner in range(deal.players):
            table.of_win[seat, winner] = payoff_of_win(deal, objective, seat, winner)
    filled.tables += 1
    return int(filled.tables - 1)
