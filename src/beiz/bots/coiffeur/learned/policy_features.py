"""The playout policy's features: where a card's five weights lie in a row of weights.

A row is five tables end to end. Each is indexed by the factors below, the first varying slowest.

    neighbourhood   stance, use, the cards above and below it in its suit
    holding         stance, use, how its suit is held
    trick           following: place, threat, pot; leading: lead state, suit signs; then card kind
    trumps          stance, trump balance, use, gap
    rank            stance, stage, use, rank

Changing a size or an order here needs new training.
"""

from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import (
    ALL_CARDS,
    at,
    count,
    inlined,
    lowest,
    pick,
)
from beiz.bots.coiffeur.kernels.rules import (
    BOTTOM_UP,
    DECLARERS,
    DEFENDERS,
    DISCARDED,
    LED,
    SUIT,
    TRUMPS,
    Position,
    Terms,
    mode_of,
    next_seat,
)
from beiz.bots.coiffeur.learned.policy_weights import Policy
from beiz.bots.coiffeur.learned.suit_shapes import (
    GAP,
    HOLDING,
    HOLDINGS,
    NEIGHBOURHOOD,
    NEIGHBOURHOODS,
    shape_of,
)

_STANCES = 6  # leading, or following with a friend or a foe ahead; declaring or defending
_USES = 8  # whether the card is a trump, follows suit, and takes the trick
_GAPS = 3  # higher cards of its suit in other hands: none, one, more
_VALUE_CLASSES = 4  # see VALUE_CLASS
_CARD_KINDS = _USES * _GAPS * _VALUE_CLASSES
_RANKS = 9

_ROLES = 4  # seats after the declarer
_PLACES_A_ROLE = 6  # none, one or two seats still to play; a friend or a foe ahead
_DANGERS = 3  # a foe who is still to play cannot trump, may, or is short of the suit and may
_THREATS = 3 * _DANGERS  # with none, one or more higher cards in other hands
_POTS = 3  # see POT
_FOLLOW_STATES = _ROLES * _PLACES_A_ROLE * _THREATS * _POTS
_SHORT_SUIT = 2  # with fewer of its cards in other hands, a suit is likely to be trumped

_RUFF_STATES = 4  # whether a foe may still trump, and whether a friend may
_SUIT_SIGNS = 16  # a foe is void in the suit; a friend is void, has discarded it, has led it
_LEAD_STATES = _ROLES * _RUFF_STATES * _SUIT_SIGNS

_MOST_TRUMPS = 4  # more count as this many
_TRUMP_BALANCES = (_MOST_TRUMPS + 1) ** 2  # own trumps; the foes' trumps, or tricks to a turn
_STAGES_A_PHASE = 4  # whether a sweep is still possible, and whether the trick is bottom-up
_STAGES = 4 * _STAGES_A_PHASE  # see PHASE

# Where each table starts in a row.
_BY_HOLDING = _STANCES * _USES * NEIGHBOURHOODS
_BY_TRICK = _BY_HOLDING + _STANCES * _USES * HOLDINGS
_BY_LEAD = _BY_TRICK + _FOLLOW_STATES * _CARD_KINDS
_BY_TRUMPS = _BY_LEAD + _LEAD_STATES * _CARD_KINDS
_BY_RANK = _BY_TRUMPS + _STANCES * _TRUMP_BALANCES * _USES * _GAPS
ROW_SIZE = _BY_RANK + _STANCES * _STAGES * _USES * _RANKS

VALUE_CLASS = np.digitize(np.arange(21), [1, 5, 11])  # by a card's points: 0, to 4, to 10, more
PHASE = np.digitize(np.arange(13), [3, 5, 8])  # by tricks left: to 2, to 4, to 7, more
POT = np.digitize(np.arange(80), [5, 14])  # by points in the trick: to 4, to 13, more
# For a set of seats, the lowest bit of each seat's four in `Position.signs`.
SEAT_BITS = np.array([int(f"{seats:b}", 16) for seats in range(16)])


class Situation(NamedTuple):
    """What all the cards of one decision share: mostly, an offset into each table."""

    mode: int
    neighbourhood: int
    holding: int
    trick: int
    trumps: int
    rank: int
    suit_signs: int  # for a lead, four bits a suit: what friends and foes have shown of it


@inlined
def _shown(signs: int, seats: int) -> int:
    """The suits in which any of these seats has the sign that lies lowest in `signs`."""
    theirs = signs & 15 * at(SEAT_BITS, seats)
    theirs |= theirs >> 8
    return (theirs | theirs >> 4) & 15


@inlined
def _may_trump(position: Position, mode: int, seats: int, trumps_out: int) -> int:
    """1 if one of these seats may still hold a trump, else 0."""
    return (trumps_out > 0) & (at(SEAT_BITS, seats) & ~(position.signs >> mode) != 0)


@inlined
def _role(terms: Terms, position: Position) -> int:
    """How many seats after the declarer the player sits."""
    seats = position.seat - terms.declarer
    return seats + pick(seats < 0, terms.players, 0)


@inlined
def _lead(terms: Terms, position: Position, friends: int, foes: int, trumps_out: int) -> int:
    """Who leads, and who may still trump."""
    mode = mode_of(terms, position.trick)
    ruffs = 2 * _may_trump(position, mode, foes, trumps_out)
    ruffs += _may_trump(position, mode, friends, trumps_out)
    return _SUIT_SIGNS * (_RUFF_STATES * _role(terms, position) + ruffs)


@inlined
def _suit_signs(signs: int, friends: int, foes: int) -> int:
    """Four bits a suit: what friends and foes have shown of it."""
    return (
        at(SEAT_BITS, _shown(signs, foes))
        | at(SEAT_BITS, _shown(signs, friends)) << 1
        | at(SEAT_BITS, _shown(signs >> DISCARDED, friends)) << 2
        | at(SEAT_BITS, _shown(signs >> LED, friends)) << 3
    )


@inlined
def _follow(terms: Terms, position: Position, foes: int, out: int) -> int:
    """Who holds the trick, who is yet to play, how safe it is from them, and what it is worth."""
    mode, second = mode_of(terms, position.trick), next_seat(terms, position.seat)
    to_come = terms.players - 1 - position.laid
    behind = pick(to_come > 0, 1 << second, 0) | pick(to_come > 1, 1 << next_seat(terms, second), 0)
    rivals, trumps = behind & foes, at(TRUMPS, mode)
    void = at(SEAT_BITS, rivals) & position.signs >> at(SUIT, lowest(position.led))
    higher = count(out & position.beaters & pick(trumps & ~position.beaters != 0, trumps, ~trumps))
    ruff = _may_trump(position, mode, rivals, count(out & trumps & position.beaters))
    short = (void != 0) | (count(out & position.led) < _SHORT_SUIT)
    danger = pick(trumps != 0, ruff + (ruff & short), int(void != 0))
    threat = _DANGERS * pick(to_come > 0, min(higher, 2), 0) + danger
    place = _PLACES_A_ROLE * _role(terms, position) + 2 * to_come + (foes >> position.winner & 1)
    return (_THREATS * place + threat) * _POTS + at(POT, position.pot)


@inlined
def situation_of(terms: Terms, policy: Policy, position: Position, hand: int) -> Situation:
    """The situation of the seat to play, which holds `hand`."""
    mode, out = mode_of(terms, position.trick), ALL_CARDS & ~(position.gone | hand)
    declaring = terms.side >> position.seat & 1
    party = pick(declaring != 0, terms.side, (1 << terms.players) - 1 & ~terms.side)
    friends, foes = party & ~(1 << position.seat), (1 << terms.players) - 1 & ~party
    trumps = at(TRUMPS, mode)
    trumps_out = count(out & trumps)
    if position.laid == 0:
        stance, signs = declaring, _suit_signs(position.signs, friends, foes)
        trick = _BY_LEAD + _lead(terms, position, friends, foes, trumps_out) * _CARD_KINDS
    else:
        stance, signs = declaring + 2 + 2 * (foes >> position.winner & 1), 0
        trick = _BY_TRICK + _follow(terms, position, foes, out) * _CARD_KINDS

    turn = policy.turns >> 4 * position.trick & 15
    foes_may_trump = _may_trump(position, mode, foes, trumps_out) != 0
    against = pick(foes_may_trump, min(trumps_out, _MOST_TRUMPS), 0)
    own = min(count(hand & trumps), _MOST_TRUMPS)
    balance = (_MOST_TRUMPS + 1) * own + pick(turn != 0, turn, against)
    sweep = position.takers & pick(terms.misere != 0, DECLARERS, DEFENDERS) == 0
    phase = at(PHASE, terms.tricks - position.trick)
    stage = _STAGES_A_PHASE * phase + 2 * sweep + (mode == BOTTOM_UP)
    row = ROW_SIZE * (policy.styles >> 4 * position.trick & 15)
    return Situation(
        mode,
        row + stance * _USES * NEIGHBOURHOODS,
        row + _BY_HOLDING + stance * _USES * HOLDINGS,
        row + trick,
        row + _BY_TRUMPS + (_TRUMP_BALANCES * stance + balance) * _USES * _GAPS,
        row + _BY_RANK + (_STAGES * stance + stage) * _USES * _RANKS,
        signs,
    )


@inlined
def features(
    terms: Terms, position: Position, situation: Situation, hand: int, card: int
) -> tuple[int, int, int, int, int]:
    """The indices of the five weights that add up to this card's score."""
    suit, shape = at(SUIT, card), shape_of(situation.mode, card, hand, position.gone)
    use = 4 * (suit == situation.mode) + 2 * (position.led >> card & 1)
    use += position.beaters >> card & 1
    power, signs = _GAPS * use + at(GAP, shape), situation.suit_signs >> 4 * suit & 15
    kind = _VALUE_CLASSES * power + at(VALUE_CLASS, at(terms.values, card))
    return (
        situation.neighbourhood + use * NEIGHBOURHOODS + at(NEIGHBOURHOOD, shape),
        situation.holding + use * HOLDINGS + at(HOLDING, shape),
        situation.trick + _CARD_KINDS * signs + kind,
        situation.trumps + power,
        situation.rank + _RANKS * (use - suit) + card,
    )
