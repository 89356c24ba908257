"""The opponent model: how players declare and pass, given their hands and the slate.

`opponent_play` has the model of their card play.
"""

from functools import lru_cache

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints
from beiz.bots.coiffeur.learned.hand_strength import grades_of
from beiz.bots.coiffeur.learned.tables import learned
from beiz.bots.coiffeur.slate_value.outlook import Outlook
from beiz.bots.coiffeur.slate_value.payoffs import CARD_POINTS
from beiz.bots.coiffeur.slate_value.row_values import contracts_of
from beiz.games.coiffeur.declaring import choosers

# The shares of declarers who choose by the slate, by the hand's best contract alone, or at random.
BY_SLATE, BY_HAND, AT_RANDOM = 0.55, 0.42, 0.03
# The softmax temperatures of the first two kinds.
SLATE_TEMPERATURE = 0.25  # in standard deviations of what a hand gains
HAND_TEMPERATURE = 6.0  # in card points
DECLARES_ANYWAY = 0.3  # the share of players who declare where passing would pay more
PASSES_ANYWAY = 0.05  # the share who pass where declaring would pay more
_ITERATIONS = 3  # what is left for the barrel and forehand's threshold depend on each other


class DeclarationModel:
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
        self.temperature = SLATE_TEMPERATURE * float(rows.sample_gains.std()) + 1e-6
        self._slate_odds = np.exp(
            np.maximum((self._gains - self._gains.max()) / self.temperature, -500)
        )
        self._hand_odds = np.exp(tables.outcomes[contracts] @ CARD_POINTS / HAND_TEMPERATURE)
        by_contract = [self._places == place for place in range(len(contracts))]
        self._best_gains = np.array([self._gains[each].max(axis=0) for each in by_contract])
        self._contract_odds = np.array([self._slate_odds[each].sum(axis=0) for each in by_contract])

    def grades(self, hands: Ints) -> Ints:
        """The grade of each hand in each contract that is open to the side."""
        return grades_of(self._worths, np.ascontiguousarray(hands))

    def best_gain(self, grades: Ints) -> Floats:
        """For each hand, what its best declaration gains."""
        return np.asarray(_by_grade(self._best_gains, grades).max(axis=0))

    def favourite(self, grades: Ints) -> Ints:
        """For each hand, the place in `declarations` of the one that gains most."""
        return np.asarray(_by_grade(self._gains, grades[self._places]).argmax(axis=0))

    def chance_of(self, declaration: tuple[int, int], grades: Ints) -> Floats:
        """For each hand, the chance of this declaration, given that the seat does not pass."""
        chosen = self.declarations.index(declaration)
        place = self._places[chosen]
        grade, rows = grades[place], np.count_nonzero(self._places == place)
        by_slate = self._slate_odds[chosen, grade] / _by_grade(self._contract_odds, grades).sum(
            axis=0
        )
        by_hand = self._hand_odds[place, grade] / _by_grade(self._hand_odds, grades).sum(axis=0)
        at_random = AT_RANDOM / len(self.declarations)
        return np.asarray(BY_SLATE * by_slate + BY_HAND * by_hand / rows + at_random)


def _by_grade(table: Floats, grades: Ints) -> Floats:
    return np.asarray(table.take(grades + table.shape[1] * np.arange(len(table))[:, None]))


class OpponentModel:
    """One deal's round of declaring: who is asked, and the gain below which each passes."""

    def __init__(self, outlook: Outlook, dealer: int) -> None:
        rules = outlook.rules
        sides = [seat % rules.sides for seat in range(rules.players)]
        self.asked = choosers(dealer, [bool(outlook.open_rows[side].keep_costs) for side in sides])
        by_side = {
            side: DeclarationModel(outlook, side) for side in {sides[seat] for seat in self.asked}
        }
        self.options = [by_side[sides[seat]] for seat in self.asked]
        self.pass_thresholds = _pass_thresholds(outlook, self.asked)

    def chance_to_pass(self, turn: int, grades: Ints) -> Floats:
        """For each hand, the chance that the seat asked at `turn` passes with it."""
        options = self.options[turn]
        short = (self.pass_thresholds[turn] - options.best_gain(grades)) / options.temperature
        return np.asarray(
            PASSES_ANYWAY + (1 - PASSES_ANYWAY - DECLARES_ANYWAY) * (1 + np.tanh(short / 2)) / 2
        )


opponent_model_of = lru_cache(maxsize=64)(OpponentModel)


def _pass_thresholds(outlook: Outlook, asked: list[int]) -> list[float]:
    """Backward induction: each passes if what follows is worth more to it than declaring."""
    sides, last = outlook.rules.sides, len(asked) - 1
    gains = [outlook.open_rows[seat % sides].sample_gains for seat in asked]
    stakes = (sides * np.eye(sides) - 1) / (sides - 1)  # what one side's gain is to each
    pass_thresholds, barrel = [0.0] * last + [-np.inf], last > 0 and asked[0] == asked[last]
    for _ in range(_ITERATIONS):
        left = gains[last]
        if barrel:
            left = left[left <= max(pass_thresholds[0], left.min())]
        ending, declared, reached = left.mean() * stakes[asked[last] % sides], np.zeros(sides), 1.0
        for turn in reversed(range(last)):
            side = asked[turn] % sides
            if turn == 0 and barrel:  # the same hand comes back, to gain what it would now
                pass_thresholds[0] = declared[side] / (1 - reached)
                break
            pass_thresholds[turn] = declared[side] + reached * ending[side]
            declares = np.where(gains[turn] >= pass_thresholds[turn], 1, DECLARES_ANYWAY)
            declared = (declares * gains[turn]).mean() * stakes[side] + (
                1 - declares.mean()
            ) * declared
            reached *= 1 - declares.mean()
    return pass_thresholds
