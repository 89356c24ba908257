"""How the kernels number ranks, pairs and actions, and the tables that follow from it.

A rank is its place in strength, 0 the highest: A K Q J 10 9 8 7, or with Lemons 7 A K Q J 10 9 8.
A pair is one of 36, in the order 0-0, 0-1 ... 7-7. An action is `PASS`, `BID` (one step more),
`LAY + pair` (as ribs or face up) or `FOLD + pair`. Tables of points are indexed first by the
`lemons` option: `NO_LEMONS`, `LEMONS_TEN` or `LEMONS_THREE`.
"""

import numpy as np

RANKS = 8
PAIRS = 36
HAND = 8
TRICKS = 4
MOST_PLAYERS = 10

PASS, BID, LAY, FOLD = 0, 1, 2, 2 + PAIRS
ACTIONS = FOLD + PAIRS

NO_LEMONS, LEMONS_TEN, LEMONS_THREE = 0, 1, 2
LEMON = 0

HIGH, LOW = (ranks.astype(np.int8) for ranks in np.triu_indices(RANKS))
PAIR = np.zeros((RANKS, RANKS), np.int8)
PAIR[HIGH, LOW] = PAIR[LOW, HIGH] = np.arange(PAIRS)

# The pairs of two different ranks in a hand, by the bit set of its ranks, and how many they are.
_HELD = (np.arange(256)[:, None] >> HIGH) & (np.arange(256)[:, None] >> LOW) & (HIGH != LOW)
MIXED_PAIRS = np.argsort(-_HELD, axis=1, kind="stable").astype(np.int8)
MIXED_COUNT = _HELD.sum(axis=1).astype(np.int8)

# The points that count toward a bid.
RANK_POINTS = np.array([[0, 2, 2, 2, 1, 1, 1, 1]] + 2 * [[1, 0, 2, 2, 2, 1, 1, 1]], np.int8)
PAIR_POINTS = np.ascontiguousarray(RANK_POINTS[:, HIGH] + RANK_POINTS[:, LOW])
PAIR_LEMONS = np.outer([0, 1, 1], (HIGH == LEMON).astype(int) + (LOW == LEMON)).astype(np.int8)

# SAFE[ribs, pair]: the pair has a card above both ribs, and no card of the same rank as either.
SAFE = (HIGH[:, None] > HIGH) & (HIGH[:, None] != LOW) & (LOW[:, None] != LOW)
