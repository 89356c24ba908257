"""What a player who knew the bidder's strategy could tell of the hidden ribs, by Bayes' rule."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.conversion import aim_from, as_dealt
from beiz.bots.ribs.kernels.counting import COUNT, count_cards
from beiz.bots.ribs.kernels.encoding import FOLD, HIGH, LAY, LOW, PAIRS, RANKS
from beiz.bots.ribs.kernels.payoffs import Aim
from beiz.bots.ribs.kernels.rules import DEAL, NONE, Array, Deal, begin, blank, play
from beiz.bots.ribs.network.model import THOUGHT, Net, Thought, favourite, think
from beiz.bots.ribs.search.beliefs import fill_worlds
from beiz.games.interfaces import View

HANDS = 600
_NEGLIGIBLE = 1e-7


def read_ribs(view: View, seed: int, net: Net, *, mixed: bool) -> Array:
    """The chance of each ribs, if the bidder has played the whole deal by `net`.

    All are zero if none of the hands tried would have been played so.
    """
    deal, actions = as_dealt(view, seed)
    before = np.empty(len(actions), DEAL)
    _recall(deal, actions, before)
    count, worlds = blank(COUNT), np.empty(HANDS, DEAL)
    count_cards(deal, view["seat"], count)
    fill_worlds(deal, count, np.full(HANDS, NONE), worlds)
    own = before["to_act"] == deal["bidder"]
    chances = _weigh(worlds, before[own], actions[own], aim_from(view), net, blank(THOUGHT), mixed)
    return chances / (chances.sum() or 1)


@kernel
def _recall(deal: Deal, actions: Array, before: Array) -> None:
    begin(deal)
    for move in range(len(actions)):
        before[move] = deal
        play(deal, actions[move])


@kernel
def _think_back(world: Deal, then: Deal, aim: Aim, net: Net, thought: Thought, mixed: bool) -> None:
    """The bidder's strategy at an earlier moment, had the cards lain as in `world`."""
    seat = world.bidder
    for rank in range(RANKS):
        since = world.shown[seat, rank] - then.shown[seat, rank]
        then.hand[seat, rank] = world.hand[seat, rank] + since
    folded = world.folded[seat]
    if then.folded[seat] != NONE:
        then.folded[seat], folded = folded, NONE
    for pair in (np.int64(world.laid[seat]), np.int64(folded)):
        if pair != NONE:
            then.hand[seat, HIGH[pair]] += 1
            then.hand[seat, LOW[pair]] += 1
    legal = think(then, aim, net, thought)
    if not mixed:
        best = favourite(thought)
        for choice in range(legal):
            thought.policy[choice] = choice == best


@kernel
def _weigh(
    worlds: Array, before: Array, actions: Array, aim: Aim, net: Net, thought: Thought, mixed: bool
) -> Array:
    """`before` and `actions` are the bidder's moves, of which the last laid the ribs."""
    chances, sight = np.zeros(PAIRS), thought.sight
    for world in worlds:
        likelihood = 1.0
        for move in range(len(before) - 2, -1, -1):
            if likelihood < _NEGLIGIBLE:
                break
            _think_back(world, before[move], aim, net, thought, mixed)
            action = actions[move] if actions[move] < FOLD else FOLD + world.folded[world.bidder]
            for choice in range(sight.legal):
                if sight.actions[choice] == action:
                    likelihood *= thought.policy[choice]
        if likelihood >= _NEGLIGIBLE:
            _think_back(world, before[-1], aim, net, thought, mixed)
            for choice in range(sight.legal):
                chances[sight.actions[choice] - LAY] += likelihood * thought.policy[choice]
    return chances
