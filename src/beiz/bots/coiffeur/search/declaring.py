"""Choosing a contract and a row, or passing: each is played out in the same likely worlds."""

import numpy as np

from beiz.bots.appraisal import Appraisal
from beiz.bots.coiffeur.kernels.bits import Floats, Ints, compiled, scramble
from beiz.bots.coiffeur.kernels.rules import Terms, opening
from beiz.bots.coiffeur.kernels.terms import terms_of
from beiz.bots.coiffeur.learned.playout_policy import playout
from beiz.bots.coiffeur.learned.policy_weights import Policy
from beiz.bots.coiffeur.learned.tables import policy_of
from beiz.bots.coiffeur.search.beliefs import Beliefs, random_key
from beiz.bots.coiffeur.search.budget import Budget
from beiz.bots.coiffeur.search.opponent_model import DECLARES_ANYWAY, opponent_model_of
from beiz.bots.coiffeur.search.racing import race
from beiz.bots.coiffeur.slate_value.outlook import outlook_of
from beiz.bots.coiffeur.slate_value.payoffs import CARD_POINTS
from beiz.bots.coiffeur.views import rules_of
from beiz.games.coiffeur.cards import DEAL_POINTS
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.games.coiffeur.views import CoiffeurTurn

TOLERANCE = 0.02  # of the opponent model's temperature: a smaller advantage ends the search


class _Declaring:
    """One decision. Its options are the side's declarations and then, if allowed, the pass."""

    def __init__(self, view: CoiffeurTurn, seed: int, budget: Budget) -> None:
        self.rules, self.seat = rules_of(view), view["seat"]
        self.outlook = outlook_of(view, self.rules)
        self.opponents = opponent_model_of(self.outlook, view["deal"]["dealer"])
        self.turn = len(view["deal"]["passed"])
        self.options = self.opponents.options[self.turn]
        self.declarations = [
            (row, contract)
            for row, contract in self.options.declarations
            if self.rules.rows[row].contracts
        ]
        self._beliefs = Beliefs(view, self.rules, self.opponents if budget.beliefs else None)
        self._rng = np.random.RandomState(divmod(seed, 1 << 32))
        self._tables: dict[tuple[int, int], Floats] = {}

    def evaluate(self, running: Ints, number: int) -> Floats:
        worlds, results = self._beliefs.worlds(number, self._rng), []
        outcomes: dict[int, Ints] = {}
        for option in running:
            if option == len(self.declarations):
                results.append(self._pass(worlds))
                continue
            row, contract = self.declarations[option]
            if contract not in outcomes:
                outcomes[contract] = self._play_out(self.seat, contract, worlds)
            results.append(self._by_outcome(self.seat, row)[:, outcomes[contract]])
        return np.stack(results, axis=1)

    def _pass(self, worlds: Ints) -> Floats:
        """In each world, ask the later seats in turn, and play out what one of them declares."""
        results, waiting = np.empty((2, len(worlds))), np.arange(len(worlds))
        for turn in range(self.turn + 1, len(self.opponents.asked)):
            seat, options = self.opponents.asked[turn], self.opponents.options[turn]
            grades = options.grades(worlds[waiting, seat])
            declares = options.best_gain(grades) >= self.opponents.pass_thresholds[turn]
            if (seat - self.seat) % self.rules.sides:
                declares |= self._rng.random_sample(len(waiting)) < DECLARES_ANYWAY
            choices = options.favourite(grades)
            for choice in np.unique(choices[declares]):
                row, contract = options.declarations[choice]
                there = waiting[declares & (choices == choice)]
                outcomes = self._play_out(seat, contract, worlds[there])
                results[:, there] = self._by_outcome(seat, row)[:, outcomes]
            waiting = waiting[~declares]
        return results

    def _by_outcome(self, declarer: int, row: int) -> Floats:
        me, side = self.seat % self.rules.sides, declarer % self.rules.sides
        if (side, row) not in self._tables:
            points = CARD_POINTS if side == me else DEAL_POINTS - CARD_POINTS
            self._tables[side, row] = np.array([self.outlook.worth(me, side, row), points])
        return self._tables[side, row]

    def _play_out(self, declarer: int, contract: int, worlds: Ints) -> Ints:
        name, outcomes = CONTRACTS[contract], np.empty(len(worlds), dtype=np.int64)
        key = random_key(self._rng)
        terms, policy = terms_of(self.rules, name, declarer), policy_of(self.rules, name)
        _play_worlds(terms, policy, worlds, key, outcomes)
        return outcomes


def appraise_declarations(view: CoiffeurTurn, seed: int, budget: Budget) -> list[Appraisal]:
    """Every legal declaration and the pass, best first."""
    decision = _Declaring(view, seed, budget)
    rules, declarations = decision.rules, decision.declarations
    keep_costs = decision.outlook.open_rows[view["seat"] % rules.sides].keep_costs
    actions: list[tuple[str, float | None]] = [
        (f"declare {rules.rows[row].id} {CONTRACTS[contract]}", keep_costs[row])
        for row, contract in declarations
    ]
    if "pass" in view["legal_actions"]:
        actions.append(("pass", None))
    no_prior = np.zeros(len(actions))
    tolerance = TOLERANCE * decision.options.temperature
    found = race(decision.evaluate, budget.declaring_worlds, lambda _: no_prior, tolerance)
    ranked = sorted(range(len(actions)), key=lambda n: (n != found.best, -found.means[0, n]))
    return [found.appraisal(actions[option][0], option, actions[option][1]) for option in ranked]


@compiled
def _play_worlds(terms: Terms, policy: Policy, worlds: Ints, key: int, outcomes: Ints) -> None:
    """Fill in the outcome of a whole deal in each world."""
    for world in range(len(worlds)):
        outcomes[world] = playout(
            terms, policy, opening(terms), worlds[world], scramble(key + world)
        )
