"""Play by the net: one card, or many. Each seat sees only its own hand."""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import (
    ALL_CARDS,
    Ints,
    at,
    compiled,
    count,
    inlined,
    lowest,
)
from beiz.bots.coiffeur.kernels.history import History, noting
from beiz.bots.coiffeur.kernels.rules import (
    ABOVE,
    SUIT_CARDS,
    Position,
    Terms,
    after,
    legal_cards,
    mode_of,
)
from beiz.bots.coiffeur.learned.playout_policy import NOISE, NOISE_STARTS
from beiz.bots.coiffeur.learned.policy_weights import LOGIT_UNIT
from beiz.bots.coiffeur.network.model import Net, value_cards
from beiz.bots.coiffeur.solver.move_ordering import are_equivalent

TEMPERATURE = 0.25  # card points that make a card e times as likely
MISLEADING_COST = 1.5  # card points that breaking a convention must gain to be worth it


@compiled
def natural_card(terms: Terms, position: Position, hand: int, card: int) -> int:
    """Of `card` and its equivalents in `hand`, the one that people play.

    That is the highest of sure winners that are led, and otherwise the lowest. The net chooses only
    among these, so it cannot hide a private signal in the choice between equals.
    """
    first = 36 * mode_of(terms, position.trick)
    out, natural = ALL_CARDS & ~(position.gone | hand), card
    from_top = position.laid == 0 and at(ABOVE, first + card) & out == 0 and not terms.misere
    others = hand & at(SUIT_CARDS, card) & ~(1 << card)
    while others:
        other = lowest(others)
        others &= others - 1
        is_higher = at(ABOVE, first + natural) >> other & 1 != 0
        if is_higher == from_top and are_equivalent(terms, position, hand, card, other):
            natural = other
    return natural


@compiled
def natural_cards(terms: Terms, position: Position, hand: int) -> int:
    """The legal cards, with one for each set of equivalent ones."""
    left, natural = legal_cards(terms, position, hand), 0
    while left:
        card = lowest(left)
        left &= left - 1
        natural |= 1 << natural_card(terms, position, hand, card)
    return natural


@inlined
def noisy_best(net: Net, position: Position, cards: int, key: int) -> int:
    """Draw one of `cards` by `net.values`, with common random numbers as in `draw_card`."""
    noise_start, best, chosen = key >> 4 * position.trick & NOISE_STARTS - 1, -np.inf, 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        value = net.values[card] + TEMPERATURE / LOGIT_UNIT * at(NOISE, noise_start + card)
        if value > best:
            best, chosen = value, card
    return chosen


@compiled
def net_card(
    terms: Terms, net: Net, position: Position, history: History, hand: int, key: int
) -> int:
    """The card that the net plays from `hand`."""
    cards = natural_cards(terms, position, hand)
    if cards & cards - 1 == 0:
        return lowest(cards)
    value_cards(terms, net, position, history, hand, cards)
    return noisy_best(net, position, cards, key)


@compiled
def play_by_net(
    terms: Terms, net: Net, position: Position, history: History, hands: Ints, left: int, key: int
) -> tuple[Position, History]:
    """The net plays every seat, until at most so many cards are `left`."""
    while count(ALL_CARDS & ~position.gone) > left:
        hand = at(hands, position.seat) & ~position.gone
        card = net_card(terms, net, position, history, hand, key)
        history = noting(terms, position, history, card)
        position = after(terms, position, card)
    return position, history
