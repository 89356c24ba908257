"""Guesses at the hidden cards, from how the others have bid and what ribs they tend to lay."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.aims import Aim
from beiz.bots.ribs.counting import redeal
from beiz.bots.ribs.kernels import (
    ANSWER,
    DEAL,
    NONE,
    Array,
    Deal,
    is_open,
    next_bid,
    open_auction,
    play,
    random_bits,
    random_share,
    whole,
)
from beiz.bots.ribs.net import Net, Thought, read_position, think
from beiz.bots.ribs.pairs import BID, PASS

# Nobody is trusted to play as the net does: any call keeps at least this chance.
DOUBT = 0.05
CANDIDATES_PER_WORLD = 2


@kernel
def calls_chance(
    world: Deal, seat: int, aim: Aim, net: Net, thought: Thought, again: Deal
) -> float:
    """How likely the others' last bids and passes in this auction are with the world's hands.

    `again` is a copy of the world, in which the auction is called once more.
    """
    opener = world.bidders[world.trick - 1] if world.trick else world.dealer
    open_auction(again, whole(opener))
    again.small_pot, chance = 0, 1.0
    while again.bid != world.bid or again.bidding != world.bidding:
        caller = again.to_act
        still_to_bid = world.last_bid[caller] - next_bid(again)
        action = BID if still_to_bid >= 0 else PASS
        if caller != seat and still_to_bid <= 0 and think(again, aim, net, thought) > 1:
            chance *= DOUBT + (1 - DOUBT) * thought.policy[action]
        play(again, whole(action))
    return chance


@kernel
def spread_over(deal: Deal, weights: Array, draws: int) -> Array:
    """So many indices, each as often as its weight asks, to within one."""
    drawn = np.empty(draws, np.int64)
    total = 0.0
    for weight in weights:
        total += weight
    mark, index, reached = total / draws * random_share(deal), 0, weights[0]
    for draw in range(draws):
        while reached <= mark and index < len(weights) - 1:
            index += 1
            reached += weights[index]
        drawn[draw] = index
        mark += total / draws
    return drawn


@kernel
def likely_worlds(
    deal: Deal, aim: Aim, net: Net, thought: Thought, wanted: int, theirs: Thought
) -> Array:
    """Deals that the seat to act cannot tell from this one, given its `thought` on it.

    `theirs` is scratch room.
    """
    seat, sight = whole(deal.to_act), thought.sight
    worlds = np.empty(wanted, DEAL)
    if sight.legal == 1:
        read_position(deal, aim, net, thought)  # a forced move has had no thought
    if deal.phase == ANSWER:
        believed = np.empty(len(sight.belief))
        for ribs in range(len(believed)):
            believed[ribs] = ribs == deal.laid[deal.bidder] if is_open(deal) else sight.belief[ribs]
        for index, ribs in enumerate(spread_over(deal, believed, wanted)):
            worlds[index] = deal
            worlds[index].luck = random_bits(deal)
            redeal(worlds[index], seat, sight.count, ribs)
        return worlds
    tried = CANDIDATES_PER_WORLD * wanted
    candidates, chances = np.empty(tried + 1, DEAL), np.empty(tried)
    for index in range(tried):
        candidates[index] = deal
        candidates[index].luck = random_bits(deal)
        redeal(candidates[index], seat, sight.count, whole(NONE))
        candidates[tried] = candidates[index]
        chances[index] = calls_chance(candidates[index], seat, aim, net, theirs, candidates[tried])
    for index, chosen in enumerate(spread_over(deal, chances, wanted)):
        worlds[index] = candidates[chosen]
        worlds[index].luck = random_bits(deal)
    return worlds
