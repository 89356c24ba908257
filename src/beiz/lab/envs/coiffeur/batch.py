"""A batch of Coiffeur deals on the bots' kernels. Its arrays must match `observation.fill`."""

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
    BatchArrays,
    centre_rewards,
    clear,
    clear_mask,
    inline_kernel,
    loop_kernel,
    observe,
)
from beiz.lab.envs.coiffeur.actions import DECLARE, PASS, declarations
from beiz.lab.envs.coiffeur.observation import SEAT, SHARED, layout
from beiz.lab.envs.episode import Episode
from beiz.lab.envs.layout import offsets, width

_PLAYED, _TO_ACT, _DEALER, _PASSED, _DECLARER, _POINTS = (
    offsets(SEAT)[name] for name in ("played", "to_act", "dealer", "passed", "declarer", "points")
)
_TRICK, _LED, _ORDER, _MODE = (offsets(SHARED)[name] for name in ("trick", "led", "order", "mode"))
_CONTRACT = width(SHARED)

# A table's state is a row of integers: its `Position`, these, and then the hands.
_POSITION = len(Position._fields)
KEY, DEALT_BY, PASSES, _DECLARED_BY, _IN_ROW, PLAYING, HANDS = range(_POSITION, _POSITION + 7)
_ANY_DEALER = -1
_BITS_AS_BYTES = np.unpackbits(np.arange(256, dtype=np.uint8), bitorder="little").view(np.int64)


class Config(NamedTuple):
    """The settings that all tables share."""

    players: int
    tricks: int
    sides: int
    must_trump: int
    dealer: int
    row_field: int  # where it starts among the shared fields
    choosers: Ints  # by dealer: the seats to ask, then -1
    open_actions: NDArray[np.int8]  # by side: a mask of its declarations
    declared: Ints  # by declaration: its row and its contract
    contracts: Ints  # by contract: its plan, and whether it is a misère
    values: Ints  # by contract and card
    gains: NDArray[np.float32]  # by row, side, outcome and seat; empty for the reward "deal"
    pack: Ints


class DealBatch:
    """The deals of a batch. `opponents` plays on the same arrays."""

    def __init__(self, episode: Episode, arrays: BatchArrays, *, by_score: bool) -> None:
        slate: Any = episode.undealt(0).standing
        rules, players = slate.rules, slate.rules.players
        rows, pairs = list(slate.cells), declarations(rules)
        open_actions = np.zeros((rules.sides, arrays.mask.shape[1]), np.int8)
        for number, (row, _) in enumerate(pairs, DECLARE):
            open_actions[:, number] = [cell is None for cell in slate.cells[row]]
        can_declare = [bool(slate.open_rows(seat % rules.sides)) for seat in range(players)]
        asked = [choosers(dealer, can_declare) for dealer in range(players)]
        terms = [terms_of(rules, name, 0) for name in CONTRACTS]
        first = episode.first_dealer
        self.arrays = arrays
        self.states = np.zeros((len(arrays.done), HANDS + players), np.int64)
        self.config = Config(
            players,
            rules.tricks,
            rules.sides,
            int(rules.must_trump),
            _ANY_DEALER if first is None else (first + episode.played) % players,
            offsets(layout(rules).shared)["row"],
            np.array([seats + [-1] * (players + 2 - len(seats)) for seats in asked]),
            open_actions,
            np.array([(rows.index(row), CONTRACTS.index(name)) for row, name in pairs]),
            np.array([(each.plan, each.misere) for each in terms]),
            np.array([each.values for each in terms]),
            _gains(slate) if by_score else np.zeros((0, 0, 0, 0), np.float32),
            np.zeros(PASS, np.int64),
        )

    def reset(self, keys: Ints) -> None:
        """Deal at every table. `keys` seed the tables' random numbers."""
        self.states[:, KEY] = keys
        self.config.pack[:] = 1 << np.arange(PASS)
        _reset(self.config, self.arrays, self.states)

    def step(self, actions: Ints) -> None:
        """Make a legal move at each table."""
        _step(self.config, self.arrays, self.states, actions)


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


@loop_kernel
def _reset(config: Config, arrays: BatchArrays, states: Ints) -> None:
    for index in range(len(states)):
        seat = _deal(config, arrays, states[index], index)
        arrays.seat[index, seat, _TO_ACT] = 1
        observe(arrays, index, seat)


@loop_kernel
def _step(config: Config, arrays: BatchArrays, states: Ints, actions: Ints) -> None:
    for index in range(len(states)):
        move(config, arrays, states[index], index, actions[index])


@inline_kernel
def move(config: Config, arrays: BatchArrays, state: Ints, index: int, action: int) -> None:
    """Make a legal move at one table, and show it to the seat that acts next."""
    seat = arrays.to_act[index]
    arrays.seat[index, seat, _TO_ACT] = 0
    if action < PASS:
        seat = _play(config, arrays, state, index, action)
    elif action == PASS:
        arrays.seat[index, seat, _PASSED] = 1
        state[PASSES] += 1
        seat = _ask_to_declare(config, arrays, state, index)
    else:
        _declare(config, arrays, state, index, action - DECLARE)
    arrays.seat[index, seat, _TO_ACT] = 1
    observe(arrays, index, seat)


@inline_kernel
def _deal(config: Config, arrays: BatchArrays, state: Ints, index: int) -> int:
    """Begin a deal. Like `_ask_to_declare` and `_play`, it returns the seat to act."""
    key = state[KEY] = scramble(state[KEY])
    shuffle(config.pack, state[HANDS:], key)
    dealer = below(key, config.players) if config.dealer == _ANY_DEALER else config.dealer
    state[DEALT_BY], state[PASSES] = dealer, 0
    clear(arrays, index)
    arrays.seat[index, dealer, _DEALER] = 1
    for seat in range(config.players):
        for card in range(PASS):
            arrays.own[index, seat, card] = state[HANDS + seat] >> card & 1
    return _ask_to_declare(config, arrays, state, index)


@inline_kernel
def _ask_to_declare(config: Config, arrays: BatchArrays, state: Ints, index: int) -> int:
    seat: int = config.choosers[state[DEALT_BY], state[PASSES]]
    side = seat % config.sides
    for action in range(arrays.mask.shape[1]):
        arrays.mask[index, action] = config.open_actions[side, action]
    arrays.mask[index, PASS] = config.choosers[state[DEALT_BY], state[PASSES] + 1] >= 0
    return seat


@inline_kernel
def _declare(
    config: Config, arrays: BatchArrays, state: Ints, index: int, declaration: int
) -> None:
    seat = arrays.to_act[index]
    row, contract = config.declared[declaration, 0], config.declared[declaration, 1]
    state[_DECLARED_BY], state[_IN_ROW], state[PLAYING] = seat, row, contract
    terms = terms_at(config, state)
    arrays.seat[index, seat, _DECLARER] = 1
    arrays.shared[index, config.row_field + row] = arrays.shared[index, _CONTRACT + contract] = 1
    arrays.shared[index, _MODE + mode_of(terms, 0)] = 1
    clear_mask(arrays, index)
    _store_position_and_mask(terms, opening(terms), arrays, state, index)


@inline_kernel
def position_at(state: Ints) -> Position:
    """A table's position, once its contract is declared."""
    return Position(*to_fixed_tuple(state, _POSITION))


@inline_kernel
def terms_at(config: Config, state: Ints) -> Terms:
    """A table's terms, once its contract is declared."""
    declarer, contract = state[_DECLARED_BY], state[PLAYING]
    partners = 0b101 << (declarer & 1) if config.sides < config.players else 1 << declarer
    return Terms(
        players=config.players,
        tricks=config.tricks,
        declarer=declarer,
        side=partners,
        misere=config.contracts[contract, 1],
        must_trump=config.must_trump,
        plan=config.contracts[contract, 0],
        values=config.values[contract],
    )


@inline_kernel
def _store_position_and_mask(
    terms: Terms, position: Position, arrays: BatchArrays, state: Ints, index: int
) -> None:
    for field in range(_POSITION):
        state[field] = position[field]
    legal = legal_cards(terms, position, state[HANDS + position.seat] & ~position.gone)
    for word in range(5):
        arrays.mask_words[index, word] = _BITS_AS_BYTES[legal >> 8 * word & 255]


@inline_kernel
def _play(config: Config, arrays: BatchArrays, state: Ints, index: int, card: int) -> int:
    terms, before = terms_at(config, state), position_at(state)
    position, shared = after(terms, before, card), arrays.shared[index]
    arrays.own[index, before.seat, card] = 0
    arrays.seat[index, before.seat, _PLAYED + card] = shared[_TRICK + card] = 1
    shared[_ORDER + card] = before.trick * config.players + before.laid + 1
    shared[_LED + card // 9] |= before.laid == 0
    if position.laid == 0:
        arrays.seat[index, position.winner, _POINTS] += before.pot + terms.values[card]
        if position.trick == config.tricks:
            arrays.seat[index, position.winner, _POINTS] += LAST_TRICK
            _write_rewards(config, arrays, state, index, outcome_of(terms, position))
            return _deal(config, arrays, state, index)
        for entry in range(_TRICK, _ORDER):
            shared[entry] = 0
        shared[_MODE + mode_of(terms, before.trick)] = 0
        shared[_MODE + mode_of(terms, position.trick)] = 1
    _store_position_and_mask(terms, position, arrays, state, index)
    return position.seat


@inline_kernel
def _write_rewards(
    config: Config, arrays: BatchArrays, state: Ints, index: int, outcome: int
) -> None:
    sides = config.sides
    for seat in range(config.players):
        if len(config.gains):
            gain = config.gains[state[_IN_ROW], state[_DECLARED_BY] % sides, outcome, seat]
        else:
            gain = 0.0
            for partner in range(seat % sides, config.players, sides):
                gain += arrays.seat[index, partner, _POINTS] / DEAL_POINTS
            if config.contracts[state[PLAYING], 1]:
                gain = (1 - gain) / (sides - 1)
        arrays.rewards[index, seat] = gain
    centre_rewards(arrays, index)
