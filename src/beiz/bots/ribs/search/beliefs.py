"""Sampling the hidden cards, weighted by the others' calls and the net's belief about the ribs.

A world is a copy of the deal with one possible placement of the hidden cards.
"""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import Count, redeal
from beiz.bots.ribs.kernels.encoding import BID, PAIRS, PASS
from beiz.bots.ribs.kernels.payoffs import Objective
from beiz.bots.ribs.kernels.rng import random_bits, random_fraction
from beiz.bots.ribs.kernels.rules import call, is_open, next_bid, open_auction
from beiz.bots.ribs.kernels.state import ANSWER, DEAL, NONE, Array, Deal, as_int64, new_record
from beiz.bots.ribs.network.model import ACTIVATIONS, Activations, evaluate_position, run_policy
from beiz.bots.ribs.network.weights import Net

# Players may differ from the net, so every call is given at least this chance.
LEAST_CALL_CHANCE = 0.05
CANDIDATES_PER_WORLD = 2


def likely_worlds(
    deal: Deal, objective: Objective, net: Net, activations: Activations, wanted: int
) -> Array:
    """Sample worlds that fit what the seat to act has seen. `activations` are of this deal."""
    inputs = activations["inputs"]
    if inputs["legal"] == 1:
        evaluate_position(
            deal, objective, net, activations
        )  # the net did not run for a forced move
    if deal["phase"] == ANSWER:
        shown = np.arange(PAIRS) == deal["laid"][deal["bidder"]]
        ribs = _systematic_sample(deal, shown if is_open(deal) else inputs["belief"], wanted)
        worlds = np.empty(wanted, DEAL)
        fill_worlds(deal, inputs["count"], ribs, worlds)
        return worlds
    candidates = np.empty(CANDIDATES_PER_WORLD * wanted, DEAL)
    fill_worlds(deal, inputs["count"], np.full(len(candidates), NONE), candidates)
    chances = np.ones(len(candidates))
    weigh_calls(deal, np.copy(candidates), objective, net, new_record(ACTIVATIONS), chances)
    worlds = candidates[_systematic_sample(deal, chances, wanted)]
    worlds["rng"] += np.arange(wanted, dtype=np.uint64)  # so that duplicates play differently
    return worlds


def _systematic_sample(deal: Deal, weights: Array, draws: int) -> Array:
    """Draw `draws` indices, each in proportion to its weight, to within one draw."""
    reached = np.cumsum(weights, dtype=float)
    points = (np.arange(draws) + random_fraction(deal)) / draws * reached[-1]
    return np.searchsorted(reached, points, side="right")


@kernel
def fill_worlds(deal: Deal, count: Count, ribs: Array, worlds: Array) -> None:
    """Fill `worlds` with random redeals, each with the hidden ribs that `ribs` gives for it."""
    for index in range(len(worlds)):
        worlds[index] = deal
        worlds[index].rng = random_bits(deal)
        redeal(worlds[index], as_int64(deal.to_act), count, ribs[index])


@kernel
def weigh_calls(
    deal: Deal,
    worlds: Array,
    objective: Objective,
    net: Net,
    activations: Activations,
    chances: Array,
) -> None:
    """Replay the auction in each world, and multiply its chance by that of the others' calls.

    Only each seat's last bid and its pass count.
    """
    opener = deal.bidders[deal.trick - 1] if deal.trick else deal.dealer
    for index in range(len(worlds)):
        world = worlds[index]
        open_auction(world, as_int64(opener))
        world.small_pot = 0
        while world.bid != deal.bid or world.bidding != deal.bidding:
            still_to_bid = deal.last_bid[world.to_act] - next_bid(world)
            action = BID if still_to_bid >= 0 else PASS
            informative = world.to_act != deal.to_act and still_to_bid <= 0
            if informative and run_policy(world, objective, net, activations) > 1:
                chances[index] *= (
                    LEAST_CALL_CHANCE + (1 - LEAST_CALL_CHANCE) * activations.policy[action]
                )
            call(world, as_int64(world.to_act), as_int64(action))
