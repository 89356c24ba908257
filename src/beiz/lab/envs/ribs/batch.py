"""A batch of Ribs deals on the bots' kernels, keeping each board as `observation` fills it."""

from typing import Any, NamedTuple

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
from beiz.bots.ribs.kernels.rules import (
    ANSWER,
    AUCTION,
    DEAL,
    OVER,
    Array,
    Deal,
    chips_won,
    is_open,
    may_fold,
    next_bid,
    place,
    play,
    random_below,
    shuffle,
    win_share,
)
from beiz.games.ribs import cards
from beiz.lab.envs.batch_arrays import (
    Boards,
    centre_rewards,
    clear,
    clear_mask,
    copy_bytes,
    inlined,
    looping,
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

# By the set of ranks held, and whether a fold is allowed: the mask, were every rank held twice.
_HELD = np.arange(2**RANKS)[:, None] >> np.arange(RANKS) & 1
_MASKS = np.zeros((2**RANKS, 2, ACTIONS), np.int8)
_MASKS[:, 0, LAY:FOLD] = _MASKS[:, 1, LAY:FOLD] = _MASKS[:, 1, FOLD:] = (
    _HELD[:, HIGH] & _HELD[:, LOW]
)


class _Table(NamedTuple):
    """What all tables share. Boards and actions go from A to 7; the kernels go by strength."""

    dealer: int
    by_score: bool
    strength: NDArray[np.int64]  # by rank
    kernel_action: NDArray[np.int64]  # by action


class Deals:
    """The deals of a batch."""

    def __init__(self, episode: Episode, boards: Boards, *, by_score: bool) -> None:
        players, first = episode.rules.players, episode.first_dealer
        self._boards = boards
        self._deals: Any = np.zeros(len(boards.done), DEAL)
        self._deals["players"] = players
        set_rules(self._deals, episode.rules.to_json())
        strength = np.array([ranks(self._deals["lemons"][0]).index(rank) for rank in cards.RANKS])
        pairs = PAIR[strength[HIGH], strength[LOW]].astype(np.int64)
        self._table = _Table(
            _ANY_DEALER if first is None else (first + episode.played) % players,
            by_score,
            strength,
            np.concatenate(([PASS, BID], LAY + pairs, FOLD + pairs)),
        )

    def reset(self, keys: NDArray[np.int64]) -> None:
        """Deal everywhere, with a key for each table's luck."""
        self._deals["luck"] = keys
        _reset(self._table, self._boards, self._deals)

    def step(self, actions: NDArray[np.int64]) -> None:
        """Make a legal move at each table."""
        _step(self._table, self._boards, self._deals, actions)


@looping
def _reset(table: _Table, boards: Boards, deals: Array) -> None:
    for index in range(len(deals)):
        _deal(table, boards, deals[index], index)
        _offer(boards, deals[index], index)


@looping
def _step(table: _Table, boards: Boards, deals: Array, actions: NDArray[np.int64]) -> None:
    for index in range(len(deals)):
        deal, action = deals[index], actions[index]
        trick, bidder = deal.trick, deal.bidder
        boards.seat[index, deal.to_act, _TO_ACT] = boards.shared[index, _PHASE + deal.phase] = 0
        if action < LAY:
            _show_call(boards, deal, index, action)
        else:
            _show_pair(boards, deal, index, action)
        play(deal, table.kernel_action[action])
        if deal.phase == OVER:
            _pay(table, boards, deal, index)
            _deal(table, boards, deal, index)
        elif deal.trick != trick:
            _show_reveal(boards, deal, index, bidder)
        _offer(boards, deal, index)


@inlined
def _deal(table: _Table, boards: Boards, deal: Deal, index: int) -> None:
    deal.dealer = random_below(deal, deal.players) if table.dealer == _ANY_DEALER else table.dealer
    shuffle(deal)
    clear(boards, index)
    boards.seat[index, deal.dealer, _DEALER] = boards.shared[index, _TRICK] = 1
    for seat in range(deal.players):
        for rank in range(RANKS):
            boards.own[index, seat, rank] = deal.hand[seat, table.strength[rank]]


@inlined
def _show_call(boards: Boards, deal: Deal, index: int, action: int) -> None:
    seat = boards.seat[index, deal.to_act]
    if action == PASS:
        seat[_PASSED] = 1
    else:
        boards.seat[index, deal.bidder, _BIDDER] = 0
        seat[_BIDDER] = 1
        seat[_BIDS + deal.trick] = boards.shared[index, _BID] = next_bid(deal)


@inlined
def _show_pair(boards: Boards, deal: Deal, index: int, action: int) -> None:
    own, seat = boards.own[index, deal.to_act], boards.seat[index, deal.to_act]
    folds = action >= FOLD
    pair = action - LAY - folds * PAIRS
    hidden = deal.to_act == deal.bidder and not is_open(deal)
    seat[_FOLDED + deal.trick] = folds
    for rank in (HIGH[pair], LOW[pair]):
        own[rank] -= 1
        own[_FOLD + rank] += folds
        own[_RIBS + rank] += hidden
        seat[_SHOWN + RANKS * deal.trick + rank] += not (folds | hidden)


@inlined
def _show_reveal(boards: Boards, deal: Deal, index: int, bidder: int) -> None:
    own, shared, finished = boards.own[index, bidder], boards.shared[index], deal.trick - 1
    for rank in range(RANKS):
        boards.seat[index, bidder, _SHOWN + RANKS * finished + rank] += own[_RIBS + rank]
        own[_RIBS + rank] = 0
    for player in range(deal.players):
        seat = boards.seat[index, player]
        seat[_PASSED] = seat[_BIDDER] = 0
        seat[_POINTS], seat[_LEMONS] = deal.points[player], deal.lemons_won[player]
    shared[_BID] = shared[_TRICK + finished] = 0
    shared[_TRICK + deal.trick] = 1


@inlined
def _offer(boards: Boards, deal: Deal, index: int) -> None:
    seat, mask = int(np.int64(deal.to_act)), boards.mask[index]
    if deal.phase == AUCTION:
        clear_mask(boards, index)
        mask[PASS], mask[BID] = deal.bid > 0, next_bid(deal) <= 10 * deal.players
    else:
        hand, folds = boards.own[index, seat], deal.phase == ANSWER and may_fold(deal, seat)
        held = 0
        for rank in range(RANKS):
            held |= (hand[rank] > 0) << rank
        copy_bytes(boards.mask, index * len(mask), _MASKS, (2 * held + folds) * ACTIONS, ACTIONS)
        for rank in range(RANKS):
            twice = hand[rank] > 1
            mask[LAY + PAIR[rank, rank]], mask[FOLD + PAIR[rank, rank]] = twice, twice & folds
    boards.seat[index, seat, _TO_ACT] = boards.shared[index, _PHASE + deal.phase] = 1
    observe(boards, index, seat)


@inlined
def _pay(table: _Table, boards: Boards, deal: Deal, index: int) -> None:
    for seat in range(deal.players):
        if not table.by_score:
            boards.rewards[index, seat] = win_share(deal, seat)
        elif deal.chips:
            boards.rewards[index, seat] = chips_won(deal, seat)
        else:
            boards.rewards[index, seat] = place(deal, seat)[0] == 0
    centre_rewards(boards, index)
