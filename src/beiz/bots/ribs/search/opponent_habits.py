"""Simple hand-written policies, for opponents who do not play as the net does.

A habit is one kind of play for each phase of a trick: the auction, laying ribs and answering. Kind
0, `AS_NET`, is the net's own play. No net trains against the other kinds.
"""

import numpy as np

from beiz.bots.jit import kernel
from beiz.bots.ribs.kernels.encoding import (
    BID,
    FOLD,
    HIGH,
    LAY,
    LOW,
    PAIR_POINTS,
    PAIRS,
    PASS,
    RANK_POINTS,
)
from beiz.bots.ribs.kernels.rules import legal_actions, next_bid
from beiz.bots.ribs.kernels.state import ANSWER, AUCTION, NONE, RIBS, Array, Deal
from beiz.bots.ribs.network.model import Activations

AS_NET = 0

# For each kind of bidder, its highest bid in points per opponent, and how much that varies.
_BID_LIMITS, _LIMIT_SPREAD = np.array([np.nan, 0.2, 1.3, 1.9, 2.5, 3.1, 10.0]), 0.17
_ACES = np.sum([RANK_POINTS[:, HIGH] == 0, RANK_POINTS[:, LOW] == 0], axis=0)


def _pair_odds(points: float = 0, aces: float = 0, top: float = 0, second: float = 0) -> Array:
    """The relative odds of each pair, for each `lemons` option, from these log-odds weights."""
    return np.exp(points * PAIR_POINTS + aces * _ACES - top * HIGH - second * LOW)


_RIBS = np.array(
    [
        _pair_odds(),
        _pair_odds(top=0.7, second=0.2),
        _pair_odds(top=2, second=2),
        _pair_odds(top=2, points=2),
    ]
)
_POOR, _POOR_BUT_NO_ACE, _RICH = (
    _pair_odds(points=-3),
    _pair_odds(points=-3, aces=-6),
    _pair_odds(points=3),
)
_ANSWERS = np.array([_pair_odds(), _RICH, _POOR, _POOR_BUT_NO_ACE, _POOR, _POOR_BUT_NO_ACE])
# Answerers of this kind and above count the trick's points. They play a rich pair if the bid must
# fail, and fold if that makes it fail.
_FIRST_COUNTING_KIND = 4
# The odds of folding a pair rather than playing it, by whether the fold makes the bid fail.
_IDLE_FOLD, _DECISIVE_FOLD = 0.02, 5.0
# The number of kinds in each phase.
KINDS = (len(_BID_LIMITS), len(_RIBS), len(_ANSWERS))
# One row for each habit: first the net's, then every combination of the other kinds.
HABITS = np.vstack([[AS_NET] * 3, 1 + np.argwhere(np.ones([kinds - 1 for kinds in KINDS]))])
# A player who bids over 3 per opponent expects rich answers and does not count, so it is assumed to
# give rich answers too.
HABITS[
    (_BID_LIMITS[HABITS[:, AUCTION]] > 3) & (HABITS[:, ANSWER] >= _FIRST_COUNTING_KIND), ANSWER
] = 1


@kernel
def _shortfall(deal: Deal) -> int:
    """The points that the bid needs from the seat to act, if every later seat gives 2."""
    short, later = deal.bid, False
    for step in range(1, deal.players):
        seat = (deal.bidder + step) % deal.players
        if deal.laid[seat] != NONE:
            short -= PAIR_POINTS[deal.lemons, deal.laid[seat]]
        short -= 2 * later
        later |= seat == deal.to_act
    return int(short)


@kernel
def follow_habit(deal: Deal, kind: int, activations: Activations) -> None:
    """Fill the actions and the policy, as `run_policy` does, for a kind other than `AS_NET`."""
    actions, policy = activations.inputs.actions, activations.policy
    legal = activations.inputs.legal = legal_actions(deal, actions)
    if legal == 1:
        policy[0] = 1
    elif deal.phase == AUCTION:
        excess = next_bid(deal) / (deal.players - 1) - _BID_LIMITS[kind]
        policy[BID] = 1 / (1 + np.exp(min(30.0, excess / _LIMIT_SPREAD)))
        policy[PASS] = 1 - policy[BID]
    else:
        odds = (_RIBS if deal.phase == RIBS else _ANSWERS)[kind, deal.lemons]
        short = _shortfall(deal) if deal.phase != RIBS and kind >= _FIRST_COUNTING_KIND else 0
        if short > 4:
            odds = _RICH[deal.lemons]
        total = 0.0
        for choice in range(legal):
            pair = (actions[choice] - LAY) % PAIRS
            policy[choice] = odds[pair]
            if actions[choice] >= FOLD:
                decisive = 0 < short <= PAIR_POINTS[deal.lemons, pair]
                policy[choice] *= _DECISIVE_FOLD if decisive else _IDLE_FOLD
            total += policy[choice]
        for choice in range(legal):
            policy[choice] /= total
