"""Choosing a card: play each one out in likely worlds, and ask what the slate pays for it."""

import numpy as np

from beiz.bots.appraisal import Appraisal
from beiz.bots.coiffeur.kernels.bits import Floats, Ints, loop, scramble
from beiz.bots.coiffeur.kernels.rules import MATCH, Position, Terms, after, replay
from beiz.bots.coiffeur.kernels.terms import bits_of, terms_of
from beiz.bots.coiffeur.learned.playout_policy import Policy, playout, rate_cards
from beiz.bots.coiffeur.learned.tables import policy_of
from beiz.bots.coiffeur.search.beliefs import Beliefs
from beiz.bots.coiffeur.search.hidden_cards import cards_played
from beiz.bots.coiffeur.search.opponent_model import habits_of
from beiz.bots.coiffeur.search.racing import Budget, race
from beiz.bots.coiffeur.slate_value.outlook import outlook_of
from beiz.bots.coiffeur.slate_value.payoffs import CARD_POINTS
from beiz.bots.coiffeur.solver.alpha_beta import Notes, forget, notes_for, solve
from beiz.bots.coiffeur.solver.bounds import are_twins
from beiz.bots.coiffeur.views import rules_of
from beiz.games.coiffeur.cards import DEAL_POINTS, INDEX, PACK
from beiz.games.interfaces import View

# All in card points. A logit of the policy is worth about half of one. That opinion counts for
# as much as so many playouts, and never for nothing: among equals, the natural card is the one
# that a partner can read.
POINTS_A_LOGIT, OPINION, LASTING_OPINION = 0.5, 40, 0.1
TRIFLE = 0.1
GREED = 0.08  # where the slate pays nothing for a card point, it is still worth this much
SOLVER_SHARE = 0.5  # open hands play too well, and the policy not well enough
SOLVED_WORLDS = 4  # one world in so many is solved


def appraise_cards(view: View, seed: int, budget: Budget) -> list[Appraisal]:
    """Every legal card, best first."""
    rules, deal, luck = rules_of(view), view["deal"], np.random.RandomState(divmod(seed, 1 << 32))
    outlook = outlook_of(view, rules)
    beliefs = Beliefs(view, rules, habits_of(outlook, deal["dealer"]) if budget.beliefs else None)
    terms = terms_of(rules, deal["contract"], deal["declarer"])
    policy, played = policy_of(rules, deal["contract"]), cards_played(view)
    position, hand = replay(terms, played), bits_of(view["hand"])

    # 1. What each outcome is worth to this seat's side.
    me, declarers = view["seat"] % rules.sides, deal["declarer"] % rules.sides
    points = CARD_POINTS if me == declarers else DEAL_POINTS - CARD_POINTS
    worth = outlook.worth(me, declarers, [row.id for row in rules.rows].index(deal["row"]))
    a_point = max(np.ptp(worth[1:MATCH]), np.ptp(worth) / 4, 1e-6) / DEAL_POINTS
    by_outcome = np.array([worth + GREED * a_point * (points - DEAL_POINTS / 2), points])

    # 2. The policy's opinion, and one card for each set of twins.
    logits = np.zeros(len(PACK))
    rate_cards(terms, policy, position, hand, logits)
    legal = [INDEX[action.split()[1]] for action in view["legal_actions"]]
    legal.sort(key=lambda card: -logits[card])
    twins = [next(c for c in legal if are_twins(terms, position, hand, card, c)) for card in legal]
    distinct = list(dict.fromkeys(twins))
    cards = np.array(distinct)
    opinion = a_point * POINTS_A_LOGIT * logits[cards]

    # 3. The race.
    left = len(PACK) - len(played)
    notes = notes_for(terms, left) if left <= budget.solved_cards else None

    def heat(running: Ints, number: int) -> Floats:
        worlds, key = beliefs.worlds(number, luck), int(luck.randint(1 << 61, dtype=np.int64))
        outcomes = np.empty((len(running), number), dtype=np.int64)
        _play_out(terms, policy, position, cards[running], worlds, key, outcomes)
        results = by_outcome[:, outcomes]
        if notes:
            _solve(terms, position, cards[running], worlds, notes, outcomes)
            results += SOLVER_SHARE * (by_outcome[:, outcomes] - results)
        return results

    def head_starts(done: int) -> Floats:
        return np.asarray(opinion * (LASTING_OPINION + OPINION / max(done, 1)))

    worlds = budget.card_worlds // SOLVED_WORLDS if notes else budget.card_worlds
    found = race(heat, max(worlds, min(budget.card_worlds, 96)), head_starts, TRIFLE * a_point)
    ranked = sorted(
        zip(legal, map(distinct.index, twins), strict=True),
        key=lambda pair: (pair[1] != found.best, -found.means[0, pair[1]]),
    )
    return [found.appraisal(f"play {PACK[card]}", option) for card, option in ranked]


@loop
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


@loop
def _solve(
    terms: Terms, position: Position, cards: Ints, worlds: Ints, notes: Notes, outcomes: Ints
) -> None:
    for world in range(len(worlds)):
        forget(notes)
        for option in range(len(cards)):
            start = after(terms, position, cards[option])
            outcomes[option, world] = solve(terms, start, worlds[world], notes)
