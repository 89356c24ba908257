"""The expected end of a game, from its slate, and what each outcome of a deal changes in it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats
from beiz.bots.coiffeur.slate_value.payoffs import payoff, payoff_by_outcome
from beiz.bots.coiffeur.slate_value.row_values import keep_costs, sample_pay
from beiz.bots.coiffeur.views import Cells, cells_of
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.slate import sweep_gains
from beiz.games.coiffeur.views import CoiffeurTurn, CoiffeurView

# The weight of the chance to win in a bot's objective. The rest goes to the margin: that is what
# is paid when marks are played for money, and it keeps a bot trying in a game that is decided.
WIN_WEIGHT = 0.7
_LOGISTIC = 1.702  # the logistic curve at this slope is within 0.01 of the normal one
_LEAST_VARIANCE = 0.05


class OpenRows(NamedTuple):
    """A side's open rows, by their place on the slate."""

    worth: float
    keep_costs: dict[int, float]
    sample_gains: Floats  # for each sampled hand, its best pay less that row's keep cost


class Outlook:
    """The totals that the sides can expect in the end, and how uncertain they are."""

    def __init__(self, rules: Rules, cells: Cells, match_line: tuple[int, ...]) -> None:
        self.rules, self.cells = rules, cells
        self._worths: dict[tuple[int, int, int], Floats] = {}
        self.open_rows = [_open_rows(rules, self._open_cells(s), s) for s in range(rules.sides)]
        self._rows = [payoff(rules, row, written) for row, written in enumerate(cells)]
        self._totals = np.sum([row.mean for row in self._rows], axis=0) + match_line
        self._variances = np.sum([row.variance for row in self._rows], axis=0)
        # Correct each side's total from its rows' usual outcomes to their planned worth.
        for side, rows in enumerate(self.open_rows):
            usual = sum(self._rows[row].mean[side] for row in rows.keep_costs)
            self._totals += (rows.worth - usual) * self._gain_of(side)

    def chances(self) -> Floats:
        """Each side's chance to win the game."""
        return self._chances(self._totals, self._variances)

    def pay(self, side: int, row: int) -> Floats:
        """What `side` earns in `row`, by outcome."""
        return payoff_by_outcome(self.rules, row, self.cells[row], side).mean[:, side]

    def worth(self, me: int, side: int, row: int) -> Floats:
        """By outcome, how much better off side `me` is once `side` has written it in `row`."""
        if (me, side, row) not in self._worths:
            self._worths[me, side, row] = self._worth(me, side, row)
        return self._worths[me, side, row]

    def _worth(self, me: int, side: int, row: int) -> Floats:
        sides, before = self.rules.sides, self._rows[row]
        written = payoff_by_outcome(self.rules, row, self.cells[row], side)
        overspent = self.open_rows[side].keep_costs[row] - before.mean[side]
        change = written.mean - before.mean - overspent * self._gain_of(side)
        variances = self._variances + written.variance - before.variance
        winning = self._chances(self._totals + change, variances)[:, me] - self.chances()[me]

        # Both objectives are scaled so that, in an even game, one more for `me` is worth one.
        lead = (sides * np.eye(sides)[me] - 1) / (sides - 1)
        margin = change @ lead / (self._gain_of(me) @ lead)
        nudge = 1e-3 * self._gain_of(me)
        even = np.full(sides, self._variances.mean())
        slope = (self._chances(nudge, even)[me] - 1 / sides) / 1e-3
        return np.asarray(WIN_WEIGHT * winning / slope + (1 - WIN_WEIGHT) * margin)

    def _open_cells(self, side: int) -> tuple[tuple[int, tuple[int | None, ...]], ...]:
        """The open rows of `side`, with the others' cells only where those matter to it."""
        marks, empty = self.rules.scoring == "marks", (None,) * self.rules.sides
        return tuple(
            (row, cells if marks else empty)
            for row, cells in enumerate(self.cells)
            if cells[side] is None
        )

    def _gain_of(self, side: int) -> Floats:
        """How the totals move when `side` gains one: a mark comes from the other sides."""
        sides = self.rules.sides
        own = np.eye(sides)[side]
        return np.asarray((sides * own - 1) / (sides - 1) if self.rules.scoring == "marks" else own)

    def _chances(self, totals: Floats, variances: Floats) -> Floats:
        sides = self.rules.sides
        spread = np.maximum(variances[..., :, None] + variances[..., None, :], 0)
        if self.rules.scoring == "marks":  # one side's stick is another's potato
            spread *= sides / (sides - 1)
        ahead = (totals[..., :, None] - totals[..., None, :]) / np.sqrt(spread + _LEAST_VARIANCE)
        beats_all = ((1 + np.tanh(_LOGISTIC / 2 * ahead)) / 2).prod(axis=-1)
        return np.asarray(beats_all / beats_all.sum(axis=-1, keepdims=True))


def outlook_of(view: CoiffeurView | CoiffeurTurn, rules: Rules) -> Outlook:
    """The outlook for the slate in `view`."""
    gains = [sweep_gains(rules, each["side"], each["kind"]) for each in view["standing"]["sweeps"]]
    match_line = tuple(sum(each[side] for each in gains) for side in range(rules.sides))
    return _outlook(rules, cells_of(view, rules), match_line)


_outlook = lru_cache(maxsize=128)(Outlook)


@lru_cache(maxsize=512)
def _open_rows(
    rules: Rules, rows: tuple[tuple[int, tuple[int | None, ...]], ...], side: int
) -> OpenRows:
    if not rows:
        return OpenRows(0.0, {}, np.zeros(0))
    pays = np.array([_best_pay(rules, row, cells, side) for row, cells in rows])
    worth, costs = keep_costs(rules, pays)
    by_row = {row: float(cost) for (row, _), cost in zip(rows, costs, strict=True)}
    return OpenRows(worth, by_row, (pays - costs[:, None]).max(axis=0))


@lru_cache(maxsize=1024)
def _best_pay(rules: Rules, row: int, cells: tuple[int | None, ...], side: int) -> Floats:
    pay = payoff_by_outcome(rules, row, cells, side).mean[:, side]
    return np.asarray(sample_pay(rules, rules.rows[row], pay).max(axis=0))
