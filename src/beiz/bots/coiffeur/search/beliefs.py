"""Where the hidden cards probably lie: possible worlds, weighted by all that was said and done."""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints
from beiz.bots.coiffeur.kernels.terms import terms_of
from beiz.bots.coiffeur.learned.tables import policy_of
from beiz.bots.coiffeur.network.model import Net
from beiz.bots.coiffeur.search.hidden_cards import cards_played, knowledge_of
from beiz.bots.coiffeur.search.opponent_model import OpponentModel
from beiz.bots.coiffeur.search.opponent_play import weigh_by_net, weigh_by_tables
from beiz.bots.coiffeur.search.proposal import Proposal
from beiz.bots.coiffeur.views import declared_in
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.games.coiffeur.options import Rules
from beiz.games.coiffeur.views import CoiffeurTurn

OVERSAMPLING = 2  # worlds that are weighted for each one that is kept
FEWEST_WEIGHTED = 384  # the proposal adapts to each batch, and needs so many worlds for that
NET_LIKE = 0.5  # the share of players who are more like the net than the tables


def random_key(rng: np.random.RandomState) -> int:
    """A key for the kernels' random numbers."""
    return int(rng.randint(1 << 61, dtype=np.int64))


class Beliefs:
    """One seat's beliefs. Without a model of the `opponents`, all possible worlds count alike."""

    def __init__(self, view: CoiffeurTurn, rules: Rules, opponents: OpponentModel | None) -> None:
        self._rules, self._opponents = rules, opponents
        self._passes, self._seat = len(view["deal"]["passed"]), view["seat"]
        self._declared = declared_in(view) if view["deal"]["contract"] else None
        self._proposal = Proposal(knowledge_of(view, rules))
        self._cards = cards_played(view)
        self._trials = 1 + (len(self._cards) > 8) if len(self._cards) else 0

    def worlds(self, number: int, rng: np.random.RandomState, net: Net | None = None) -> Ints:
        """Draw `number` worlds, each in proportion to its likelihood. Copies lie side by side.

        With the contract's `net`, the others' cards are read more closely.
        """
        if not self._opponents:
            worlds, weights = self._proposal.deal(number, random_key(rng))
            return worlds[_resample(weights, number, rng)]
        while self._trials:
            self._trials -= 1
            self._weighted(self._opponents, FEWEST_WEIGHTED, rng)
        worlds, weights, by_tables = self._weighted(self._opponents, number * OVERSAMPLING, rng)
        kept = _resample(weights, number, rng)
        if net is None or self._declared is None:
            return worlds[kept]
        kept, copies = np.unique(kept, return_counts=True)
        terms = terms_of(self._rules, self._declared.contract, self._declared.declarer)
        worlds = worlds[kept]
        by_net = np.ones(worlds.shape)
        weigh_by_net(terms, net, self._cards, self._seat, worlds, by_net)
        ratios = 1 - NET_LIKE + NET_LIKE * by_net / by_tables[kept]
        return worlds[_resample(copies * ratios.prod(axis=1), number, rng)]

    def _weighted(
        self, opponents: OpponentModel, number: int, rng: np.random.RandomState
    ) -> tuple[Ints, Floats, Floats]:
        """Fresh worlds, their weights, and in each the chance of every seat's cards."""
        worlds, weights = self._proposal.deal(max(number, FEWEST_WEIGHTED), random_key(rng))
        by_tables = np.ones(worlds.shape)
        if declared := self._declared:
            terms = terms_of(self._rules, declared.contract, declared.declarer)
            policy = policy_of(self._rules, declared.contract)
            weigh_by_tables(terms, policy, self._cards, self._seat, worlds, by_tables)
        weights *= self._chance_of_declaring(opponents, worlds) * by_tables.prod(axis=1)
        self._proposal.adapt(worlds, weights)
        return worlds, weights, by_tables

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
