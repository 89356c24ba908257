"""Guesses at the hidden cards, from how the others have bid and what ribs they tend to lay."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.counting import Count, redeal
from beiz.bots.ribs.kernels.encoding import BID, PAIRS, PASS
from beiz.bots.ribs.kernels.payoffs import Aim
from beiz.bots.ribs.kernels.rules import (
    ANSWER,
    DEAL,
    NONE,
    Array,
    Deal,
    blank,
    call,
    is_open,
    next_bid,
    open_auction,
    random_bits,
    random_share,
    whole,
)
from beiz.bots.ribs.network.model import THOUGHT, Net, Thought, read_position, think

# Nobody is trusted to play as the net does: any call keeps at least this chance.
DOUBT = 0.05
CANDIDATES_PER_WORLD = 2


def likely_worlds(deal: Deal, aim: Aim, net: Net, thought: Thought, wanted: int) -> Array:
    """Deals that the seat to act cannot tell from this one, given its `thought` on it."""
    sight = thought["sight"]
    if sight["legal"] == 1:
        read_position(deal, aim, net, thought)  # a forced move has had no thought
    if deal["phase"] == ANSWER:
        shown = np.arange(PAIRS) == deal["laid"][deal["bidder"]]
        ribs = _spread_over(deal, shown if is_open(deal) else sight["belief"], wanted)
        worlds = np.empty(wanted, DEAL)
        fill_worlds(deal, sight["count"], ribs, worlds)
        return worlds
    candidates = np.empty(CANDIDATES_PER_WORLD * wanted, DEAL)
    fill_worlds(deal, sight["count"], np.full(len(candidates), NONE), candidates)
    chances = np.ones(len(candidates))
    weigh_calls(deal, np.copy(candidates), aim, net, blank(THOUGHT), chances)
    worlds = candidates[_spread_over(deal, chances, wanted)]
    worlds["luck"] += np.arange(wanted, dtype=np.uint64)  # a world drawn twice plays on differently
    return worlds


def _spread_over(deal: Deal, weights: Array, draws: int) -> Array:
    """So many indices, each as often as its weight asks, to within one."""
    reached = np.cumsum(weights, dtype=float)
    marks = (np.arange(draws) + random_share(deal)) / draws * reached[-1]
    return np.searchsorted(reached, marks, side="right")


@kernel
def fill_worlds(deal: Deal, count: Count, ribs: Array, worlds: Array) -> None:
    for index in range(len(worlds)):
        worlds[index] = deal
        worlds[index].luck = random_bits(deal)
        redeal(worlds[index], whole(deal.to_act), count, ribs[index])


@kernel
def weigh_calls(
    deal: Deal, worlds: Array, aim: Aim, net: Net, thought: Thought, chances: Array
) -> None:
    """Call the deal's auction again in each world: how likely are the others' last calls there?"""
    opener = deal.bidders[deal.trick - 1] if deal.trick else deal.dealer
    for index in range(len(worlds)):
        world = worlds[index]
        open_auction(world, whole(opener))
        world.small_pot = 0
        while world.bid != deal.bid or world.bidding != deal.bidding:
            still_to_bid = deal.last_bid[world.to_act] - next_bid(world)
            action = BID if still_to_bid >= 0 else PASS
            telling = world.to_act != deal.to_act and still_to_bid <= 0
            if telling and think(world, aim, net, thought) > 1:
                chances[index] *= DOUBT + (1 - DOUBT) * thought.policy[action]
            call(world, whole(world.to_act), whole(action))
