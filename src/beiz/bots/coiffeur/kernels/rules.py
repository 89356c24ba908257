"""The rules of card play on bitboards: a second copy, tested against `beiz.games.coiffeur`.

A *mode* is how one trick is judged: 0 to 3 name the trump suit, 4 is top-down, 5 bottom-up.
Hands are never changed: a seat holds its hand less `Position.gone`.
An *outcome* orders what the declarer's side can write: 0 for no trick, 1 + card points, and
159 for a match. Misère is already turned round in it, so more is always better for the declarer.
"""

from typing import NamedTuple

import numpy as np

from beiz.bots.coiffeur.kernels.bits import (
    ALL_CARDS,
    ONE_SUIT,
    Ints,
    any_card,
    at,
    below,
    compiled,
    inlined,
    lowest,
    pick,
    scramble,
)

TOP_DOWN, BOTTOM_UP = 4, 5
NO_TRICK, MATCH, OUTCOMES = 0, 159, 160
LAST_TRICK = 5
DECLARERS, DEFENDERS = 1, 2  # bits of `Position.takers`
# `Position.signs` has a bit for each seat and suit, at 4 x seat + suit from these offsets.
VOID, DISCARDED, LED = 0, 16, 32

TRUMP_RANKS = (0, 1, 2, 4, 6, 7, 8, 3, 5)  # weakest first: 6 7 8 10 O K A 9 U
UNDER = 5


def ranks_by_strength(mode: int, suit: int) -> tuple[int, ...]:
    """A suit's ranks, weakest first."""
    if mode == suit:
        return TRUMP_RANKS
    return tuple(range(8, -1, -1) if mode == BOTTOM_UP else range(9))


def _above(mode: int, card: int) -> int:
    suit, rank = divmod(card, 9)
    ranks = ranks_by_strength(mode, suit)
    return sum(1 << 9 * suit + higher for higher in ranks[ranks.index(rank) + 1 :])


SUIT = np.arange(36) // 9
SUIT_CARDS = ONE_SUIT << 9 * SUIT
TRUMPS = np.array([ONE_SUIT << 9 * mode if mode < TOP_DOWN else 0 for mode in range(6)])
PUURS = sum(1 << 9 * suit + UNDER for suit in range(4))
# By 36 x mode + card: the higher cards of its suit, and all the cards that take a trick from it.
ABOVE = np.array([[_above(mode, card) for card in range(36)] for mode in range(6)])
BEATERS = ABOVE | TRUMPS[:, None] & ~SUIT_CARDS


class Terms(NamedTuple):
    """What stays fixed during a deal: the seating, the contract and the house rules."""

    players: int
    tricks: int
    declarer: int
    side: int  # a bit for each seat of the declarer's side
    misere: int
    must_trump: int
    plan: int  # four bits a trick: its mode
    values: Ints  # card points, by card


class Position(NamedTuple):
    """The public state of a deal: all that every seat has seen."""

    gone: int  # the cards played, the running trick included
    trick: int  # tricks finished
    laid: int  # cards in the running trick
    seat: int  # to play
    led: int  # every card of the suit led; none before the lead
    beaters: int  # the cards that would take the running trick
    winner: int  # of the running trick so far; before the lead, of the last one
    pot: int  # card points in the running trick
    points: int  # taken by the declarer's side
    takers: int  # DECLARERS and DEFENDERS, for each party that has taken a trick
    signs: int  # the suits that each seat has shown a void in, discarded and led


@inlined
def opening(terms: Terms) -> Position:
    """The position before the first card."""
    return Position(0, 0, 0, terms.declarer, 0, ALL_CARDS, terms.declarer, 0, 0, 0, 0)


@inlined
def mode_of(terms: Terms, trick: int) -> int:
    return terms.plan >> 4 * trick & 7


@inlined
def next_seat(terms: Terms, seat: int) -> int:
    return pick(seat + 1 == terms.players, 0, seat + 1)


@inlined
def legal_cards(terms: Terms, position: Position, hand: int) -> int:
    """The cards of `hand`, which holds none that are gone, that may be played."""
    trumps = at(TRUMPS, mode_of(terms, position.trick))
    following = hand & position.led
    undertrumps = pick(hand & ~trumps != 0, trumps & ~position.beaters, 0)
    free = hand & ~undertrumps
    if terms.must_trump and position.laid and not undertrumps and hand & trumps & ~PUURS:
        free = hand & trumps
    to_side_suit = pick(following != 0, following | free & trumps, free)
    to_trump = pick(following & ~PUURS != 0, following, hand)
    return pick(position.led == trumps, to_trump, to_side_suit)


@inlined
def after(terms: Terms, position: Position, card: int) -> Position:
    """The position once `card` is played; a full trick goes to its winner."""
    mode, seat = mode_of(terms, position.trick), position.seat
    gone, pot = position.gone | 1 << card, position.pot + at(terms.values, card)
    takes = position.beaters >> card & 1 != 0
    winner = pick(takes, seat, position.winner)
    led = pick(position.laid == 0, at(SUIT_CARDS, card), position.led)

    # Trumping proves no void: in Jass a player may trump while holding the suit led.
    discards = (led | at(TRUMPS, mode)) >> card & 1 == 0
    led_suit = (led >> 9 & 1) + (led >> 17 & 2) + 3 * (led >> 27 & 1)
    shown = pick(discards, 1 << VOID + led_suit | 1 << DISCARDED + at(SUIT, card), 0)
    signs = position.signs | pick(position.laid == 0, 1 << LED + led_suit, shown) << 4 * seat

    trick, laid, points, takers = (
        position.trick,
        position.laid + 1,
        position.points,
        position.takers,
    )
    if laid < terms.players:
        beaters = pick(takes, at(BEATERS, 36 * mode + card), position.beaters)
        seat = next_seat(terms, seat)
        return Position(gone, trick, laid, seat, led, beaters, winner, pot, points, takers, signs)
    declarers = terms.side >> winner & 1 != 0
    points += pick(declarers, pot + pick(trick + 1 == terms.tricks, LAST_TRICK, 0), 0)
    takers |= pick(declarers, DECLARERS, DEFENDERS)
    return Position(gone, trick + 1, 0, winner, 0, ALL_CARDS, winner, 0, points, takers, signs)


@inlined
def after_last_trick(terms: Terms, position: Position, hands: Ints) -> Position:
    """Play out the last trick, in which every card is forced."""
    while position.trick < terms.tricks:
        position = after(terms, position, lowest(at(hands, position.seat) & ~position.gone))
    return position


@inlined
def outcome_of(terms: Terms, end: Position) -> int:
    """The outcome of a finished deal."""
    taken = end.points + (end.takers != DEFENDERS) + (end.takers == DECLARERS)
    return pick(terms.misere != 0, MATCH - taken, taken)


@compiled
def replay(terms: Terms, cards: Ints) -> Position:
    """The position after these cards, in the order of play."""
    position = opening(terms)
    for index in range(len(cards)):
        position = after(terms, position, cards[index])
    return position


@inlined
def shuffle(pack: Ints, hands: Ints, key: int) -> None:
    """Shuffle the 36 one-card sets of `pack`, and deal them into `hands`."""
    left, size = 36, 36 // len(hands)
    for seat in range(len(hands)):
        hand = 0
        for _ in range(size):
            drawn = np.uint64(below(scramble(key + left), left))
            left -= 1
            card = pack[drawn]
            pack[drawn] = pack[np.uint64(left)]
            pack[np.uint64(left)] = card
            hand |= card
        hands[seat] = hand


@inlined
def random_playout(terms: Terms, position: Position, hands: Ints, key: int) -> Position:
    """The end of the deal if everybody plays a random legal card."""
    while position.trick < terms.tricks - 1:
        key += 1
        legal = legal_cards(terms, position, at(hands, position.seat) & ~position.gone)
        position = after(terms, position, any_card(legal, scramble(key)))
    return after_last_trick(terms, position, hands)
