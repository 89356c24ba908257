"""Choosing a card: play each one out in likely worlds, and value the outcomes by the slate."""

import numpy as np

from beiz.bots.appraisal import Appraisal
from beiz.bots.coiffeur.kernels.bits import Floats, Ints, compiled, scramble
from beiz.bots.coiffeur.kernels.rules import MATCH, Position, Terms, after, replay
from beiz.bots.coiffeur.kernels.terms import bits_of, terms_of
from beiz.bots.coiffeur.learned.playout_policy import playout, rate_cards
from beiz.bots.coiffeur.learned.policy_weights import Policy
from beiz.bots.coiffeur.learned.tables import policy_of
from beiz.bots.coiffeur.search.beliefs import Beliefs
from beiz.bots.coiffeur.search.budget import Budget
from beiz.bots.coiffeur.search.hidden_cards import cards_played
from beiz.bots.coiffeur.search.opponent_model import opponent_model_of
from beiz.bots.coiffeur.search.racing import FIRST_BATCH, race
from beiz.bots.coiffeur.slate_value.outlook import outlook_of
from beiz.bots.coiffeur.slate_value.payoffs import CARD_POINTS
from beiz.bots.coiffeur.solver.alpha_beta import Workspace, clear_table, new_workspace, solve
from beiz.bots.coiffeur.solver.move_ordering import are_equivalent
from beiz.bots.coiffeur.views import declared_in, rules_of
from beiz.games.coiffeur.cards import DEAL_POINTS, INDEX, PACK
from beiz.games.coiffeur.views import CoiffeurTurn

# The policy's logits are a prior for the race. It weighs as much as so many playouts, and a share
# of it always remains: among equal cards, the natural one is the one that a partner can read.
POINTS_A_LOGIT, PRIOR_PLAYOUTS, LASTING_PRIOR = 0.5, 40, 0.1
TOLERANCE = 0.1  # card points: a smaller advantage is not worth more search
LEAST_POINT_WORTH = 0.08  # of its usual worth, for a card point that the slate does not pay for
SOLVER_SHARE = 0.5  # of a result: open hands play too well, and the policy not well enough
SOLVER_COST = 4  # with the solver, the budget of worlds is divided by this


def appraise_cards(view: CoiffeurTurn, seed: int, budget: Budget) -> list[Appraisal]:
    """Every legal card, best first."""
    rules, deal, rng = rules_of(view), view["deal"], np.random.RandomState(divmod(seed, 1 << 32))
    declared, outlook = declared_in(view), outlook_of(view, rules)
    beliefs = Beliefs(
        view, rules, opponent_model_of(outlook, deal["dealer"]) if budget.beliefs else None
    )
    terms = terms_of(rules, declared.contract, declared.declarer)
    policy, played = policy_of(rules, declared.contract), cards_played(view)
    position, hand = replay(terms, played), bits_of(view["hand"])

    # 1. What each outcome is worth to this seat's side.
    me, declarers = view["seat"] % rules.sides, declared.declarer % rules.sides
    points = CARD_POINTS if me == declarers else DEAL_POINTS - CARD_POINTS
    worth = outlook.worth(me, declarers, [row.id for row in rules.rows].index(declared.row))
    point_worth = max(np.ptp(worth[1:MATCH]), np.ptp(worth) / 4, 1e-6) / DEAL_POINTS
    by_outcome = np.array(
        [worth + LEAST_POINT_WORTH * point_worth * (points - DEAL_POINTS / 2), points]
    )

    # 2. The policy's prior, and one card for each set of equivalent cards.
    logits = np.zeros(len(PACK))
    rate_cards(terms, policy, position, hand, logits)
    legal = [INDEX[action.split()[1]] for action in view["legal_actions"]]
    legal.sort(key=lambda card: -logits[card])
    equivalents = [
        next(c for c in legal if are_equivalent(terms, position, hand, card, c)) for card in legal
    ]
    distinct = list(dict.fromkeys(equivalents))
    cards = np.array(distinct)
    prior = point_worth * POINTS_A_LOGIT * logits[cards]

    # 3. Race them.
    left = len(PACK) - len(played)
    workspace = new_workspace(terms, left) if left <= budget.solved_cards else None

    def evaluate(running: Ints, number: int) -> Floats:
        worlds, key = beliefs.worlds(number, rng), int(rng.randint(1 << 61, dtype=np.int64))
        outcomes = np.empty((len(running), number), dtype=np.int64)
        _play_out(terms, policy, position, cards[running], worlds, key, outcomes)
        results = by_outcome[:, outcomes]
        if workspace:
            _solve(terms, position, cards[running], worlds, workspace, outcomes)
            results += SOLVER_SHARE * (by_outcome[:, outcomes] - results)
        return results

    def priors(done: int) -> Floats:
        return np.asarray(prior * (LASTING_PRIOR + PRIOR_PLAYOUTS / max(done, 1)))

    worlds = budget.card_worlds // SOLVER_COST if workspace else budget.card_worlds
    found = race(
        evaluate, max(worlds, min(budget.card_worlds, FIRST_BATCH)), priors, TOLERANCE * point_worth
    )
    ranked = sorted(
        zip(legal, map(distinct.index, equivalents), strict=True),
        key=lambda pair: (pair[1] != found.best, -found.means[0, pair[1]]),
    )
    return [found.appraisal(f"play {PACK[card]}", option) for card, option in ranked]


@compiled
def _play_out(
    terms: Terms,
    policy: Policy,
    position: Position,
    cards: Ints,
    worlds: Ints,
    key: int,
    outcomes: Ints,
) -> None:
    for world in range(len(worlds)):
        for option in range(len(cards)):
            start = after(terms, position, cards[option])
            outcomes[option, world] = playout(
                terms, policy, start, worlds[world], scramble(key + world)
            )


@compiled
def _solve(
    terms: Terms,
    position: Position,
    cards: Ints,
    worlds: Ints,
    workspace: Workspace,
    outcomes: Ints,
) -> None:
    for world in range(len(worlds)):
        clear_table(workspace)
        for option in range(len(cards)):
            start = after(terms, position, cards[option])
            outcomes[option, world] = solve(terms, start, worlds[world], workspace)
