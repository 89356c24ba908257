"""Dealing worlds where they are likely: adaptive importance sampling.

Once many cards are played, few of the possible deals explain them well. So each hidden card gets
*odds* for each seat, which are fitted to the worlds that turned out likely. A world's weight undoes
the odds, so they change only how many worlds are needed, never what is believed.
"""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints, at, below, compiled, inlined, scramble
from beiz.bots.coiffeur.search.hidden_cards import Knowledge

SMOOTHING = 2.0  # worlds' worth of evidence that a card's odds are right as they are
_FINE = 1 << 24


class Proposal:
    """Deals the cards that `knowledge` leaves open."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, seats = knowledge, np.arange(len(knowledge.known))
        self._odds = (knowledge.holders[:, None] >> 8 * seats & 1).astype(np.float64)

    def deal(self, number: int, key: int) -> tuple[Ints, Floats]:
        """So many worlds, with weights that make all possible deals equally likely."""
        worlds = np.empty((number, len(self._knowledge.known)), dtype=np.int64)
        weights = np.empty(number)
        _fill_worlds(self._knowledge, self._odds, worlds, weights, key)
        return worlds, weights

    def adapt(self, worlds: Ints, weights: Floats) -> None:
        """Move the odds towards these weighted worlds, as far as their effective number allows."""
        shares, (dealt, wanted) = weights / weights.sum(), np.zeros((2, *self._odds.shape))
        _count_holders(self._knowledge.unseen, worlds, shares, dealt, wanted)
        doubt = SMOOTHING * float(shares @ shares) + 0.01
        self._odds *= (wanted + doubt) / (dealt + doubt)


@compiled
def _count_holders(
    unseen: Ints, worlds: Ints, shares: Floats, dealt: Floats, wanted: Floats
) -> None:
    for world in range(len(worlds)):
        for index in range(len(unseen)):
            for seat in range(worlds.shape[1]):
                holds = worlds[world, seat] >> unseen[index] & 1
                dealt[index, seat] += holds / len(worlds)
                wanted[index, seat] += holds * shares[world]


@inlined
def _try_to_deal(knowledge: Knowledge, odds: Floats, hands: Ints, key: int) -> float:
    """Deal the unseen cards once. Returns one over the chance of this deal, or 0 at a dead end."""
    for seat in range(len(hands)):
        hands[seat] = at(knowledge.known, seat)
    room, weight = knowledge.room, 1.0
    for index in range(len(knowledge.unseen)):
        total = 0.0
        for seat in range(len(hands)):
            total += odds[index, seat] * (room >> 8 * seat & 255)
        if total == 0:
            return 0.0
        place, holder = total * (below(scramble(key + index), _FINE) + 0.5) / _FINE, 0
        for seat in range(len(hands) - 1):
            place -= odds[index, seat] * (room >> 8 * seat & 255)
            holder += place > 0
        weight *= total / (odds[index, holder] * (room >> 8 * holder & 255))
        hands[holder] |= 1 << at(knowledge.unseen, index)
        room -= 1 << 8 * holder
    return weight


@compiled
def _fill_worlds(
    knowledge: Knowledge, odds: Floats, worlds: Ints, weights: Floats, key: int
) -> None:
    for world in range(len(worlds)):
        for _ in range(1_000_000):
            key = scramble(key + 64)
            weights[world] = _try_to_deal(knowledge, odds, worlds[world], key)
            if weights[world] > 0:
                break
        else:
            raise ValueError("No deal agrees with this view.")
