"""Inferring the hidden ribs by Bayes' rule, for a player who knows the bidder's strategy."""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.conversion import as_dealt, objective_from
from beiz.bots.ribs.kernels.counting import COUNT, count_cards
from beiz.bots.ribs.kernels.encoding import FOLD, HIGH, LAY, LOW, PAIRS, RANKS
from beiz.bots.ribs.kernels.payoffs import Objective
from beiz.bots.ribs.kernels.rules import begin, play
from beiz.bots.ribs.kernels.state import DEAL, NONE, Array, Deal, new_record
from beiz.bots.ribs.network.model import ACTIVATIONS, Activations, likeliest_choice, run_policy
from beiz.bots.ribs.network.weights import Net
from beiz.bots.ribs.search.beliefs import fill_worlds
from beiz.games.ribs.views import RibsTurn

HANDS = 600
_NEGLIGIBLE = 1e-7


def infer_ribs(view: RibsTurn, seed: int, net: Net, *, mixed: bool) -> Array:
    """The chance of each ribs, if the bidder has played the whole deal by `net`.

    All are zero if the net would have played none of the sampled hands that way.
    """
    deal, actions = as_dealt(view, seed)
    before = np.empty(len(actions), DEAL)
    _states_before(deal, actions, before)
    count, worlds = new_record(COUNT), np.empty(HANDS, DEAL)
    count_cards(deal, view["seat"], count)
    fill_worlds(deal, count, np.full(HANDS, NONE), worlds)
    own = before["to_act"] == deal["bidder"]
    chances = _weigh(
        worlds, before[own], actions[own], objective_from(view), net, new_record(ACTIVATIONS), mixed
    )
    return chances / (chances.sum() or 1)


@kernel
def _states_before(deal: Deal, actions: Array, before: Array) -> None:
    """Replay the deal, and keep in `before` its state before each action."""
    begin(deal)
    for move in range(len(actions)):
        before[move] = deal
        play(deal, actions[move])


@kernel
def _earlier_policy(
    world: Deal, then: Deal, objective: Objective, net: Net, activations: Activations, mixed: bool
) -> None:
    """Compute the bidder's policy at the earlier state `then`, with the cards of `world`."""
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
    legal = run_policy(then, objective, net, activations)
    if not mixed:
        best = likeliest_choice(activations)
        for choice in range(legal):
            activations.policy[choice] = choice == best


@kernel
def _weigh(
    worlds: Array,
    before: Array,
    actions: Array,
    objective: Objective,
    net: Net,
    activations: Activations,
    mixed: bool,
) -> Array:
    """Sum each ribs' likelihood over the worlds.

    `before` and `actions` are the bidder's moves, of which the last laid the ribs.
    """
    chances, inputs = np.zeros(PAIRS), activations.inputs
    for world in worlds:
        likelihood = 1.0
        for move in range(len(before) - 2, -1, -1):
            if likelihood < _NEGLIGIBLE:
                break
            _earlier_policy(world, before[move], objective, net, activations, mixed)
            action = actions[move] if actions[move] < FOLD else FOLD + world.folded[world.bidder]
            for choice in range(inputs.legal):
                if inputs.actions[choice] == action:
                    likelihood *= activations.policy[choice]
        if likelihood >= _NEGLIGIBLE:
            _earlier_policy(world, before[-1], objective, net, activations, mixed)
            for choice in range(inputs.legal):
                chances[inputs.actions[choice] - LAY] += likelihood * activations.policy[choice]
    return chances
