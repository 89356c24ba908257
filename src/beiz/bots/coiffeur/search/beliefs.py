"""Where the hidden cards probably lie: possible worlds, weighted by all that was said and done."""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints, at, loop, lowest, step
from beiz.bots.coiffeur.kernels.rules import Position, Terms, after, legal_cards, opening
from beiz.bots.coiffeur.kernels.terms import terms_of
from beiz.bots.coiffeur.learned.playout_policy import UNIT, Policy, features, score, situation_of
from beiz.bots.coiffeur.learned.tables import policy_of
from beiz.bots.coiffeur.search.hidden_cards import cards_played, knowledge_of, possible_worlds
from beiz.bots.coiffeur.search.opponent_model import Habits
from beiz.games.coiffeur.contracts import CONTRACTS
from beiz.games.coiffeur.options import Rules
from beiz.games.interfaces import View

# Others do not play as the policy does: its logits are trusted this far, and a card is now and
# then played for no reason that it knows.
TRUST, WHIM = 0.6, 0.06
DEALT, REPLAYED = 5, 2  # worlds weighed by the declaring, and by the play, for each one kept

_STEPS = 16  # of the table below, to one logit
APPEAL = np.exp(TRUST * np.arange(-512, 512) / _STEPS)


class Beliefs:
    """One seat's beliefs. Without `habits`, it believes only what is certain."""

    def __init__(self, view: View, rules: Rules, habits: Habits | None) -> None:
        self._rules, self._habits = rules, habits
        self._deal, self._seat = view["deal"], view["seat"]
        self._knowledge = knowledge_of(view, rules)
        self._cards = cards_played(view)

    def worlds(self, number: int, luck: np.random.RandomState) -> Ints:
        """So many worlds, each drawn as often as it is likely."""
        key = int(luck.randint(1 << 61, dtype=np.int64))
        heard = self._habits and (self._deal["passed"] or self._deal["contract"])
        worlds, weights = possible_worlds(self._knowledge, number * (DEALT if heard else 1), key)
        if self._habits and heard:
            weights *= self._chance_of_declaring(self._habits, worlds)
        if self._habits and len(self._cards):
            kept, copies = np.unique(_draw(weights, number * REPLAYED, luck), return_counts=True)
            worlds, weights = worlds[kept], copies.astype(np.float64)
            name = self._deal["contract"]
            terms = terms_of(self._rules, name, self._deal["declarer"])
            _weigh_play(
                terms, policy_of(self._rules, name), self._cards, self._seat, worlds, weights
            )
        return worlds[_draw(weights, number, luck)]

    def _chance_of_declaring(self, habits: Habits, worlds: Ints) -> Floats:
        chance, passes = np.ones(len(worlds)), len(self._deal["passed"])
        for turn, seat in enumerate(habits.asked[: passes + bool(self._deal["contract"])]):
            if seat == self._seat:
                continue
            options = habits.options[turn]
            grades = options.grades(worlds[:, seat])
            if turn < passes:
                chance *= habits.chance_to_pass(turn, grades)
                continue
            row = [row.id for row in self._rules.rows].index(self._deal["row"])
            chance *= options.chance_of((row, CONTRACTS.index(self._deal["contract"])), grades)
            chance *= 1 - habits.chance_to_pass(turn, grades)
        return chance


def _draw(weights: Floats, number: int, luck: np.random.RandomState) -> Ints:
    """Systematic resampling: evenly spaced points along the weights laid end to end."""
    ends = weights.cumsum()
    points = (np.arange(number) + luck.random_sample()) * (ends[-1] / number)
    return np.asarray(np.minimum(np.searchsorted(ends, points), len(ends) - 1))


@step
def _chance_of_card(
    terms: Terms, policy: Policy, position: Position, hand: int, card: int
) -> float:
    legal = legal_cards(terms, position, hand)
    if legal & legal - 1 == 0:
        return 1.0
    situation = situation_of(terms, policy, position, hand)
    chosen = total = choices = 0.0
    while legal:
        other = lowest(legal)
        legal &= legal - 1
        liking = score(policy.weights, features(terms, position, situation, hand, other))
        appeal = APPEAL[min(max(512 + liking // (UNIT // _STEPS), 0), 1023)]
        chosen += appeal * (other == card)
        total += appeal
        choices += 1
    return (1 - WHIM) * chosen / total + WHIM / choices


@loop
def _weigh_play(
    terms: Terms, policy: Policy, cards: Ints, me: int, worlds: Ints, weights: Floats
) -> None:
    """Multiply each weight by the chance that, in its world, the others play as they did."""
    position = opening(terms)
    for index in range(len(cards)):
        if position.seat != me:
            for world in range(len(worlds)):
                hand = at(worlds, terms.players * world + position.seat) & ~position.gone
                weights[world] *= _chance_of_card(terms, policy, position, hand, cards[index])
        position = after(terms, position, cards[index])
