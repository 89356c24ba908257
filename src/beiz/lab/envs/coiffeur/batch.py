"""A batch of Coiffeur deals on the bots' kernels, keeping each board as `observation` fills it."""

from itertools import permutations
from typing import Any, NamedTuple

import numpy as np
from numba.np.unsafe.ndarray import to_fixed_tuple
from numpy.typing import NDArray

from beiz.bots.coiffeur.kernels.bits import Ints, below, scramble
from beiz.bots.coiffeur.kernels.rules import (
    LAST_TRICK,
    MATCH,
    NO_TRICK,
    OUTCOMES,
    Position,
    Terms,
    after,
    legal_cards,
    mode_of,
    opening,
    outcome_of,
    shuffle,
)
from beiz.bots.coiffeur.kernels.terms import terms_of
from beiz.games.coiffeur import deal
from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.games.coiffeur.declaring import choosers
from beiz.games.coiffeur.slate import Slate
from beiz.lab.envs.batch_arrays import (
    Boards,
    centre_rewards,
    clear,
    clear_mask,
    inlined,
    looping,
    observe,
)
from beiz.lab.envs.coiffeur.actions import DECLARE, PASS, declarations
from beiz.lab.envs.coiffeur.observation import SEAT, SHARED
from beiz.lab.envs.episode import Episode
from beiz.lab.envs.layout import offsets, width

_PLAYED, _TO_ACT, _DEALER, _PASSED, _DECLARER, _POINTS = (
    offsets(SEAT)[name] for name in ("played", "to_act", "dealer", "passed", "declarer", "points")
)
_TRICK, _LED, _ORDER, _MODE, _CONTRACT = (
    offsets(SHARED)[name] for name in ("trick", "led", "order", "mode", "contract")
)
_ROW = width(SHARED)

# A table's state is a row of integers: its `Position`, these, and then the hands.
_POSITION = len(Position._fields)
_KEY, _DEALT_BY, _PASSES, _DECLARED_BY, _IN_ROW, _PLAYING, _HANDS = range(_POSITION, _POSITION + 7)
_ANY_DEALER = -1
_SPREAD = np.unpackbits(np.arange(256, dtype=np.uint8), bitorder="little").view(np.int64)


class _Table(NamedTuple):
    """What all tables share."""

    players: int
    tricks: int
    sides: int
    must_trump: int
    dealer: int
    choosers: Ints  # by dealer: the seats to ask, then -1
    open_actions: NDArray[np.int8]  # by side: a mask of its declarations
    declared: Ints  # by declaration: its row and its contract
    contracts: Ints  # by contract: its plan, and whether it is a misère
    values: Ints  # by contract and card
    gains: NDArray[np.float32]  # by row, side, outcome and seat; empty for the reward "deal"
    pack: Ints


class Deals:
    """The deals of a batch."""

    def __init__(self, episode: Episode, boards: Boards, *, by_score: bool) -> None:
        slate: Any = episode.undealt(0).standing
        rules, players = slate.rules, slate.rules.players
        rows, pairs = list(slate.cells), declarations(rules)
        open_actions = np.zeros((rules.sides, boards.mask.shape[1]), np.int8)
        for number, (row, _) in enumerate(pairs, DECLARE):
            open_actions[:, number] = [cell is None for cell in slate.cells[row]]
        can_declare = [bool(slate.open_rows(seat % rules.sides)) for seat in range(players)]
        asked = [choosers(dealer, can_declare) for dealer in range(players)]
        terms = [terms_of(rules, name, 0) for name in CONTRACTS]
        first = episode.first_dealer
        self._boards = boards
        self._states = np.zeros((len(boards.done), _HANDS + players), np.int64)
        self._table = _Table(
            players,
            rules.tricks,
            rules.sides,
            int(rules.must_trump),
            _ANY_DEALER if first is None else (first + episode.played) % players,
            np.array([seats + [-1] * (players + 2 - len(seats)) for seats in asked]),
            open_actions,
            np.array([(rows.index(row), CONTRACTS.index(name)) for row, name in pairs]),
            np.array([(each.plan, each.misere) for each in terms]),
            np.array([each.values for each in terms]),
            _gains(slate) if by_score else np.zeros((0, 0, 0, 0), np.float32),
            np.zeros(PASS, np.int64),
        )

    def reset(self, keys: Ints) -> None:
        """Deal everywhere, with a key for each table's luck."""
        self._states[:, _KEY] = keys
        self._table.pack[:] = 1 << np.arange(PASS)
        _reset(self._table, self._boards, self._states)

    def step(self, actions: Ints) -> None:
        """Make a legal move at each table."""
        _step(self._table, self._boards, self._states, actions)


def _gains(slate: Slate) -> NDArray[np.float32]:
    rules, before = slate.rules, slate.totals()
    gains = np.zeros((len(rules.rows), rules.sides, OUTCOMES, rules.sides), np.float32)
    sweeps = {NO_TRICK: (0, deal.NO_TRICK), MATCH: (rules.match_points, deal.MATCH)}
    for index, side, outcome in np.ndindex(gains.shape[:3]):
        row = rules.rows[index].id
        if slate.cells[row][side] is None:
            written = slate.copy()
            written.write(row, side, *sweeps.get(outcome, (outcome - 1, None)))
            gains[index, side, outcome] = _mean_totals(written, row) - before
    return np.tile(gains, rules.players // rules.sides)


def _mean_totals(slate: Slate, row: str) -> NDArray[np.float64]:
    """The totals, averaged over the ways in which a cut in `row` can fall."""
    totals = []
    for order in permutations(slate.tied(row)):
        if order:
            slate.cut(row, order)
        totals.append(slate.totals())
    return np.asarray(np.mean(totals, axis=0))


@looping
def _reset(table: _Table, boards: Boards, states: Ints) -> None:
    for index in range(len(states)):
        seat = _deal(table, boards, states[index], index)
        boards.seat[index, seat, _TO_ACT] = 1
        observe(boards, index, seat)


@looping
def _step(table: _Table, boards: Boards, states: Ints, actions: Ints) -> None:
    for index in range(len(states)):
        state, action, seat = states[index], actions[index], boards.to_act[index]
        boards.seat[index, seat, _TO_ACT] = 0
        if action < PASS:
            seat = _play(table, boards, state, index, action)
        elif action == PASS:
            boards.seat[index, seat, _PASSED] = 1
            state[_PASSES] += 1
            seat = _ask(table, boards, state, index)
        else:
            _declare(table, boards, state, index, action - DECLARE)
        boards.seat[index, seat, _TO_ACT] = 1
        observe(boards, index, seat)


@inlined
def _deal(table: _Table, boards: Boards, state: Ints, index: int) -> int:
    """Begin a deal. This, `_ask` and `_play` return the seat to act."""
    key = state[_KEY] = scramble(state[_KEY])
    shuffle(table.pack, state[_HANDS:], key)
    dealer = below(key, table.players) if table.dealer == _ANY_DEALER else table.dealer
    state[_DEALT_BY], state[_PASSES] = dealer, 0
    clear(boards, index)
    boards.seat[index, dealer, _DEALER] = 1
    for seat in range(table.players):
        for card in range(PASS):
            boards.own[index, seat, card] = state[_HANDS + seat] >> card & 1
    return _ask(table, boards, state, index)


@inlined
def _ask(table: _Table, boards: Boards, state: Ints, index: int) -> int:
    seat: int = table.choosers[state[_DEALT_BY], state[_PASSES]]
    side = seat % table.sides
    for action in range(boards.mask.shape[1]):
        boards.mask[index, action] = table.open_actions[side, action]
    boards.mask[index, PASS] = table.choosers[state[_DEALT_BY], state[_PASSES] + 1] >= 0
    return seat


@inlined
def _declare(table: _Table, boards: Boards, state: Ints, index: int, declaration: int) -> None:
    seat = boards.to_act[index]
    row, contract = table.declared[declaration, 0], table.declared[declaration, 1]
    state[_DECLARED_BY], state[_IN_ROW], state[_PLAYING] = seat, row, contract
    terms = _terms(table, state)
    boards.seat[index, seat, _DECLARER] = 1
    boards.shared[index, _ROW + row] = boards.shared[index, _CONTRACT + contract] = 1
    boards.shared[index, _MODE + mode_of(terms, 0)] = 1
    clear_mask(boards, index)
    _offer_cards(terms, opening(terms), boards, state, index)


@inlined
def _terms(table: _Table, state: Ints) -> Terms:
    declarer, contract = state[_DECLARED_BY], state[_PLAYING]
    partners = 0b101 << (declarer & 1) if table.sides < table.players else 1 << declarer
    return Terms(
        players=table.players,
        tricks=table.tricks,
        declarer=declarer,
        side=partners,
        misere=table.contracts[contract, 1],
        must_trump=table.must_trump,
        plan=table.contracts[contract, 0],
        values=table.values[contract],
    )


@inlined
def _offer_cards(terms: Terms, position: Position, boards: Boards, state: Ints, index: int) -> None:
    for field in range(_POSITION):
        state[field] = position[field]
    legal = legal_cards(terms, position, state[_HANDS + position.seat] & ~position.gone)
    for word in range(5):
        boards.mask_words[index, word] = _SPREAD[legal >> 8 * word & 255]


@inlined
def _play(table: _Table, boards: Boards, state: Ints, index: int, card: int) -> int:
    terms, before = _terms(table, state), Position(*to_fixed_tuple(state, _POSITION))
    position, shared = after(terms, before, card), boards.shared[index]
    boards.own[index, before.seat, card] = 0
    boards.seat[index, before.seat, _PLAYED + card] = shared[_TRICK + card] = 1
    shared[_ORDER + card] = before.trick * table.players + before.laid + 1
    shared[_LED + card // 9] |= before.laid == 0
    if position.laid == 0:
        boards.seat[index, position.winner, _POINTS] += before.pot + terms.values[card]
        if position.trick == table.tricks:
            boards.seat[index, position.winner, _POINTS] += LAST_TRICK
            _pay(table, boards, state, index, outcome_of(terms, position))
            return _deal(table, boards, state, index)
        for entry in range(_TRICK, _ORDER):
            shared[entry] = 0
        shared[_MODE + mode_of(terms, before.trick)] = 0
        shared[_MODE + mode_of(terms, position.trick)] = 1
    _offer_cards(terms, position, boards, state, index)
    return position.seat


@inlined
def _pay(table: _Table, boards: Boards, state: Ints, index: int, outcome: int) -> None:
    sides = table.sides
    for seat in range(table.players):
        if len(table.gains):
            gain = table.gains[state[_IN_ROW], state[_DECLARED_BY] % sides, outcome, seat]
        else:
            gain = 0.0
            for partner in range(seat % sides, table.players, sides):
                gain += boards.seat[index, partner, _POINTS] / DEAL_POINTS
            if table.contracts[state[_PLAYING], 1]:
                gain = (1 - gain) / (sides - 1)
        boards.rewards[index, seat] = gain
    centre_rewards(boards, index)
