"""The net's forward pass: the value of each card, in card points, less a constant.

One layer reads each suit, with the same weights for all four. Their sum and the situation go
through a trunk of two layers. A last layer combines the trunk, a card's suit and the card's own
facts into that card's value. `beiz.lab.training.coiffeur.net` is the same net in PyTorch.
"""

from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints, at, compiled, inlined, lowest
from beiz.bots.coiffeur.kernels.conventions import misleading_cards
from beiz.bots.coiffeur.kernels.history import History
from beiz.bots.coiffeur.kernels.rules import SUIT, Position, Terms
from beiz.bots.coiffeur.learned.policy_features import features, situation_of
from beiz.bots.coiffeur.learned.policy_weights import LOGIT_UNIT, Policy, score
from beiz.bots.coiffeur.network.features import (
    FACTS,
    card_facts,
    situation_facts,
    suit_facts,
    whereabouts_facts,
    with_advice,
)
from beiz.bots.coiffeur.network.vectors import (
    WIDTH,
    Packed,
    Table,
    Vector,
    add,
    add_scaled,
    aligned,
    dot,
    load,
    positive_units,
    relu,
    store,
    unpack,
    zeros,
)

# The layers' weights lie in one table, in this order, with so many rows each.
LAYERS = {
    "suit": 2 * FACTS,
    "situation": FACTS,
    "pooled": WIDTH,
    "trunk": WIDTH,
    "context": WIDTH,
    "own_suit": WIDTH,
    "card": FACTS,
    "trunk_bias": 1,
    "value": 1,
}
_SUIT, _SITUATION, _POOLED, _TRUNK, _CONTEXT, _OWN_SUIT, _CARD, _TRUNK_BIAS, _VALUE = (
    sum(list(LAYERS.values())[:layer]) for layer in range(len(LAYERS))
)
# `Net.facts` holds two sets for each suit, then the situation's, then one for each card.
SITUATION_FACTS, CARD_FACTS = 8, 9
_SCRATCH, _KEPT_CONTEXT = 4, 5  # rows of `Net.units`, after one for each suit
# The table policy's doubt of a card, by how many half logits it lies behind that policy's best.
_DOUBT = np.digitize(np.arange(32), [1, 2, 3, 5, 7, 10, 14, 20])


class Net(NamedTuple):
    """The weights and the table policy that advises the net, with one thread's working memory."""

    weights: Packed
    policy: Policy
    units: Table
    facts: Ints
    values: Floats  # by card: the result


def net_with(weights: Packed, policy: Policy) -> Net:
    units = aligned(np.zeros((_KEPT_CONTEXT + 1, WIDTH), dtype=np.float32))
    return Net(weights, policy, units, np.zeros(CARD_FACTS + 36, dtype=np.int64), np.zeros(36))


@inlined
def _add_facts(total: Vector, net: Net, layer: int, facts: int) -> Vector:
    while facts:
        total = add(total, unpack(net.weights, layer + lowest(facts)))
        facts &= facts - 1
    return total


@inlined
def _add_layer(total: Vector, net: Net, layer: int, row: int) -> Vector:
    """Add the layer's answer to a row of `net.units`. Most units are zero, and are skipped."""
    for word in range(WIDTH // 64):
        active = positive_units(load(net.units, row), word)
        while active:
            unit = 64 * word + lowest(active)
            active &= active - 1
            factor = net.units[np.uint64(row), np.uint64(unit)]
            total = add_scaled(total, factor, unpack(net.weights, layer + unit))
    return total


@compiled
def _describe(
    terms: Terms, net: Net, position: Position, history: History, hand: int, cards: int
) -> None:
    policy, facts = net.policy, net.facts
    for suit in range(4):
        facts[2 * suit] = whereabouts_facts(terms, position, history, hand, suit)
        facts[2 * suit + 1] = suit_facts(terms, policy, position, history, hand, suit)
    facts[SITUATION_FACTS] = situation_facts(terms, policy, position, hand)

    situation, left, best = situation_of(terms, policy, position, hand), cards, -1 << 40
    while left:
        card = lowest(left)
        left &= left - 1
        logit = score(policy.weights, features(terms, position, situation, hand, card))
        facts[CARD_FACTS + card], best = logit, max(best, logit)
    misleading = misleading_cards(terms, position, history, hand)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        behind = (best - facts[CARD_FACTS + card]) // (LOGIT_UNIT // 2)
        facts[CARD_FACTS + card] = with_advice(
            card_facts(terms, position, hand, card),
            misleading >> card & 1,
            at(_DOUBT, min(behind, len(_DOUBT) - 1)),
        )


@compiled
def _forward(net: Net, cards: int) -> None:
    weights, units = net.weights, net.units
    store(units, _SCRATCH, zeros(units))
    for suit in range(4):
        total = _add_facts(zeros(units), net, _SUIT, at(net.facts, 2 * suit))
        total = relu(_add_facts(total, net, _SUIT + FACTS, at(net.facts, 2 * suit + 1)))
        store(units, suit, total)
        store(units, _SCRATCH, add(load(units, _SCRATCH), total))
    total = _add_facts(zeros(units), net, _SITUATION, at(net.facts, SITUATION_FACTS))
    store(units, _SCRATCH, relu(_add_layer(total, net, _POOLED, _SCRATCH)))
    store(units, _SCRATCH, relu(_add_layer(unpack(weights, _TRUNK_BIAS), net, _TRUNK, _SCRATCH)))
    store(units, _KEPT_CONTEXT, _add_layer(zeros(units), net, _CONTEXT, _SCRATCH))
    suit = -1
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if at(SUIT, card) != suit:
            suit = at(SUIT, card)
            store(units, _SCRATCH, _add_layer(load(units, _KEPT_CONTEXT), net, _OWN_SUIT, suit))
        total = _add_facts(load(units, _SCRATCH), net, _CARD, at(net.facts, CARD_FACTS + card))
        net.values[card] = dot(relu(total), unpack(weights, _VALUE))


@compiled
def value_cards(
    terms: Terms, net: Net, position: Position, history: History, hand: int, cards: int
) -> None:
    """Fill `net.values` for these `cards` of `hand`, which belongs to the seat to play."""
    _describe(terms, net, position, history, hand, cards)
    _forward(net, cards)
