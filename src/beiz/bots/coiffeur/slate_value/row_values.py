"""What open rows are worth: dynamic programming over a fixed stock of hands that may come."""

from functools import cache, lru_cache

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints, loop, lowest, scramble
from beiz.bots.coiffeur.kernels.rules import shuffle
from beiz.bots.coiffeur.learned.hand_strength import grades_of
from beiz.bots.coiffeur.learned.tables import learned
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.rows import Row

STOCK = 512
PLANNED_TOGETHER = 12  # the work doubles with each row, so longer slates are planned in parts
# A side can pass its poor hands, so those that it declares lie above the average, by about this
# many standard deviations. By the number of sides.
CHOOSINESS = {2: 0.45, 3: 0.3, 4: 0.35}


@loop
def _deal_stock(pack: Ints, deals: Ints) -> None:
    for deal in range(len(deals)):
        shuffle(pack, deals[deal], scramble(deal))


@cache
def stock_grades(players: int, sides: int) -> Ints:
    """The grade of each hand of the stock, by contract. Each comes in all four turns of suit,
    so that no suit is luckier than another."""
    deals = np.empty((STOCK // 4, players), dtype=np.int64)
    _deal_stock(1 << np.arange(36), deals)
    hands = deals[:, 0]
    turned = [
        hands >> 9 * turn | (hands & (1 << 9 * turn) - 1) << 36 - 9 * turn for turn in range(4)
    ]
    return grades_of(learned(sides).worths, np.concatenate(turned))


def contracts_of(row: Row) -> list[int]:
    return [CONTRACTS.index(name) for name in row.contracts]


@lru_cache(maxsize=256)
def _row_grades(players: int, sides: int, row: Row) -> tuple[Ints, Ints]:
    contracts = np.array(contracts_of(row))[:, None]
    return contracts, stock_grades(players, sides)[contracts[:, 0]]


def stock_pay(rules: Rules, row: Row, pay: Floats) -> Floats:
    """What each hand of the stock can expect in `row`, by contract, if outcomes pay so."""
    contracts, grades = _row_grades(rules.players, rules.sides, row)
    return (learned(rules.sides).outcomes @ pay)[contracts, grades]


def keep_costs(rules: Rules, pays: Floats) -> tuple[float, Floats]:
    """The worth of these open rows together, and how much of it goes with each.

    `pays` holds what each hand of the stock can expect in each row.
    """
    total, costs = 0.0, np.zeros(len(pays))
    for part in _parts(pays):
        worths = _worths(rules, pays[part])
        total += worths[-1]
        costs[part] = worths[-1] - worths[len(worths) - 1 - (1 << np.arange(len(part)))]
    return total, costs


def hands_spent(rules: Rules, pays: Floats) -> Ints:
    """For each row, a sample of the stock's hands that a side ends up spending on it."""
    spent = np.empty((len(pays), STOCK), dtype=np.int64)
    games, luck = np.arange(STOCK), np.random.RandomState(0)
    for part in _parts(pays):
        worths, bits = _worths(rules, pays[part]), 1 << np.arange(len(part))[:, None]
        still_open = np.full(STOCK, len(worths) - 1)
        for _ in part:
            hands = luck.randint(STOCK, size=(2, STOCK))
            later = np.where(still_open & bits, worths[still_open ^ bits], -np.inf)
            first, second = pays[part][:, hands[0]] + later, pays[part][:, hands[1]] + later
            # The better of two hands lies 0.56 standard deviations above the average.
            chooses = luck.random_sample(STOCK) < CHOOSINESS[rules.sides] / 0.56
            waits = chooses & (second.max(axis=0) > first.max(axis=0))
            rows = np.where(waits, second, first).argmax(axis=0)
            spent[part[rows], games] = np.where(waits, hands[1], hands[0])
            still_open ^= 1 << rows
    return spent


def _parts(pays: Floats) -> list[Ints]:
    """The rows, dealt out by their stakes so that each part has cheap and dear ones."""
    order, parts = np.argsort(pays.std(axis=1), kind="stable"), -(-len(pays) // PLANNED_TOGETHER)
    return [order[part::parts] for part in range(parts)]


def _worths(rules: Rules, pays: Floats) -> Floats:
    worths = np.zeros(1 << len(pays))
    _fill_worths(np.ascontiguousarray(pays), CHOOSINESS[rules.sides], worths, np.empty(STOCK))
    return worths


@loop
def _fill_worths(pays: Floats, choosiness: float, worths: Floats, best: Floats) -> None:
    """For each set of open rows: spend the next hand where it and the rest are worth most."""
    for rows in range(1, len(worths)):
        for hand in range(STOCK):
            best[hand] = -np.inf
        left = rows
        while left:
            row = lowest(left)
            left &= left - 1
            later = worths[rows ^ 1 << row]
            for hand in range(STOCK):
                best[hand] = max(best[hand], pays[row, hand] + later)
        total = squares = 0.0
        for hand in range(STOCK):
            total += best[hand]
            squares += best[hand] * best[hand]
        mean = total / STOCK
        worths[rows] = mean + choosiness * np.sqrt(max(squares / STOCK - mean * mean, 0.0))
