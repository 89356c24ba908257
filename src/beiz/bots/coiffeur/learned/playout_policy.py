"""The playout policy: a softmax over the legal cards, each scored by five table look-ups.

It sees what its seat sees: one hand and the position. `beiz.lab.training.coiffeur.train` learns the
weights, one row of them for each *style* of trick at each seating.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from beiz.bots.coiffeur.kernels.bits import (
    Floats,
    Ints,
    at,
    count,
    loop,
    lowest,
    pick,
    scramble,
    step,
)
from beiz.bots.coiffeur.kernels.rules import (
    BOTTOM_UP,
    DECLARERS,
    DEFENDERS,
    DISCARDED,
    LED,
    SUIT,
    TOP_DOWN,
    TRUMPS,
    Position,
    Terms,
    after,
    legal_cards,
    mode_of,
    next_seat,
    outcome_of,
)
from beiz.bots.coiffeur.learned.suit_shapes import (
    GAP,
    HOLDING,
    HOLDINGS,
    NEIGHBOURHOOD,
    NEIGHBOURHOODS,
    shape_of,
)

Weights = NDArray[np.int16]

UNIT = 256  # a weight of this size makes a card e times as likely
TRUMP, TRUMP_ENDING, STEADY, TURNING, ALTERNATING, MISERE = range(6)
STYLES = 6

# Where each table starts in a row of weights. A *stance* is leading, or following with a friend
# or a foe ahead, for either party; a *use* says if a card is a trump, follows, and takes the trick.
_STANCES, _USES, _GAPS, _GRADES = 6, 8, 3, 4
_BY_HOLDING = _STANCES * _USES * NEIGHBOURHOODS
_BY_TRICK = _BY_HOLDING + _STANCES * _USES * HOLDINGS
_BY_LEAD = _BY_TRICK + 648 * _USES * _GAPS * _GRADES
_BY_TRUMPS = _BY_LEAD + 16 * 16 * _USES * _GAPS * _GRADES
_BY_RANK = _BY_TRUMPS + _STANCES * 25 * _USES * _GAPS
ROW = _BY_RANK + _STANCES * 16 * _USES * 9

GRADE = np.digitize(np.arange(21), [1, 5, 11])  # by card points
STAGE = np.digitize(np.arange(13), [3, 5, 8])  # by tricks left
POT = np.digitize(np.arange(80), [5, 14])
# For a set of seats, the lowest bit of each seat's four in `Position.signs`.
SEAT_BITS = np.array([int(f"{seats:b}", 16) for seats in range(16)])
# Adding Gumbel noise to each score and taking the best draws from the softmax.
_QUANTILES = (np.random.RandomState(0).permutation(1024) + 0.5) / 1024
NOISE = np.resize(-UNIT * np.log(-np.log(_QUANTILES)), 1024 + 36).astype(np.int16)


class Policy(NamedTuple):
    weights: Weights  # a row for each style
    styles: int  # four bits a trick: its style
    turns: int  # four bits a trick: how soon the mode changes, 4 at most


def policy_for(weights: Weights, modes: list[int], *, misere: bool) -> Policy:
    """The policy for a contract that plays its tricks in these modes."""
    styles = turns = 0
    for trick, mode in enumerate(modes):
        turn = next((n for n, later in enumerate(modes[trick:]) if later != mode), 0)
        if misere:
            style = MISERE
        elif mode < TOP_DOWN:
            style = TRUMP_ENDING if turn else TRUMP
        elif modes[0] == modes[2] != modes[1]:
            style = ALTERNATING
        else:
            style = TURNING if turn else STEADY
        styles |= style << 4 * trick
        turns |= min(turn, 4) << 4 * trick
    return Policy(weights, styles, turns)


class Situation(NamedTuple):
    """What all the cards of one decision share: mostly, where to look in each table."""

    mode: int
    neighbourhood: int
    holding: int
    trick: int
    trumps: int
    rank: int
    suit_signs: int  # for a lead, four bits a suit: what friends and foes have shown of it


@step
def _shown(signs: int, seats: int) -> int:
    """The suits in which any of these seats has the sign that lies lowest in `signs`."""
    theirs = signs & 15 * at(SEAT_BITS, seats)
    theirs |= theirs >> 8
    return (theirs | theirs >> 4) & 15


@step
def _may_trump(position: Position, mode: int, seats: int, trumps_out: int) -> int:
    return (trumps_out > 0) & (at(SEAT_BITS, seats) & ~(position.signs >> mode) != 0)


@step
def _role(terms: Terms, position: Position) -> int:
    """How many seats after the declarer the player sits."""
    seats = position.seat - terms.declarer
    return seats + pick(seats < 0, terms.players, 0)


@step
def _lead(terms: Terms, position: Position, friends: int, foes: int, trumps_out: int) -> int:
    """Who leads, and who may still trump."""
    mode = mode_of(terms, position.trick)
    ruffs = 2 * _may_trump(position, mode, foes, trumps_out)
    ruffs += _may_trump(position, mode, friends, trumps_out)
    return 16 * (4 * _role(terms, position) + ruffs)


@step
def _suit_signs(signs: int, friends: int, foes: int) -> int:
    return (
        at(SEAT_BITS, _shown(signs, foes))
        | at(SEAT_BITS, _shown(signs, friends)) << 1
        | at(SEAT_BITS, _shown(signs >> DISCARDED, friends)) << 2
        | at(SEAT_BITS, _shown(signs >> LED, friends)) << 3
    )


@step
def _follow(terms: Terms, position: Position, foes: int, out: int) -> int:
    """Who holds the trick, who is yet to play, how safe it is from them, and what it is worth."""
    mode, second = mode_of(terms, position.trick), next_seat(terms, position.seat)
    to_come = terms.players - 1 - position.laid
    behind = pick(to_come > 0, 1 << second, 0) | pick(to_come > 1, 1 << next_seat(terms, second), 0)
    rivals, trumps = behind & foes, at(TRUMPS, mode)
    void = at(SEAT_BITS, rivals) & position.signs >> at(SUIT, lowest(position.led))
    higher = count(out & position.beaters & pick(trumps & ~position.beaters != 0, trumps, ~trumps))
    ruff = _may_trump(position, mode, rivals, count(out & trumps & position.beaters))
    short = (void != 0) | (count(out & position.led) < 2)
    danger = pick(trumps != 0, ruff + (ruff & short), int(void != 0))
    threat = 3 * pick(to_come > 0, min(higher, 2), 0) + danger
    place = 6 * _role(terms, position) + 2 * to_come + (foes >> position.winner & 1)
    return (9 * place + threat) * 3 + at(POT, position.pot)


@step
def situation_of(terms: Terms, policy: Policy, position: Position, hand: int) -> Situation:
    mode, out = mode_of(terms, position.trick), (1 << 36) - 1 & ~(position.gone | hand)
    declaring = terms.side >> position.seat & 1
    party = pick(declaring != 0, terms.side, (1 << terms.players) - 1 & ~terms.side)
    friends, foes = party & ~(1 << position.seat), (1 << terms.players) - 1 & ~party
    trumps = at(TRUMPS, mode)
    trumps_out = count(out & trumps)
    if position.laid == 0:
        stance, signs = declaring, _suit_signs(position.signs, friends, foes)
        trick = _BY_LEAD + _lead(terms, position, friends, foes, trumps_out) * 96
    else:
        stance, signs = declaring + 2 + 2 * (foes >> position.winner & 1), 0
        trick = _BY_TRICK + _follow(terms, position, foes, out) * 96

    turn = policy.turns >> 4 * position.trick & 15
    against = pick(_may_trump(position, mode, foes, trumps_out) != 0, min(trumps_out, 4), 0)
    balance = 5 * min(count(hand & trumps), 4) + pick(turn != 0, turn, against)
    sweep = position.takers & pick(terms.misere != 0, DECLARERS, DEFENDERS) == 0
    stage = 4 * at(STAGE, terms.tricks - position.trick) + 2 * sweep + (mode == BOTTOM_UP)
    row = ROW * (policy.styles >> 4 * position.trick & 15)
    return Situation(
        mode,
        row + stance * _USES * NEIGHBOURHOODS,
        row + _BY_HOLDING + stance * _USES * HOLDINGS,
        row + trick,
        row + _BY_TRUMPS + (25 * stance + balance) * _USES * _GAPS,
        row + _BY_RANK + (16 * stance + stage) * _USES * 9,
        signs,
    )


@step
def features(
    terms: Terms, position: Position, situation: Situation, hand: int, card: int
) -> tuple[int, int, int, int, int]:
    """Which weights add up to this card's score."""
    suit, shape = at(SUIT, card), shape_of(situation.mode, card, hand, position.gone)
    use = 4 * (suit == situation.mode) + 2 * (position.led >> card & 1)
    use += position.beaters >> card & 1
    power, signs = _GAPS * use + at(GAP, shape), situation.suit_signs >> 4 * suit & 15
    return (
        situation.neighbourhood + use * NEIGHBOURHOODS + at(NEIGHBOURHOOD, shape),
        situation.holding + use * HOLDINGS + at(HOLDING, shape),
        situation.trick + 96 * signs + _GRADES * power + at(GRADE, at(terms.values, card)),
        situation.trumps + power,
        situation.rank + 9 * (use - suit) + card,
    )


@step
def score(weights: Weights, found: tuple[int, int, int, int, int]) -> int:
    a, b, c, d, e = found
    return at(weights, a) + at(weights, b) + at(weights, c) + at(weights, d) + at(weights, e)


@step
def draw_card(terms: Terms, policy: Policy, position: Position, hand: int, key: int) -> int:
    """A card from the policy. One key gives a card the same luck in a trick, whatever went before,
    so that playouts from different cards differ as little as they can."""
    legal = legal_cards(terms, position, hand)
    if legal & legal - 1 == 0:
        return lowest(legal)
    situation = situation_of(terms, policy, position, hand)
    luck, best = key >> 4 * position.trick & 1023, -1 << 40
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        liking = score(policy.weights, features(terms, position, situation, hand, card))
        entry = 64 * (liking + at(NOISE, luck + card)) + card
        best = max(best, entry)
    return best & 63


@loop
def play_until(
    terms: Terms, policy: Policy, position: Position, hands: Ints, key: int, cards_gone: int
) -> Position:
    """Let the policy play on until that many cards of the pack are gone."""
    for _ in range(cards_gone - count(position.gone)):
        hand = at(hands, position.seat) & ~position.gone
        position = after(terms, position, draw_card(terms, policy, position, hand, key))
    return position


@step
def playout(terms: Terms, policy: Policy, position: Position, hands: Ints, key: int) -> int:
    """The outcome if the policy plays every seat to the end."""
    return outcome_of(terms, play_until(terms, policy, position, hands, scramble(key), 36))


@loop
def rate_cards(terms: Terms, policy: Policy, position: Position, hand: int, logits: Floats) -> int:
    """Fill in the logit of each legal card, and return those cards."""
    situation = situation_of(terms, policy, position, hand)
    legal = left = legal_cards(terms, position, hand)
    while left:
        card = lowest(left)
        left &= left - 1
        logits[card] = (
            score(policy.weights, features(terms, position, situation, hand, card)) / UNIT
        )
    return legal
