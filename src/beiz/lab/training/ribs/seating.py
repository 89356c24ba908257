"""Who plays each seat of a training table, and drawing that player's move."""

from typing import NamedTuple

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.payoffs import Objective
from beiz.bots.ribs.kernels.rng import random_below
from beiz.bots.ribs.kernels.rules import legal_actions, play, shuffle, win_share
from beiz.bots.ribs.kernels.state import OVER, Array, Deal, as_int64
from beiz.bots.ribs.network.model import Activations, likeliest_choice, run_policy, sample_choice

# A seat is played at random, or by a net, given by its index. `REFERENCE` is the learner's running
# average, which plays no seat. `UNMIXED` is a net that always plays its likeliest action.
RANDOM, LEARNER, REFERENCE, RIVAL, UNMIXED, IMITATOR, NOVICE = range(-1, 6)


class Tables(NamedTuple):
    """By table: the deal, its objective, and each seat's player and daring.

    In training, a seat's odds of bidding are multiplied by its daring. That is 1 for most.
    """

    deals: Array
    objectives: Array
    seating: Array
    daring: Array


@kernel
def draw_choice(
    deal: Deal, objective: Objective, player: int, nets: Array, activations: Activations
) -> int:
    """The index of the player's move in `activations.inputs.actions`."""
    if player == RANDOM:
        return random_below(deal, legal_actions(deal, activations.inputs.actions))
    run_policy(deal, objective, nets[player], activations)
    return likeliest_choice(activations) if player == UNMIXED else sample_choice(deal, activations)


@kernel
def play_tables(tables: Tables, nets: Array, activations: Activations, shares: Array) -> None:
    """Play a deal at each table, and write seat 0's fair shares of it to `shares`."""
    for table in range(len(tables.deals)):
        deal, objective = tables.deals[table], tables.objectives[table]
        shuffle(deal)
        while deal.phase != OVER:
            player = tables.seating[table, deal.to_act]
            choice = draw_choice(deal, objective, player, nets, activations)
            play(deal, as_int64(activations.inputs.actions[choice]))
        shares[table] = deal.players * win_share(deal, as_int64(0))
