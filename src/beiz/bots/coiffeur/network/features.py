"""What the net is told: sets of yes-or-no facts, each set packed into the bits of one integer.

There is one set for the situation, two for each suit and one for each card. Seats are counted on
from the player, and a suit's cards from the weakest in the running trick. So the net treats all
seats and suits alike, and what it learns top-down also serves it bottom-up.

Changing a fact or their order needs new training.
"""

import numpy as np

from beiz.bots.coiffeur.kernels.bits import ALL_CARDS, ONE_SUIT, at, count, inlined, pick
from beiz.bots.coiffeur.kernels.history import History, played_by
from beiz.bots.coiffeur.kernels.rules import (
    ABOVE,
    BEATERS,
    BOTTOM_UP,
    DISCARDED,
    SUIT,
    SUIT_CARDS,
    TOP_DOWN,
    TRUMPS,
    VOID,
    Position,
    Terms,
    mode_of,
    ranks_by_strength,
)
from beiz.bots.coiffeur.learned.policy_weights import Policy

FACTS = 64  # in one set, at most
_PLAIN, _REVERSED, _TRUMP = range(3)
# By 512 x order + a suit's nine bits: the same cards with the weakest in the lowest bit.
_BY_STRENGTH = np.array(
    [
        (np.arange(512)[:, None] >> ranks_by_strength(mode, 0) & 1) @ (1 << np.arange(9))
        for mode in (TOP_DOWN, BOTTOM_UP, 0)
    ],
    dtype=np.uint16,
)
_VALUE_CLASS = np.digitize(np.arange(21), [1, 3, 4, 5, 9, 11, 12, 15])  # each value has its own
_POT_CLASS = np.digitize(np.arange(80), [3, 8, 14, 22])


@inlined
def _with(facts: int, more: int, bits: int) -> int:
    """`facts`, followed by so many more."""
    return facts << bits | more


@inlined
def _with_one_of(facts: int, number: int, choices: int) -> int:
    """`facts`, followed by one for each number below `choices`. The last stands for more, too."""
    return facts << choices | 1 << min(max(number, 0), choices - 1)


@inlined
def _with_at_least(facts: int, number: int, most: int) -> int:
    """`facts`, followed by whether `number` is at least 1, 2 and so on up to `most`."""
    return facts << most | (1 << min(number, most)) - 1


@inlined
def _in_order(mode: int, suit: int, cards: int) -> int:
    order = pick(mode == suit, _TRUMP, pick(mode == BOTTOM_UP, _REVERSED, _PLAIN))
    return at(_BY_STRENGTH, 512 * order + (cards >> 9 * suit & ONE_SUIT))


@inlined
def _seat_after(terms: Terms, position: Position, turns: int) -> int:
    """The seat so many turns after the player. Among three, the third turn finds empty seat 3."""
    seat = position.seat + turns
    return pick(turns == terms.players, 3, seat - pick(seat >= terms.players, terms.players, 0))


@inlined
def _turns_to(terms: Terms, position: Position, seat: int) -> int:
    return seat - position.seat + pick(seat < position.seat, terms.players, 0)


@inlined
def situation_facts(terms: Terms, policy: Policy, position: Position, hand: int) -> int:
    """The seating, the contract, the running trick and the trumps."""
    mode = mode_of(terms, position.trick)
    trumps = at(TRUMPS, mode) & ~position.gone
    facts = _with_one_of(0, pick(count(terms.side) == 2, 2, terms.players - 3), 3)
    facts = _with_one_of(facts, _turns_to(terms, position, terms.declarer), 4)
    facts = _with_one_of(facts, terms.players - 1 - position.laid, 4)
    facts = _with_one_of(facts, _turns_to(terms, position, position.winner), 4)
    facts = _with_one_of(facts, terms.tricks - position.trick - 2, 10)
    facts = _with_one_of(facts, policy.styles >> 4 * position.trick & 15, 6)
    facts = _with_one_of(facts, policy.turns >> 4 * position.trick & 15, 5)
    facts = _with_one_of(facts, position.takers, 4)
    facts = _with_at_least(facts, at(_POT_CLASS, position.pot), 4)
    facts = _with_one_of(facts, count(trumps & hand), 6)
    facts = _with_one_of(facts, count(trumps & ~hand), 7)
    facts = _with(facts, terms.side >> position.seat & 1, 1)
    facts = _with(facts, mode == BOTTOM_UP, 1)
    facts = _with(facts, terms.misere, 1)
    return _with(facts, terms.must_trump & (mode < TOP_DOWN), 1)


@inlined
def whereabouts_facts(
    terms: Terms, position: Position, history: History, hand: int, suit: int
) -> int:
    """Where each card of a suit is, and how the held ones lie among those still in play."""
    mode = mode_of(terms, position.trick)
    held, in_play = _in_order(mode, suit, hand), _in_order(mode, suit, ~position.gone)
    facts = _with(held, in_play & ~held, 9)
    for turns in range(1, 4):
        theirs = played_by(position, history, _seat_after(terms, position, turns))
        facts = _with(facts, _in_order(mode, suit, theirs), 9)
    facts = _with(facts, _in_order(mode, suit, history.in_trick), 9)
    pattern = 0
    while held:
        pattern |= 1 << count(in_play & (held & -held) - 1)
        held &= held - 1
    top_five, bottom_four = pattern << 5 >> count(in_play), pattern & 15
    return _with(_with(facts, top_five, 5), bottom_four, 4)


@inlined
def suit_facts(
    terms: Terms, policy: Policy, position: Position, history: History, hand: int, suit: int
) -> int:
    """A suit's part in the contract and in the trick, and what each seat has shown of it."""
    mode, cards = mode_of(terms, position.trick), ONE_SUIT << 9 * suit
    facts = _with_one_of(0, pick(mode < TOP_DOWN, int(mode == suit), mode - 2), 4)
    facts = _with_one_of(facts, count(cards & hand), 7)
    facts = _with_one_of(facts, count(cards & ~(hand | position.gone)), 8)
    for turns in range(4):
        seat = _seat_after(terms, position, turns)
        theirs, signs = cards & played_by(position, history, seat), position.signs >> 4 * seat
        facts = _with(facts, (turns > 0) & signs >> VOID + suit, 1)
        facts = _with(facts, signs >> DISCARDED + suit & 1, 1)
        facts = _with(facts, theirs & history.first_discards != 0, 1)
        facts = _with(facts, theirs & history.leads != 0, 1)
        facts = _with(facts, (turns > 0) & (theirs & history.ducks != 0), 1)
    facts = _with_one_of(facts, _turns_to(terms, position, terms.declarer), 4)
    facts = _with_one_of(facts, (terms.tricks - position.trick - 2) // 2, 4)
    facts = _with(facts, cards & position.led != 0, 1)
    facts = _with(facts, position.laid == 0, 1)
    facts = _with(facts, count(terms.side) == 1, 1)
    facts = _with(facts, terms.players == 3, 1)
    facts = _with(facts, terms.misere, 1)
    turn = policy.turns >> 4 * position.trick & 15
    facts = _with(facts, turn > 1, 1)
    facts = _with(facts, turn == 1, 1)
    facts = _with(facts, at(terms.values, 9 * suit) != 0, 1)  # the six counts, and not the ace
    return _with(facts, at(terms.values, 9 * suit + 2) != 0, 1)  # the eights count


@inlined
def card_facts(terms: Terms, position: Position, hand: int, card: int) -> int:
    """What a card is worth, what it does to the trick, and how it stands in its suit."""
    mode, suit = mode_of(terms, position.trick), at(SUIT, card)
    out, above = ALL_CARDS & ~(position.gone | hand), at(ABOVE, 36 * mode + card)
    beneath = at(SUIT_CARDS, card) & ~(above | 1 << card)
    takes = position.beaters >> card & 1
    beaters = out & pick(takes != 0, at(BEATERS, 36 * mode + card), position.beaters)
    is_behind = (terms.side >> position.seat ^ terms.side >> position.winner) & 1
    to_come = terms.players - 1 - position.laid
    facts = _with_one_of(0, count(beneath), 9)
    facts = _with_one_of(facts, at(_VALUE_CLASS, at(terms.values, card)), 9)
    facts = _with_one_of(facts, pick(position.laid == 0, 4, 2 * is_behind + takes), 5)
    facts = _with_one_of(facts, count(above & out), 5)
    facts = _with_one_of(facts, count(beneath & out), 4)
    facts = _with_one_of(facts, count(above & hand), 4)
    facts = _with_one_of(facts, count(beneath & hand), 4)
    facts = _with_one_of(facts, count(beaters & (position.led | above)), 3)
    facts = _with_at_least(facts, to_come, 3)
    facts = _with(facts, beaters & at(TRUMPS, mode) != 0, 1)
    facts = _with(facts, suit == mode, 1)
    facts = _with(facts, position.led >> card & 1, 1)
    facts = _with(facts, mode == BOTTOM_UP, 1)
    return _with(facts, terms.misere, 1)


@inlined
def with_advice(facts: int, misleads: int, doubt: int) -> int:
    """A card's facts, with whether it breaks a convention and the table policy's `doubt` of it."""
    return _with_at_least(_with(facts, misleads, 1), doubt, 8)
