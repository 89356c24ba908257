"""Self-play for the net: at each decision, its plausible cards are played out in the true deal.

That is the expert's search with one world. A single result is noisy, but the cards share their
random numbers, and over many deals the differences average out to what each card is worth.
"""

from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import (
    Floats,
    Ints,
    any_card,
    at,
    below,
    compiled,
    count,
    inlined,
    lowest,
    scramble,
)
from beiz.bots.coiffeur.kernels.conventions import misleading_cards
from beiz.bots.coiffeur.kernels.history import History, no_history, noting
from beiz.bots.coiffeur.kernels.rules import (
    SUIT,
    Position,
    Terms,
    after,
    legal_cards,
    opening,
    outcome_of,
)
from beiz.bots.coiffeur.learned.playout_policy import draw_card, playout
from beiz.bots.coiffeur.network.model import CARD_FACTS, Net
from beiz.bots.coiffeur.network.play import MISLEADING_COST, natural_card, natural_cards, net_card
from beiz.bots.jit import kernel
from beiz.lab.training.coiffeur.policy_gradient import deal_to_declarer, reward_of

# Who sits in a seat: the net, the table policy, or a net that now and then plays any card.
NET, TABLES, CARELESS = range(3)
TABLES_SHARE, CARELESS_SHARE = 13, 7  # hundredths of the seats
SLIP_ONE_IN = 4  # of a careless player's cards
EXPLORE_ONE_IN = 12  # decisions, the deal goes on with any of the cards that were played out
MOST_CARDS = 6  # played out at one decision
ALWAYS_TRIED = 0.2  # a card this likely is always played out, and a less likely one in proportion


class Lessons(NamedTuple):
    """Decisions, each with two to `MOST_CARDS` cards. A place without a card has no weight."""

    facts: Ints  # the suits' and the situation's, then each card's
    suits: Ints
    rewards: Floats
    weights: Floats

    def rows(self, rows: Ints | slice) -> "Lessons":
        return Lessons(self.facts[rows], self.suits[rows], self.rewards[rows], self.weights[rows])


def empty_lessons(size: int) -> Lessons:
    shape = (size, MOST_CARDS)
    facts = np.zeros((size, CARD_FACTS + MOST_CARDS), dtype=np.int64)
    return Lessons(facts, np.zeros(shape, dtype=np.int64), np.zeros(shape), np.zeros(shape))


@compiled
def _card_of(
    terms: Terms, net: Net, position: Position, history: History, hands: Ints, kinds: int, key: int
) -> int:
    """The card of the seat to play. `kinds` has two bits for each seat."""
    hand, kind = at(hands, position.seat) & ~position.gone, kinds >> 2 * position.seat & 3
    slip = scramble(key + count(position.gone))
    if kind == TABLES:
        card = draw_card(terms, net.policy, position, hand, key)
    elif kind == CARELESS and below(slip, SLIP_ONE_IN) == 0:
        card = any_card(legal_cards(terms, position, hand), scramble(slip))
    else:
        return net_card(terms, net, position, history, hand, key)
    return natural_card(terms, position, hand, card)


@compiled
def _finish(
    terms: Terms,
    net: Net,
    position: Position,
    history: History,
    hands: Ints,
    kinds: int,
    card: int,
    key: int,
) -> int:
    """The outcome if `card` is played, and then every seat plays on in its own way."""
    while True:
        history = noting(terms, position, history, card)
        position = after(terms, position, card)
        if position.trick == terms.tricks:
            return outcome_of(terms, position)
        card = _card_of(terms, net, position, history, hands, kinds, key)


@inlined
def _seat_players(key: int) -> int:
    kinds = 0
    for seat in range(4):
        draw = below(scramble(key + seat), 100)
        kind = TABLES if draw < TABLES_SHARE else CARELESS * (draw >= 100 - CARELESS_SHARE)
        kinds |= kind << 2 * seat
    return kinds


@inlined
def _pick_cards(
    net: Net, cards: int, usual: int, temperature: float, chances: Floats, key: int
) -> int:
    """Fill in each card's chance at this temperature. Draw which to play out, with `usual`."""
    left, total = cards, 0.0
    while left:
        card = lowest(left)
        left &= left - 1
        chances[card] = np.exp((net.values[card] - net.values[usual]) / temperature)
        total += chances[card]
    left, picked = cards, 1 << usual
    while left:
        card = lowest(left)
        left &= left - 1
        chances[card] /= total
        is_drawn = below(scramble(key + card), 1 << 20) * ALWAYS_TRIED < chances[card] * (1 << 20)
        if is_drawn and count(picked) < MOST_CARDS:
            picked |= 1 << card
    return picked


@kernel
def collect(
    terms: Terms,
    net: Net,
    worths: Ints,
    quick: bool,
    temperature: float,
    lessons: Lessons,
    key: int,
) -> None:
    """Fill `lessons` from fresh deals. A higher `temperature` tries more unlikely cards.

    If `quick`, the table policy finishes each playout for every seat.
    """
    pack, hands = np.empty(36, dtype=np.int64), np.empty(terms.players, dtype=np.int64)
    for card in range(36):
        pack[card] = 1 << card
    chances, outcomes, done = np.empty(36), np.empty(36, dtype=np.int64), 0
    while done < len(lessons.facts):
        key = scramble(key + 1000)
        deal_to_declarer(pack, hands, worths, terms.players if key & 3 else 1, key)
        position, history = opening(terms), no_history()
        kinds = _seat_players(key + 100)
        known = -1  # the outcome if everybody now plays as usual, once a playout has shown it
        while position.trick < terms.tricks - 1 and done < len(lessons.facts):
            seat, turn_key = position.seat, scramble(key + 200 + count(position.gone))
            hand = hands[seat] & ~position.gone
            cards, picked = natural_cards(terms, position, hand), 0
            usual = _card_of(terms, net, position, history, hands, kinds, key)
            if count(cards) > 1 and kinds >> 2 * seat & 3 == NET:
                picked = _pick_cards(net, cards, usual, temperature, chances, turn_key)
            if count(picked) > 1:
                _note_facts(net, picked, chances, lessons, done)
                misleading, left = misleading_cards(terms, position, history, hand), picked
                for place in range(count(picked)):
                    card = lowest(left)
                    left &= left - 1
                    outcomes[card] = known
                    if quick:
                        start = after(terms, position, card)
                        outcomes[card] = playout(terms, net.policy, start, hands, turn_key)
                    elif card != usual or known < 0:
                        outcomes[card] = _finish(
                            terms, net, position, history, hands, kinds, card, key
                        )
                    cost = MISLEADING_COST * (misleading >> card & 1)
                    lessons.rewards[done, place] = reward_of(terms, seat, outcomes[card]) - cost
                done += 1
                if below(scramble(turn_key + 40), EXPLORE_ONE_IN) == 0:
                    usual = any_card(picked, scramble(turn_key + 41))
                known = outcomes[usual]
            history = noting(terms, position, history, usual)
            position = after(terms, position, usual)


@inlined
def _note_facts(net: Net, picked: int, chances: Floats, lessons: Lessons, lesson: int) -> None:
    """Copy what the net was told. A card that is seldom tried weighs more for each time it is."""
    for place in range(CARD_FACTS):
        lessons.facts[lesson, place] = net.facts[place]
    for place in range(count(picked)):
        card = lowest(picked)
        picked &= picked - 1
        lessons.facts[lesson, CARD_FACTS + place] = net.facts[CARD_FACTS + card]
        lessons.suits[lesson, place] = at(SUIT, card)
        lessons.weights[lesson, place] = max(chances[card], ALWAYS_TRIED)
