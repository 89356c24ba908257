"""The opponent model for card play: how likely the others were to play the cards they did."""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints, at, compiled, inlined, lowest
from beiz.bots.coiffeur.kernels.rules import Position, Terms, after, legal_cards, opening
from beiz.bots.coiffeur.learned.policy_features import features, situation_of
from beiz.bots.coiffeur.learned.policy_weights import LOGIT_UNIT, Policy, score

# Others do not play just as the policy does. Its logits are scaled down by this factor, and this
# share of their cards is taken to be random.
LOGIT_SCALE, RANDOM_CARD_SHARE = 0.6, 0.06

# exp(LOGIT_SCALE x logit) as a table, in `_STEPS` steps a logit and `_REACH` steps either way.
_STEPS, _REACH = 16, 512
_ODDS = np.exp(LOGIT_SCALE * np.arange(-_REACH, _REACH) / _STEPS)


@inlined
def _chance_of_card(
    terms: Terms, policy: Policy, position: Position, hand: int, card: int
) -> float:
    legal = legal_cards(terms, position, hand)
    if legal & legal - 1 == 0:
        return 1.0
    situation = situation_of(terms, policy, position, hand)
    chosen = total = choices = 0.0
    while legal:
        other = lowest(legal)
        legal &= legal - 1
        scaled_logit = score(policy.weights, features(terms, position, situation, hand, other))
        odds = _ODDS[min(max(_REACH + scaled_logit // (LOGIT_UNIT // _STEPS), 0), 2 * _REACH - 1)]
        chosen += odds * (other == card)
        total += odds
        choices += 1
    return (1 - RANDOM_CARD_SHARE) * chosen / total + RANDOM_CARD_SHARE / choices


@compiled
def weigh_by_play(
    terms: Terms, policy: Policy, cards: Ints, me: int, worlds: Ints, weights: Floats
) -> None:
    """Multiply each weight by the chance that, in its world, the others play as they did."""
    position = opening(terms)
    for index in range(len(cards)):
        if position.seat != me:
            for world in range(len(worlds)):
                hand = at(worlds, terms.players * world + position.seat) & ~position.gone
                weights[world] *= _chance_of_card(terms, policy, position, hand, cards[index])
        position = after(terms, position, cards[index])
