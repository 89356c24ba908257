"""Where the hidden cards probably lie: possible worlds, weighted by all that was said and done."""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints
from beiz.bots.coiffeur.kernels.terms import terms_of
from beiz.bots.coiffeur.learned.tables import policy_of
from beiz.bots.coiffeur.search.hidden_cards import cards_played, knowledge_of, possible_worlds
from beiz.bots.coiffeur.search.opponent_model import OpponentModel
from beiz.bots.coiffeur.search.opponent_play import weigh_by_play
from beiz.bots.coiffeur.views import declared_in
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.views import CoiffeurTurn

# Worlds that are weighted by the declaring, and by the play, for each one that is kept.
DECLARING_OVERSAMPLING, PLAY_OVERSAMPLING = 5, 2


class Beliefs:
    """One seat's beliefs. Without a model of the `opponents`, all possible worlds count alike."""

    def __init__(self, view: CoiffeurTurn, rules: Rules, opponents: OpponentModel | None) -> None:
        self._rules, self._opponents = rules, opponents
        self._passes, self._seat = len(view["deal"]["passed"]), view["seat"]
        self._declared = declared_in(view) if view["deal"]["contract"] else None
        self._knowledge = knowledge_of(view, rules)
        self._cards = cards_played(view)

    def worlds(self, number: int, rng: np.random.RandomState) -> Ints:
        """Draw `number` worlds, each in proportion to its likelihood."""
        declared = self._declared
        key = int(rng.randint(1 << 61, dtype=np.int64))
        has_calls = self._opponents and (self._passes or declared)
        worlds, weights = possible_worlds(
            self._knowledge, number * (DECLARING_OVERSAMPLING if has_calls else 1), key
        )
        if self._opponents and has_calls:
            weights *= self._chance_of_declaring(self._opponents, worlds)
        if self._opponents and declared and len(self._cards):
            kept, copies = np.unique(
                _resample(weights, number * PLAY_OVERSAMPLING, rng), return_counts=True
            )
            worlds, weights = worlds[kept], copies.astype(np.float64)
            name = declared.contract
            terms = terms_of(self._rules, name, declared.declarer)
            weigh_by_play(
                terms, policy_of(self._rules, name), self._cards, self._seat, worlds, weights
            )
        return worlds[_resample(weights, number, rng)]

    def _chance_of_declaring(self, opponents: OpponentModel, worlds: Ints) -> Floats:
        """For each world, the chance that the others pass and declare as they did."""
        chance, passes, declared = np.ones(len(worlds)), self._passes, self._declared
        for turn, seat in enumerate(opponents.asked[: passes + bool(declared)]):
            if seat == self._seat:
                continue
            options = opponents.options[turn]
            grades = options.grades(worlds[:, seat])
            if turn < passes or declared is None:
                chance *= opponents.chance_to_pass(turn, grades)
                continue
            row = [row.id for row in self._rules.rows].index(declared.row)
            chance *= options.chance_of((row, CONTRACTS.index(declared.contract)), grades)
            chance *= 1 - opponents.chance_to_pass(turn, grades)
        return chance


def _resample(weights: Floats, number: int, rng: np.random.RandomState) -> Ints:
    """Systematic resampling: evenly spaced points along the weights laid end to end."""
    ends = weights.cumsum()
    points = (np.arange(number) + rng.random_sample()) * (ends[-1] / number)
    return np.asarray(np.minimum(np.searchsorted(ends, points), len(ends) - 1))
