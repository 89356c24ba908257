"""A batch of Ribs deals on the bots' kernels. Its arrays must match `observation.fill`."""

from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from beiz.bots.ribs.kernels.conversion import ranks, set_rules
from beiz.bots.ribs.kernels.encoding import (
    ACTIONS,
    BID,
    FOLD,
    HIGH,
    LAY,
    LOW,
    PAIR,
    PAIRS,
    PASS,
    RANKS,
)
from beiz.bots.ribs.kernels.rng import random_below
from beiz.bots.ribs.kernels.rules import (
    chips_won,
    is_open,
    may_fold,
    next_bid,
    place,
    play,
    shuffle,
    win_share,
)
from beiz.bots.ribs.kernels.state import ANSWER, AUCTION, DEAL, OVER, Array, Deal
from beiz.games.ribs import cards
from beiz.games.ribs.views import RulesView
from beiz.lab.envs.batch_arrays import (
    BatchArrays,
    centre_rewards,
    clear,
    clear_mask,
    copy_bytes,
    inline_kernel,
    loop_kernel,
    observe,
)
from beiz.lab.envs.episode import Episode
from beiz.lab.envs.layout import offsets
from beiz.lab.envs.ribs.observation import OWN, SEAT, SHARED

_RIBS, _FOLD = (offsets(OWN)[name] for name in ("ribs", "fold"))
_SHOWN, _BIDS, _FOLDED = (offsets(SEAT)[name] for name in ("shown", "bids", "folded"))
_TO_ACT, _DEALER, _PASSED, _BIDDER, _POINTS, _LEMONS = (
    offsets(SEAT)[name] for name in ("to_act", "dealer", "passed", "bidder", "points", "lemons")
)
_TRICK, _PHASE, _BID = (offsets(SHARED)[name] for name in ("trick", "phase", "bid"))
_ANY_DEALER = -1

# By the set of ranks held, and whether a fold is allowed: the mask for two of each rank.
_HELD = np.arange(2**RANKS)[:, None] >> np.arange(RANKS) & 1
_MASKS = np.zeros((2**RANKS, 2, ACTIONS), np.int8)
_MASKS[:, 0, LAY:FOLD] = _MASKS[:, 1, LAY:FOLD] = _MASKS[:, 1, FOLD:] = (
    _HELD[:, HIGH] & _HELD[:, LOW]
)


class Config(NamedTuple):
    """The settings that all tables share.

    Observations and actions order the ranks from A to 7. The kernels order them by strength.
    """

    dealer: int
    by_score: bool
    strength: NDArray[np.int64]  # by rank
    kernel_action: NDArray[np.int64]  # by action


class DealBatch:
    """The deals of a batch. `opponents` plays on the same arrays."""

    def __init__(self, episode: Episode, arrays: BatchArrays, *, by_score: bool) -> None:
        players, first = episode.rules.players, episode.first_dealer
        self.arrays = arrays
        self.deals: Any = np.zeros(len(arrays.done), DEAL)
        self.deals["players"] = players
        set_rules(self.deals, cast(RulesView, episode.rules.to_json()))
        strength = np.array([ranks(self.deals["lemons"][0]).index(rank) for rank in cards.RANKS])
        pairs = PAIR[strength[HIGH], strength[LOW]].astype(np.int64)
        self.config = Config(
            _ANY_DEALER if first is None else (first + episode.played) % players,
            by_score,
            strength,
            np.concatenate(([PASS, BID], LAY + pairs, FOLD + pairs)),
        )

    def reset(self, keys: NDArray[np.int64]) -> None:
        """Deal at every table. `keys` seed the tables' random numbers."""
        self.deals["rng"] = keys
        _reset(self.config, self.arrays, self.deals)

    def step(self, actions: NDArray[np.int64]) -> None:
        """Make a legal move at each table."""
        _step(self.config, self.arrays, self.deals, actions)


@loop_kernel
def _reset(config: Config, arrays: BatchArrays, deals: Array) -> None:
    for index in range(len(deals)):
        _deal(config, arrays, deals[index], index)
        _write_mask_and_observation(arrays, deals[index], index)


@loop_kernel
def _step(config: Config, arrays: BatchArrays, deals: Array, actions: NDArray[np.int64]) -> None:
    for index in range(len(deals)):
        move(config, arrays, deals[index], index, actions[index])


@inline_kernel
def move(config: Config, arrays: BatchArrays, deal: Deal, index: int, action: int) -> None:
    """Make a legal move at one table, and show it to the seat that acts next."""
    trick, bidder = deal.trick, deal.bidder
    arrays.seat[index, deal.to_act, _TO_ACT] = arrays.shared[index, _PHASE + deal.phase] = 0
    if action < LAY:
        _show_call(arrays, deal, index, action)
    else:
        _show_pair(arrays, deal, index, action)
    play(deal, config.kernel_action[action])
    if deal.phase == OVER:
        _write_rewards(config, arrays, deal, index)
        _deal(config, arrays, deal, index)
    elif deal.trick != trick:
        _show_reveal(arrays, deal, index, bidder)
    _write_mask_and_observation(arrays, deal, index)


@inline_kernel
def _deal(config: Config, arrays: BatchArrays, deal: Deal, index: int) -> None:
    deal.dealer = (
        random_below(deal, deal.players) if config.dealer == _ANY_DEALER else config.dealer
    )
    shuffle(deal)
    clear(arrays, index)
    arrays.seat[index, deal.dealer, _DEALER] = arrays.shared[index, _TRICK] = 1
    for seat in range(deal.players):
        for rank in range(RANKS):
            arrays.own[index, seat, rank] = deal.hand[seat, config.strength[rank]]


@inline_kernel
def _show_call(arrays: BatchArrays, deal: Deal, index: int, action: int) -> None:
    seat = arrays.seat[index, deal.to_act]
    if action == PASS:
        seat[_PASSED] = 1
    else:
        arrays.seat[index, deal.bidder, _BIDDER] = 0
        seat[_BIDDER] = 1
        seat[_BIDS + deal.trick] = arrays.shared[index, _BID] = next_bid(deal)


@inline_kernel
def _show_pair(arrays: BatchArrays, deal: Deal, index: int, action: int) -> None:
    own, seat = arrays.own[index, deal.to_act], arrays.seat[index, deal.to_act]
    folds = action >= FOLD
    pair = action - LAY - folds * PAIRS
    hidden = deal.to_act == deal.bidder and not is_open(deal)
    seat[_FOLDED + deal.trick] = folds
    for rank in (HIGH[pair], LOW[pair]):
        own[rank] -= 1
        own[_FOLD + rank] += folds
        own[_RIBS + rank] += hidden
        seat[_SHOWN + RANKS * deal.trick + rank] += not (folds | hidden)


@inline_kernel
def _show_reveal(arrays: BatchArrays, deal: Deal, index: int, bidder: int) -> None:
    own, shared, finished = arrays.own[index, bidder], arrays.shared[index], deal.trick - 1
    for rank in range(RANKS):
        arrays.seat[index, bidder, _SHOWN + RANKS * finished + rank] += own[_RIBS + rank]
        own[_RIBS + rank] = 0
    for player in range(deal.players):
        seat = arrays.seat[index, player]
        seat[_PASSED] = seat[_BIDDER] = 0
        seat[_POINTS], seat[_LEMONS] = deal.points[player], deal.lemons_won[player]
    shared[_BID] = shared[_TRICK + finished] = 0
    shared[_TRICK + deal.trick] = 1


@inline_kernel
def _write_mask_and_observation(arrays: BatchArrays, deal: Deal, index: int) -> None:
    seat, mask = int(np.int64(deal.to_act)), arrays.mask[index]
    if deal.phase == AUCTION:
        clear_mask(arrays, index)
        mask[PASS], mask[BID] = deal.bid > 0, next_bid(deal) <= 10 * deal.players
    else:
        hand, folds = arrays.own[index, seat], deal.phase == ANSWER and may_fold(deal, seat)
        held = 0
        for rank in range(RANKS):
            held |= (hand[rank] > 0) << rank
        copy_bytes(arrays.mask, index * len(mask), _MASKS, (2 * held + folds) * ACTIONS, ACTIONS)
        for rank in range(RANKS):
            twice = hand[rank] > 1
            mask[LAY + PAIR[rank, rank]], mask[FOLD + PAIR[rank, rank]] = twice, twice & folds
    arrays.seat[index, seat, _TO_ACT] = arrays.shared[index, _PHASE + deal.phase] = 1
    observe(arrays, index, seat)


@inline_kernel
def _write_rewards(config: Config, arrays: BatchArrays, deal: Deal, index: int) -> None:
    for seat in range(deal.players):
        if not config.by_score:
            arrays.rewards[index, seat] = win_share(deal, seat)
        elif deal.chips:
            arrays.rewards[index, seat] = chips_won(deal, seat)
        else:
            arrays.rewards[index, seat] = place(deal, seat)[0] == 0
    centre_rewards(arrays, index)
