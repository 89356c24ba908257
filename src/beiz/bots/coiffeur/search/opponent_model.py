"""How other players are expected to declare and to pass, given their hands and the slate."""

from functools import lru_cache

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints
from beiz.bots.coiffeur.learned.hand_strength import grades_of
from beiz.bots.coiffeur.learned.tables import learned
from beiz.bots.coiffeur.slate_value.outlook import Outlook
from beiz.bots.coiffeur.slate_value.payoffs import CARD_POINTS
from beiz.bots.coiffeur.slate_value.row_values import contracts_of
from beiz.games.coiffeur.declaring import choosers

# A declarer reads the slate, or just names the hand's best contract, or does something odd.
READS_THE_SLATE, READS_THE_HAND, ERRS = 0.55, 0.42, 0.03
SLATE_DOUBT = 0.25  # in standard deviations of what a hand gains
HAND_DOUBT = 6.0  # in card points
EAGER = 0.3  # the share of players who declare where passing would pay more
TIMID = 0.05  # and the other way round


class Options:
    """The declarations open to one side, and what each gains with a hand of each grade."""

    def __init__(self, outlook: Outlook, side: int) -> None:
        rows, tables = outlook.open_rows[side], learned(outlook.rules.sides)
        self.declarations = [
            (row, contract)
            for row in rows.keep_costs
            for contract in contracts_of(outlook.rules.rows[row])
        ]
        contracts, self._places = np.unique([c for _, c in self.declarations], return_inverse=True)
        self._worths = tables.worths[contracts]
        self._gains = np.array(
            [
                tables.outcomes[contract] @ outlook.pay(side, row) - rows.keep_costs[row]
                for row, contract in self.declarations
            ]
        )
        self.doubt = SLATE_DOUBT * float(rows.stock_gains.std()) + 1e-6
        self._appeal = np.exp(np.maximum((self._gains - self._gains.max()) / self.doubt, -500))
        self._plain_appeal = np.exp(tables.outcomes[contracts] @ CARD_POINTS / HAND_DOUBT)
        by_contract = [self._places == place for place in range(len(contracts))]
        self._best_gains = np.array([self._gains[each].max(axis=0) for each in by_contract])
        self._all_appeal = np.array([self._appeal[each].sum(axis=0) for each in by_contract])

    def grades(self, hands: Ints) -> Ints:
        return grades_of(self._worths, np.ascontiguousarray(hands))

    def best_gain(self, grades: Ints) -> Floats:
        return np.asarray(_by_grade(self._best_gains, grades).max(axis=0))

    def favourite(self, grades: Ints) -> Ints:
        """For each hand, the place in `declarations` of the one that gains most."""
        return np.asarray(_by_grade(self._gains, grades[self._places]).argmax(axis=0))

    def chance_of(self, declaration: tuple[int, int], grades: Ints) -> Floats:
        """For each hand, the chance that it is declared so, if it is declared."""
        chosen = self.declarations.index(declaration)
        place = self._places[chosen]
        grade, rows = grades[place], np.count_nonzero(self._places == place)
        by_slate = self._appeal[chosen, grade] / _by_grade(self._all_appeal, grades).sum(axis=0)
        by_hand = self._plain_appeal[place, grade] / _by_grade(self._plain_appeal, grades).sum(
            axis=0
        )
        odd = ERRS / len(self.declarations)
        return np.asarray(READS_THE_SLATE * by_slate + READS_THE_HAND * by_hand / rows + odd)


def _by_grade(table: Floats, grades: Ints) -> Floats:
    return np.asarray(table.take(grades + table.shape[1] * np.arange(len(table))[:, None]))


class Habits:
    """One deal's round of declaring: who is asked, and the gain below which each passes."""

    def __init__(self, outlook: Outlook, dealer: int) -> None:
        rules = outlook.rules
        sides = [seat % rules.sides for seat in range(rules.players)]
        self.asked = choosers(dealer, [bool(outlook.open_rows[side].keep_costs) for side in sides])
        by_side = {side: Options(outlook, side) for side in {sides[seat] for seat in self.asked}}
        self.options = [by_side[sides[seat]] for seat in self.asked]
        self.bars = _bars(outlook, self.asked)

    def chance_to_pass(self, turn: int, grades: Ints) -> Floats:
        options = self.options[turn]
        short = (self.bars[turn] - options.best_gain(grades)) / options.doubt
        return np.asarray(TIMID + (1 - TIMID - EAGER) * (1 + np.tanh(short / 2)) / 2)


habits_of = lru_cache(maxsize=64)(Habits)


def _bars(outlook: Outlook, asked: list[int]) -> list[float]:
    """Backward induction: each passes if what follows is worth more to it than declaring."""
    sides, last = outlook.rules.sides, len(asked) - 1
    gains = [outlook.open_rows[seat % sides].stock_gains for seat in asked]
    stakes = (sides * np.eye(sides) - 1) / (sides - 1)  # what one side's gain is to each
    bars, barrel = [0.0] * last + [-np.inf], last > 0 and asked[0] == asked[last]
    for _ in range(3):  # what is left for the barrel depends on forehand's bar, and that on it
        left = gains[last]
        if barrel:
            left = left[left <= max(bars[0], left.min())]
        ending, declared, reached = left.mean() * stakes[asked[last] % sides], np.zeros(sides), 1.0
        for turn in reversed(range(last)):
            side = asked[turn] % sides
            if turn == 0 and barrel:  # the same hand comes back, to gain what it would now
                bars[0] = declared[side] / (1 - reached)
                break
            bars[turn] = declared[side] + reached * ending[side]
            declares = np.where(gains[turn] >= bars[turn], 1, EAGER)
            declared = (declares * gains[turn]).mean() * stakes[side] + (
                1 - declares.mean()
            ) * declared
            reached *= 1 - declares.mean()
    return bars
