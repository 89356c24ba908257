"""What open rows are worth: dynamic programming over a fixed sample of future hands."""

from functools import cache, lru_cache

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints, compiled, lowest, scramble
from beiz.bots.coiffeur.kernels.rules import shuffle
from beiz.bots.coiffeur.learned.hand_strength import grades_of
from beiz.bots.coiffeur.learned.tables import learned
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.rows import Row

SAMPLE_SIZE = 512
PLANNED_TOGETHER = 12  # the work doubles with each row, so longer slates are planned in parts
# A side can pass its poor hands, so those that it declares lie above the average, by about this
# many standard deviations. By the number of sides.
SELECTION_GAIN = {2: 0.45, 3: 0.3, 4: 0.35}
_BETTER_OF_TWO = 0.56  # standard deviations by which the better of two hands beats the average
_STAND_IN = "obenabe"  # a row whose play we do not know is taken to score as this contract does


@compiled
def _deal_sample(pack: Ints, deals: Ints) -> None:
    for deal in range(len(deals)):
        shuffle(pack, deals[deal], scramble(deal))


@cache
def sample_grades(players: int, sides: int) -> Ints:
    """The grade of each hand of the sample, by contract.

    Each hand comes in all four rotations of the suits, so that no suit is favoured.
    """
    deals = np.empty((SAMPLE_SIZE // 4, players), dtype=np.int64)
    _deal_sample(1 << np.arange(36), deals)
    hands = deals[:, 0]
    turned = [
        hands >> 9 * turn | (hands & (1 << 9 * turn) - 1) << 36 - 9 * turn for turn in range(4)
    ]
    return grades_of(learned(sides).worths, np.concatenate(turned))


def contracts_of(row: Row) -> list[int]:
    """The numbers of the contracts that `row` allows, or a stand-in if it is only scored."""
    return [CONTRACTS.index(name) for name in row.contracts or [_STAND_IN]]


@lru_cache(maxsize=256)
def _row_grades(players: int, sides: int, row: Row) -> tuple[Ints, Ints]:
    contracts = np.array(contracts_of(row))[:, None]
    return contracts, sample_grades(players, sides)[contracts[:, 0]]


def sample_pay(rules: Rules, row: Row, pay: Floats) -> Floats:
    """What each hand of the sample can expect in `row`, by contract. `pay` is by outcome."""
    contracts, grades = _row_grades(rules.players, rules.sides, row)
    return (learned(rules.sides).outcomes @ pay)[contracts, grades]


def keep_costs(rules: Rules, pays: Floats) -> tuple[float, Floats]:
    """The worth of these open rows together, and how much of it is lost by spending each.

    `pays` holds what each hand of the sample can expect in each row.
    """
    total, costs = 0.0, np.zeros(len(pays))
    for part in _parts(pays):
        worths = _worths(rules, pays[part])
        total += worths[-1]
        costs[part] = worths[-1] - worths[len(worths) - 1 - (1 << np.arange(len(part)))]
    return total, costs


def hands_spent(rules: Rules, pays: Floats) -> Ints:
    """For each row, the hands of the sample that a side spends on it in simulated games."""
    spent = np.empty((len(pays), SAMPLE_SIZE), dtype=np.int64)
    games, rng = np.arange(SAMPLE_SIZE), np.random.RandomState(0)
    for part in _parts(pays):
        worths, bits = _worths(rules, pays[part]), 1 << np.arange(len(part))[:, None]
        still_open = np.full(SAMPLE_SIZE, len(worths) - 1)
        for _ in part:
            hands = rng.randint(SAMPLE_SIZE, size=(2, SAMPLE_SIZE))
            later = np.where(still_open & bits, worths[still_open ^ bits], -np.inf)
            first, second = pays[part][:, hands[0]] + later, pays[part][:, hands[1]] + later
            chooses = rng.random_sample(SAMPLE_SIZE) < SELECTION_GAIN[rules.sides] / _BETTER_OF_TWO
            waits = chooses & (second.max(axis=0) > first.max(axis=0))
            rows = np.where(waits, second, first).argmax(axis=0)
            spent[part[rows], games] = np.where(waits, hands[1], hands[0])
            still_open ^= 1 << rows
    return spent


def _parts(pays: Floats) -> list[Ints]:
    """Split the rows into parts that can be planned, each with cheap and dear rows."""
    order, parts = np.argsort(pays.std(axis=1), kind="stable"), -(-len(pays) // PLANNED_TOGETHER)
    return [order[part::parts] for part in range(parts)]


def _worths(rules: Rules, pays: Floats) -> Floats:
    worths = np.zeros(1 << len(pays))
    _fill_worths(
        np.ascontiguousarray(pays), SELECTION_GAIN[rules.sides], worths, np.empty(SAMPLE_SIZE)
    )
    return worths


@compiled
def _fill_worths(pays: Floats, selection_gain: float, worths: Floats, best: Floats) -> None:
    """For each set of open rows: spend the next hand where it and the rest are worth most."""
    for rows in range(1, len(worths)):
        for hand in range(SAMPLE_SIZE):
            best[hand] = -np.inf
        left = rows
        while left:
            row = lowest(left)
            left &= left - 1
            later = worths[rows ^ 1 << row]
            for hand in range(SAMPLE_SIZE):
                best[hand] = max(best[hand], pays[row, hand] + later)
        total = squares = 0.0
        for hand in range(SAMPLE_SIZE):
            total += best[hand]
            squares += best[hand] * best[hand]
        mean = total / SAMPLE_SIZE
        worths[rows] = mean + selection_gain * np.sqrt(
            max(squares / SAMPLE_SIZE - mean * mean, 0.0)
        )
