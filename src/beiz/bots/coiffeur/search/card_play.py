"""Choosing a card: play each one out in likely worlds, and value the outcomes by the slate."""

from dataclasses import replace

import numpy as np

from beiz.bots.appraisal import Appraisal
from beiz.bots.coiffeur.kernels.bits import Floats, Ints
from beiz.bots.coiffeur.kernels.conventions import expectations, misleading_cards
from beiz.bots.coiffeur.kernels.rules import MATCH
from beiz.bots.coiffeur.kernels.terms import bits_of
from beiz.bots.coiffeur.learned.playout_policy import rate_cards
from beiz.bots.coiffeur.learned.policy_weights import Policy
from beiz.bots.coiffeur.learned.tables import policy_of
from beiz.bots.coiffeur.network.model import value_cards
from beiz.bots.coiffeur.network.play import MISLEADING_COST, natural_card
from beiz.bots.coiffeur.network.weights import net_of
from beiz.bots.coiffeur.search import playouts
from beiz.bots.coiffeur.search.beliefs import Beliefs, random_key
from beiz.bots.coiffeur.search.budget import Budget
from beiz.bots.coiffeur.search.opponent_model import opponent_model_of
from beiz.bots.coiffeur.search.racing import FIRST_BATCH, Estimates, race
from beiz.bots.coiffeur.search.runoff import contenders, runoff
from beiz.bots.coiffeur.slate_value.outlook import outlook_of
from beiz.bots.coiffeur.slate_value.payoffs import CARD_POINTS
from beiz.bots.coiffeur.solver.alpha_beta import new_workspace
from beiz.bots.coiffeur.views import declared_in, rules_of
from beiz.games.coiffeur.cards import DEAL_POINTS, INDEX, PACK
from beiz.games.coiffeur.views import CoiffeurTurn

# The net's values, or else the table policy's logits, are a prior for the race. It weighs as much
# as so many playouts, and a share of it always remains.
POINTS_A_LOGIT, PRIOR_PLAYOUTS, LASTING_PRIOR = 0.5, 40, 0.1
FULL_PRIOR_CARDS = 24  # with fewer left, playouts are surer, and the net's values count for less
# A card that breaks a convention must be ahead by `MISLEADING_COST` and so many standard errors.
CONVENTION_MARGIN = 1.5
# In a run-off, the race counts as this many worlds times the square of the cards left: the longer
# a playout, the more of it is luck.
RACE_WEIGHT = 0.15
UNNATURAL_COST = 0.01  # card points, so that of equivalent cards the usual one comes first
TOLERANCE = 0.1  # card points: a smaller advantage is not worth more search
LEAST_POINT_WORTH = 0.08  # of its usual worth, for a card point that the slate does not pay for
SOLVER_SHARE = 0.5  # of a result: open hands play too well, and the policy not well enough
SOLVER_COST = 4  # with the solver, the budget of worlds is divided by this
# Of the run-off's budget, among three. Their playouts take longer, and more cards stay close.
THREE_HANDED_SHARE = 0.4


class _CardChoice:
    """One decision. Its options are `cards`, one for each set of equivalent legal cards."""

    def __init__(self, view: CoiffeurTurn, seed: int, budget: Budget) -> None:
        rules, declared, hand = rules_of(view), declared_in(view), bits_of(view["hand"])
        outlook, self._budget = outlook_of(view, rules), budget
        opponents = opponent_model_of(outlook, view["deal"]["dealer"]) if budget.beliefs else None
        self._beliefs = Beliefs(view, rules, opponents)
        self._rng = np.random.RandomState(divmod(seed, 1 << 32))
        self._start = terms, position, history = playouts.start_of(view, rules)
        self._policy = policy_of(rules, declared.contract)
        self._net = net_of(rules, declared.contract) if budget.net else None
        self._left = len(PACK) - position.gone.bit_count()
        is_solved = self._left <= budget.solved_cards
        self._workspace = new_workspace(terms, self._left) if is_solved else None

        me, declarers = view["seat"] % rules.sides, declared.declarer % rules.sides
        points = CARD_POINTS if me == declarers else DEAL_POINTS - CARD_POINTS
        worth = outlook.worth(me, declarers, [row.id for row in rules.rows].index(declared.row))
        self.point_worth = max(np.ptp(worth[1:MATCH]), np.ptp(worth) / 4, 1e-6) / DEAL_POINTS
        worth = worth + LEAST_POINT_WORTH * self.point_worth * (points - DEAL_POINTS / 2)
        self._by_outcome = np.array([worth, points])

        legal = [INDEX[action.split()[1]] for action in view["legal_actions"]]
        self.natural = {card: natural_card(terms, position, hand, card) for card in legal}
        self.cards = np.unique(list(self.natural.values()))
        self._misleads = misleading_cards(terms, position, history, hand) >> self.cards & 1
        if self._net:
            value_cards(terms, self._net, position, history, hand, int((1 << self.cards).sum()))
            self._liking = self._net.values[self.cards] + MISLEADING_COST * self._misleads
            self._liking *= min(self._left / FULL_PRIOR_CARDS, 1) ** 2
        else:
            self._liking = POINTS_A_LOGIT * _logits(self._start, self._policy, hand)[self.cards]

    def search(self) -> Estimates:
        """Race the cards by the tables, and give those that stay close a run-off by the net."""
        budget, tolerance = self._budget, TOLERANCE * self.point_worth
        worlds = budget.card_worlds // SOLVER_COST if self._workspace else budget.card_worlds
        worlds = max(worlds, min(budget.card_worlds, FIRST_BATCH))
        found = race(self._by_tables, worlds, self._head_starts, tolerance)
        if self._net:
            close = contenders(found, tolerance)
            # To read a played card costs the net about as much as to play one.
            work_a_world = len(close) * self._left + len(PACK) - self._left
            share = THREE_HANDED_SHARE if self._start.terms.players == 3 else 1
            prior, worlds = (
                RACE_WEIGHT * self._left**2,
                int(share * budget.net_cards) // work_a_world,
            )
            found = runoff(found, close, self._by_net, prior, worlds, tolerance)
        return found.in_doubt_for(self._misleads == 0, CONVENTION_MARGIN)

    def _head_starts(self, worlds: int) -> Floats:
        prior = self._liking * (LASTING_PRIOR + PRIOR_PLAYOUTS / max(worlds, 1))
        return np.asarray(self.point_worth * (prior - MISLEADING_COST * self._misleads))

    def _by_tables(self, running: Ints, number: int) -> Floats:
        cards, worlds = self.cards[running], self._beliefs.worlds(number, self._rng)
        key = random_key(self._rng)
        outcomes = playouts.by_tables(self._start, self._policy, cards, worlds, key)
        results = self._by_outcome[:, outcomes]
        if self._workspace:
            outcomes = playouts.by_solver(self._start, self._workspace, cards, worlds)
            results += SOLVER_SHARE * (self._by_outcome[:, outcomes] - results)
        return results

    def _by_net(self, running: Ints, number: int) -> Floats:
        assert self._net
        worlds, key = self._beliefs.worlds(number, self._rng, self._net), random_key(self._rng)
        played, solved = playouts.by_net(self._start, self._net, self.cards[running], worlds, key)
        results = self._by_outcome[:, played]
        results += SOLVER_SHARE * (self._by_outcome[:, solved] - results)
        results[0] -= self.point_worth * MISLEADING_COST * self._misleads[running, None]
        return results


def _logits(start: playouts.Start, policy: Policy, hand: int) -> Floats:
    """The table policy's logits by card. It knows no conventions, so it may not favour a breach."""
    logits, pack = np.zeros(len(PACK)), np.arange(len(PACK))
    rate_cards(start.terms, policy, start.position, hand, logits)
    for expected in expectations(*start, hand):
        keeps, breaks = (np.flatnonzero(cards >> pack & 1) for cards in expected)
        if len(keeps):
            logits[keeps] += max(logits[breaks].max() - logits[keeps].max(), 0)
    return logits


def appraise_cards(view: CoiffeurTurn, seed: int, budget: Budget) -> list[Appraisal]:
    """Every legal card, best first."""
    choice = _CardChoice(view, seed, budget)
    found, options = choice.search(), choice.cards.tolist()
    ranked = []
    for card, natural in choice.natural.items():
        each = found.appraisal(f"play {PACK[card]}", options.index(natural))
        cost = UNNATURAL_COST * choice.point_worth * (card != natural)
        ranked.append((natural != options[found.best], replace(each, worth=each.worth - cost)))
    return [each for _, each in sorted(ranked, key=lambda pair: (-pair[1].worth, pair[0]))]
