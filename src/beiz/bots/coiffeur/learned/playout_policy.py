"""The playout policy: a softmax over the legal cards, each scored by five table look-ups.

It sees only what its seat sees: one hand and the position.
"""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import (
    Floats,
    Ints,
    at,
    compiled,
    count,
    inlined,
    lowest,
    scramble,
)
from beiz.bots.coiffeur.kernels.rules import (
    Position,
    Terms,
    after,
    legal_cards,
    outcome_of,
)
from beiz.bots.coiffeur.learned.policy_features import features, situation_of
from beiz.bots.coiffeur.learned.policy_weights import LOGIT_UNIT, Policy, score

# Adding Gumbel noise to each score and taking the best draws from the softmax. A draw reads
# one entry for each card, from a random start in this table.
NOISE_STARTS = 1024
_QUANTILES = (np.random.RandomState(0).permutation(NOISE_STARTS) + 0.5) / NOISE_STARTS
NOISE = np.resize(-LOGIT_UNIT * np.log(-np.log(_QUANTILES)), NOISE_STARTS + 36).astype(np.int16)
_CARD_SLOTS = 64  # score x this + card packs both into one number, so `max` finds the card
_NO_SCORE = -1 << 40


@inlined
def draw_card(terms: Terms, policy: Policy, position: Position, hand: int, key: int) -> int:
    """Draw a card from the policy.

    The noise depends only on the key, the trick and the card (common random numbers), so playouts
    that start with different cards differ as little as they can.
    """
    legal = legal_cards(terms, position, hand)
    if legal & legal - 1 == 0:
        return lowest(legal)
    situation = situation_of(terms, policy, position, hand)
    noise_start, best = key >> 4 * position.trick & NOISE_STARTS - 1, _NO_SCORE
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        scaled_logit = score(policy.weights, features(terms, position, situation, hand, card))
        entry = _CARD_SLOTS * (scaled_logit + at(NOISE, noise_start + card)) + card
        best = max(best, entry)
    return best & _CARD_SLOTS - 1


@compiled
def play_until(
    terms: Terms, policy: Policy, position: Position, hands: Ints, key: int, cards_gone: int
) -> Position:
    """Let the policy play on until that many cards of the pack are gone."""
    for _ in range(cards_gone - count(position.gone)):
        hand = at(hands, position.seat) & ~position.gone
        position = after(terms, position, draw_card(terms, policy, position, hand, key))
    return position


@inlined
def playout(terms: Terms, policy: Policy, position: Position, hands: Ints, key: int) -> int:
    """The outcome if the policy plays every seat to the end."""
    return outcome_of(terms, play_until(terms, policy, position, hands, scramble(key), 36))


@compiled
def rate_cards(terms: Terms, policy: Policy, position: Position, hand: int, logits: Floats) -> int:
    """Fill in the logit of each legal card, and return those cards."""
    situation = situation_of(terms, policy, position, hand)
    legal = left = legal_cards(terms, position, hand)
    while left:
        card = lowest(left)
        left &= left - 1
        logits[card] = (
            score(policy.weights, features(terms, position, situation, hand, card)) / LOGIT_UNIT
        )
    return legal
