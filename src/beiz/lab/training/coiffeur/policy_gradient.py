"""Self-play for the playout policy: a policy gradient over all the legal cards of a decision.

Each card is played out once in the true deal, with the same random numbers. The weights then move
towards logit = outcome / temperature, most for the cards that the policy already finds likely.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from beiz.bots.coiffeur.kernels.bits import (
    Floats,
    Ints,
    any_card,
    below,
    count,
    inlined,
    lowest,
    scramble,
)
from beiz.bots.coiffeur.kernels.rules import (
    MATCH,
    NO_TRICK,
    Position,
    Terms,
    after,
    legal_cards,
    opening,
    shuffle,
)
from beiz.bots.coiffeur.learned.hand_strength import strength_of
from beiz.bots.coiffeur.learned.playout_policy import draw_card, playout
from beiz.bots.coiffeur.learned.policy_features import features, situation_of
from beiz.bots.coiffeur.learned.policy_weights import LOGIT_UNIT, Policy, score
from beiz.bots.jit import kernel

MATCH_BONUS = 40  # between what the slates pay for a match, 0 to 100
NO_TRICK_COST = 10
EXPLORE_ONE_IN = 25  # one card in so many is random, to reach positions that other players get into
ADAGRAD_START = 4000.0  # Adagrad's starting sum: keeps rarely seen features near zero
PROBABILITY_POWER = 0.6  # a card weighs its probability to this power; 1 is the plain gradient


class Learner(NamedTuple):
    """The optimiser's state, as flat arrays: the unrounded weights and Adagrad's sums."""

    exact: NDArray[np.float32]
    squares: NDArray[np.float32]
    rounded: NDArray[np.int16]  # the policy's own weights


@inlined
def deal_to_declarer(pack: Ints, hands: Ints, worths: Ints, candidates: int, key: int) -> None:
    """Deal, and give seat 0 the strongest of the first `candidates` hands, as if it had chosen."""
    shuffle(pack, hands, key)
    best = 0
    for seat in range(1, candidates):
        if strength_of(worths, 0, hands[seat]) > strength_of(worths, 0, hands[best]):
            best = seat
    dealt = hands[0]
    hands[0] = hands[best]
    hands[best] = dealt


@inlined
def reward_of(terms: Terms, seat: int, outcome: int) -> int:
    written = outcome + MATCH_BONUS * (outcome == MATCH) - NO_TRICK_COST * (outcome == NO_TRICK)
    return written if terms.side >> seat & 1 else -written


@inlined
def _adagrad_step(
    learner: Learner, found: Ints, errors: Floats, shares: Floats, rate: float
) -> None:
    mean = 0.0
    for index in range(len(errors)):
        mean += shares[index] * errors[index]
    for index in range(len(errors)):
        gradient = shares[index] * (errors[index] - mean)
        for weight in found[index]:
            learner.squares[weight] += gradient * gradient
            learner.exact[weight] += (
                rate * gradient / np.sqrt(ADAGRAD_START + learner.squares[weight])
            )
            learner.rounded[weight] = int(LOGIT_UNIT * learner.exact[weight])


@kernel
def learn(
    terms: Terms,
    policy: Policy,
    learner: Learner,
    worths: Ints,
    deals: int,
    key: int,
    rate: float,
    temperature: float,
) -> None:
    """Learn from every decision of so many deals."""
    pack, hands = np.empty(36, dtype=np.int64), np.empty(terms.players, dtype=np.int64)
    for card in range(36):
        pack[card] = 1 << card
    found, errors, shares = np.empty((12, 5), dtype=np.int64), np.empty(12), np.empty(12)
    for _ in range(deals):
        key = scramble(key)
        deal_to_declarer(pack, hands, worths, terms.players if key & 3 else 1, key)
        position: Position = opening(terms)
        while position.trick < terms.tricks - 1:
            key = scramble(key + 64)
            hand = hands[position.seat] & ~position.gone
            legal = left = legal_cards(terms, position, hand)
            choices, total = count(legal), 0.0
            if choices > 1:
                situation = situation_of(terms, policy, position, hand)
                for index in range(choices):
                    card = lowest(left)
                    left &= left - 1
                    weights = features(terms, position, situation, hand, card)
                    for table in range(5):
                        found[index, table] = weights[table]
                    logit = score(policy.weights, weights) / LOGIT_UNIT
                    outcome = playout(terms, policy, after(terms, position, card), hands, key)
                    errors[index] = reward_of(terms, position.seat, outcome) - temperature * logit
                    shares[index] = np.exp(PROBABILITY_POWER * logit)
                    total += shares[index]
                for index in range(choices):
                    shares[index] /= total
                _adagrad_step(learner, found, errors[:choices], shares, rate)
            card = draw_card(terms, policy, position, hand, scramble(key + 1))
            if below(scramble(key + 2), EXPLORE_ONE_IN) == 0:
                card = any_card(legal, scramble(key + 3))
            position = after(terms, position, card)


@kernel
def play_deals(
    terms: Terms, policy: Policy, worths: Ints, key: int, held: Ints, outcomes: Ints
) -> None:
    """Fill in the declarer's hand and the outcome of each deal. Half the hands are chosen ones."""
    pack, hands = np.empty(36, dtype=np.int64), np.empty(terms.players, dtype=np.int64)
    for card in range(36):
        pack[card] = 1 << card
    for deal in range(len(held)):
        key = scramble(key)
        deal_to_declarer(pack, hands, worths, terms.players if deal & 1 else 1, key)
        held[deal] = hands[0]
        outcomes[deal] = playout(terms, policy, opening(terms), hands, key + 64)
