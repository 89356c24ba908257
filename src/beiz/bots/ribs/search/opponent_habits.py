"""Plain ways to play, for rivals who do not play as the net does. No net trains against them.

A habit has one kind for each phase of a trick. Kind 0 of each is the net's own play.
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
from beiz.bots.ribs.kernels.rules import (
    ANSWER,
    AUCTION,
    NONE,
    RIBS,
    Array,
    Deal,
    legal_actions,
    next_bid,
)
from beiz.bots.ribs.network.model import Thought

SOUND = 0

# How far a player bids, in points asked of each opponent, and how much that varies.
_LIMITS, _WAVERING = np.array([np.nan, 0.2, 1.3, 1.9, 2.5, 3.1, 10.0]), 0.17
_ACES = np.sum([RANK_POINTS[:, HIGH] == 0, RANK_POINTS[:, LOW] == 0], axis=0)


def _taste(points: float = 0, aces: float = 0, top: float = 0, second: float = 0) -> Array:
    """The odds of each pair, by the `lemons` option."""
    return np.exp(points * PAIR_POINTS + aces * _ACES - top * HIGH - second * LOW)


_RIBS = np.array(
    [_taste(), _taste(top=0.7, second=0.2), _taste(top=2, second=2), _taste(top=2, points=2)]
)
_POOR, _POOR_BUT_NO_ACE, _RICH = _taste(points=-3), _taste(points=-3, aces=-6), _taste(points=3)
_ANSWERS = np.array([_taste(), _RICH, _POOR, _POOR_BUT_NO_ACE, _POOR, _POOR_BUT_NO_ACE])
# From this kind on, a player sums up the trick: banks if the bid must fail, folds if that sinks it.
_RECKONING = 4
_IDLE_FOLD, _TELLING_FOLD = 0.02, 5.0
# By phase.
KINDS = (len(_LIMITS), len(_RIBS), len(_ANSWERS))
# The net's habit, then every other.
HABITS = np.vstack([[SOUND] * 3, 1 + np.argwhere(np.ones([kinds - 1 for kinds in KINDS]))])
# Whoever bids 3 an opponent counts on rich answers and does not reckon, so likely gives them too.
HABITS[(_LIMITS[HABITS[:, AUCTION]] > 3) & (HABITS[:, ANSWER] >= _RECKONING), ANSWER] = 1


@kernel
def _shortfall(deal: Deal) -> int:
    """The points that the bid needs from the seat to act, if all who follow give 2."""
    short, later = deal.bid, False
    for step in range(1, deal.players):
        seat = (deal.bidder + step) % deal.players
        if deal.laid[seat] != NONE:
            short -= PAIR_POINTS[deal.lemons, deal.laid[seat]]
        short -= 2 * later
        later |= seat == deal.to_act
    return int(short)


@kernel
def follow_habit(deal: Deal, kind: int, thought: Thought) -> None:
    """Fill the actions and the policy, as `think` does, for a kind other than `SOUND`."""
    actions, policy = thought.sight.actions, thought.policy
    legal = thought.sight.legal = legal_actions(deal, actions)
    if legal == 1:
        policy[0] = 1
    elif deal.phase == AUCTION:
        excess = next_bid(deal) / (deal.players - 1) - _LIMITS[kind]
        policy[BID] = 1 / (1 + np.exp(min(30.0, excess / _WAVERING)))
        policy[PASS] = 1 - policy[BID]
    else:
        odds = (_RIBS if deal.phase == RIBS else _ANSWERS)[kind, deal.lemons]
        short = _shortfall(deal) if deal.phase != RIBS and kind >= _RECKONING else 0
        if short > 4:
            odds = _RICH[deal.lemons]
        total = 0.0
        for choice in range(legal):
            pair = (actions[choice] - LAY) % PAIRS
            policy[choice] = odds[pair]
            if actions[choice] >= FOLD:
                telling = 0 < short <= PAIR_POINTS[deal.lemons, pair]
                policy[choice] *= _TELLING_FOLD if telling else _IDLE_FOLD
            total += policy[choice]
        for choice in range(legal):
            policy[choice] /= total
