"""What a row will pay each side, with some of its cells written and the others yet to come."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints
from beiz.bots.coiffeur.kernels.rules import MATCH, NO_TRICK, OUTCOMES
from beiz.bots.coiffeur.learned.tables import learned
from beiz.bots.coiffeur.slate_value.row_values import (
    contracts_of,
    hands_spent,
    sample_grades,
    sample_pay,
)
from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.slate import written_points

CARD_POINTS = np.clip(np.arange(OUTCOMES) - 1, 0, DEAL_POINTS)  # by outcome
# Ties are cut. Two-point Gauss quadrature over a uniform draw is exact for a cubic, and so for a
# tie among four sides.
_CUT_DRAWS = 0.5 + np.array([-0.5, 0.5]) / np.sqrt(3)

RowCells = tuple[int | None, ...]


class Payoff(NamedTuple):
    """What a row adds to the totals; the last axis is the side."""

    mean: Floats
    variance: Floats


def scores(rules: Rules) -> Ints:
    """What goes into the cell, by outcome."""
    return np.append(CARD_POINTS[:MATCH], rules.match_points)


def _bonuses(rules: Rules) -> Ints:
    """The written points that come on top of the cell, by outcome."""
    bonuses = np.zeros(OUTCOMES, dtype=np.int64)
    if rules.scoring == "points":
        bonuses[MATCH], bonuses[NO_TRICK] = rules.match_bonus, -rules.no_trick_penalty
    return bonuses


@lru_cache(maxsize=64)
def usual_outcomes(rules: Rules) -> Floats:
    """By row, the chance of each outcome for a cell that is still open."""
    by_outcome = scores(rules).astype(np.float64)
    bonuses = _bonuses(rules) * (1 if rules.rounding == "none" else 10)  # in card points
    by_contract = [sample_pay(rules, row, row.factor * by_outcome + bonuses) for row in rules.rows]
    spent = hands_spent(rules, np.array([pays.max(axis=0) for pays in by_contract]))
    grades, usual = sample_grades(rules.players, rules.sides), []
    for row, pays, hands in zip(rules.rows, by_contract, spent, strict=True):
        contracts = np.array(contracts_of(row))[pays.argmax(axis=0)[hands]]
        usual.append(
            learned(rules.sides).outcomes[contracts, grades[contracts, hands]].mean(axis=0)
        )
    return np.array(usual)


@lru_cache(maxsize=1024)
def payoff(rules: Rules, row: int, cells: RowCells) -> Payoff:
    """What the row is expected to pay in the end, without marks for sweeps or past bonuses."""
    return _pay(rules, row, cells, _chances(rules, row, cells))


@lru_cache(maxsize=1024)
def payoff_by_outcome(rules: Rules, row: int, cells: RowCells, side: int) -> Payoff:
    """The same for each outcome that `side` may write there, with the marks for a sweep."""
    chances = np.repeat(_chances(rules, row, cells)[None], OUTCOMES, axis=0)
    chances[:, side] = np.eye(OUTCOMES)
    mean, variance = _pay(rules, row, cells, chances)
    if rules.scoring == "marks":
        match = rules.sides * np.eye(rules.sides)[side] - 1
        mean[MATCH] += match
        mean[NO_TRICK] -= match
    return Payoff(mean, variance)


def _chances(rules: Rules, row: int, cells: RowCells) -> Floats:
    """By side, the chance of each outcome."""
    chances = np.tile(usual_outcomes(rules)[row], (rules.sides, 1))
    for side, cell in enumerate(cells):
        if cell is not None:
            chances[side] = np.arange(OUTCOMES) == min(cell + 1, MATCH)
    return chances


def _pay(rules: Rules, row: int, cells: RowCells, chances: Floats) -> Payoff:
    factor = rules.rows[row].factor
    if rules.scoring == "points":
        written = np.array([written_points(int(n), factor, rules.rounding) for n in scores(rules)])
        bonuses = _bonuses(rules)
        mean = chances @ (written + bonuses)
        # A written cell does not show whether it was a sweep, so the Match row counts its bonus.
        counted = (chances @ bonuses) * [cell is not None for cell in cells]
        return Payoff(mean - counted, chances @ (written + bonuses) ** 2 - mean**2)
    # Outcomes that write the same number tie: no trick with 0, and a match of 157 with 157.
    starts = np.unique(scores(rules), return_index=True)[1]
    chances = np.add.reduceat(chances, starts, axis=-1)
    best, worst = _chance_of_highest(chances), _chance_of_highest(chances[..., ::-1])
    return Payoff(factor * (best - worst), factor**2 * (best + worst - (best - worst) ** 2))


def _chance_of_highest(chances: Floats) -> Floats:
    """By side, the chance that its score lies furthest along the last axis, cuts included."""
    reached, highest = chances.cumsum(axis=-1), np.zeros(chances.shape[:-1])
    for draw in _CUT_DRAWS:
        beaten = reached - draw * chances
        for side in range(chances.shape[-2]):
            others = np.delete(beaten, side, axis=-2).prod(axis=-2)
            highest[..., side] += (chances[..., side, :] * others).sum(axis=-1) / len(_CUT_DRAWS)
    return highest
