"""The opponent model for card play: how likely the others were to play the cards they did.

There are two models of a player, the table policy and the net. Both expect the conventions to be
kept, but not always, and both allow for a careless card.
"""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints, at, compiled, count, inlined, lowest
from beiz.bots.coiffeur.kernels.conventions import misleading_cards
from beiz.bots.coiffeur.kernels.history import History, no_history, noting
from beiz.bots.coiffeur.kernels.rules import Position, Terms, after, legal_cards, opening
from beiz.bots.coiffeur.learned.policy_features import features, situation_of
from beiz.bots.coiffeur.learned.policy_weights import LOGIT_UNIT, Policy, score
from beiz.bots.coiffeur.network.model import Net, value_cards
from beiz.bots.coiffeur.network.play import natural_card, natural_cards

RANDOM_CARD_SHARE = 0.06
# Others do not play just as a model does, so its preferences are scaled down to these logits.
LOGIT_SCALE, LOGITS_A_POINT = 0.6, 0.9
MISLEADING_LOGIT = -1.0  # in the tables, which know no conventions
UNNATURAL_LOGIT = -1.0  # in the net, for another of equivalent cards than the usual one

# exp(logit) as a table, in `_STEPS` steps a logit and `_REACH` steps either way.
_STEPS, _REACH = 16, 512
_ODDS = np.exp(np.arange(-_REACH, _REACH) / _STEPS)


@inlined
def _odds(logit: float) -> float:
    return float(_ODDS[min(max(int(_REACH + _STEPS * logit), 0), 2 * _REACH - 1)])


@inlined
def _with_slips(chance: float, legal: int) -> float:
    return (1 - RANDOM_CARD_SHARE) * chance + RANDOM_CARD_SHARE / count(legal)


@inlined
def _chance_by_tables(
    terms: Terms, policy: Policy, position: Position, history: History, hand: int, card: int
) -> float:
    legal = left = legal_cards(terms, position, hand)
    if legal & legal - 1 == 0:
        return 1.0
    situation = situation_of(terms, policy, position, hand)
    misleading = misleading_cards(terms, position, history, hand)
    chosen = total = 0.0
    while left:
        other = lowest(left)
        left &= left - 1
        liking = score(policy.weights, features(terms, position, situation, hand, other))
        odds = _odds(
            LOGIT_SCALE / LOGIT_UNIT * liking + MISLEADING_LOGIT * (misleading >> other & 1)
        )
        chosen += odds * (other == card)
        total += odds
    return _with_slips(chosen / total, legal)


@inlined
def _chance_by_net(
    terms: Terms, net: Net, position: Position, history: History, hand: int, card: int
) -> float:
    legal = left = legal_cards(terms, position, hand)
    cards, played = natural_cards(terms, position, hand), natural_card(terms, position, hand, card)
    if count(cards) > 1:
        value_cards(terms, net, position, history, hand, cards)
    chosen = total = 0.0
    while left:
        other = lowest(left)
        left &= left - 1
        natural = other if cards >> other & 1 else natural_card(terms, position, hand, other)
        ahead = net.values[natural] - net.values[played]
        odds = _odds(LOGITS_A_POINT * ahead + UNNATURAL_LOGIT * (natural != other))
        chosen += odds * (other == card)
        total += odds
    return _with_slips(chosen / total, legal)


@compiled
def weigh_by_tables(
    terms: Terms, policy: Policy, cards: Ints, me: int, worlds: Ints, chances: Floats
) -> None:
    """Multiply `chances`, by world and seat, by the chance that the seat plays as it did."""
    position, history = opening(terms), no_history()
    for index in range(len(cards)):
        card, seat = cards[index], position.seat
        for world in range(len(worlds) if seat != me else 0):
            hand = at(worlds, terms.players * world + seat) & ~position.gone
            chances[world, seat] *= _chance_by_tables(terms, policy, position, history, hand, card)
        history = noting(terms, position, history, card)
        position = after(terms, position, card)


@compiled
def weigh_by_net(
    terms: Terms, net: Net, cards: Ints, me: int, worlds: Ints, chances: Floats
) -> None:
    """The same by the net, which takes ten times as long."""
    position, history = opening(terms), no_history()
    for index in range(len(cards)):
        card, seat = cards[index], position.seat
        for world in range(len(worlds) if seat != me else 0):
            hand = at(worlds, terms.players * world + seat) & ~position.gone
            chances[world, seat] *= _chance_by_net(terms, net, position, history, hand, card)
        history = noting(terms, position, history, card)
        position = after(terms, position, card)
