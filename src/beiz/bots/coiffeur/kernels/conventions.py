"""What partners expect of each other: the three conventions that people really keep.

Each function gives the cards that would keep its convention, and those that would break it. Where
the convention does not apply, or leaves no choice, both sets are empty. None applies in a misère.
"""

from typing import NamedTuple

from beiz.bots.coiffeur.kernels.bits import ALL_CARDS, ONE_SUIT, at, inlined, lowest, pick
from beiz.bots.coiffeur.kernels.history import History, played_by
from beiz.bots.coiffeur.kernels.rules import (
    ABOVE,
    DISCARDED,
    SUIT_CARDS,
    TRUMPS,
    Position,
    Terms,
    mode_of,
)


class Expected(NamedTuple):
    """Two sets of cards. Any other card has nothing to do with the convention."""

    keeps: int
    breaks: int


@inlined
def _expected(terms: Terms, applies: bool, keeps: int, breaks: int) -> Expected:
    matters = applies & (keeps != 0) & (breaks != 0) & (terms.misere == 0)
    return Expected(pick(matters, keeps, 0), pick(matters, breaks, 0))


@inlined
def side_cards(terms: Terms, position: Position, hand: int) -> int:
    """The cards of `hand` that are not trumps."""
    return hand & ~at(TRUMPS, mode_of(terms, position.trick))


@inlined
def sure_winners(terms: Terms, position: Position, hand: int) -> int:
    """The side cards of `hand` above which no other hand holds a card of their suit."""
    mode, out = mode_of(terms, position.trick), ALL_CARDS & ~(position.gone | hand)
    left, winners = side_cards(terms, position, hand), 0
    while left:
        card = lowest(left)
        left &= left - 1
        winners |= pick(at(ABOVE, 36 * mode + card) & out == 0, 1 << card, 0)
    return winners


@inlined
def top_of_a_run(terms: Terms, position: Position, hand: int, winners: int) -> Expected:
    """Leading from a run of sure `winners`, lead the top one."""
    mode, left, keeps, breaks = mode_of(terms, position.trick), winners, 0, 0
    while left:
        card = lowest(left)
        left &= left - 1
        is_top = at(ABOVE, 36 * mode + card) & hand == 0
        is_alone = at(SUIT_CARDS, card) & winners == 1 << card
        keeps |= pick(is_top and not is_alone, 1 << card, 0)
        breaks |= pick(is_top, 0, 1 << card)
    return _expected(terms, position.laid == 0, keeps, breaks)


@inlined
def weak_discard(terms: Terms, position: Position, hand: int, winners: int) -> Expected:
    """The declarer's partner throws first from a suit whose best card it does not hold."""
    seat, strong = position.seat, 0
    for suit in range(4):
        strong |= pick(winners >> 9 * suit & ONE_SUIT != 0, ONE_SUIT << 9 * suit, 0)
    is_partner = (terms.side >> seat & 1 != 0) & (seat != terms.declarer)
    is_first = position.signs >> DISCARDED + 4 * seat & 15 == 0
    must_throw = (position.laid > 0) & (hand & position.led == 0)
    cards = side_cards(terms, position, hand)
    return _expected(terms, is_partner & is_first & must_throw, cards & ~strong, cards & strong)


@inlined
def partners_suit(
    terms: Terms, position: Position, history: History, hand: int, winners: int
) -> Expected:
    """Giving up the lead, avoid the suit that the partner first threw away."""
    thrown = history.first_discards & played_by(position, history, position.seat ^ 2)
    suit = at(SUIT_CARDS, lowest(thrown)) if thrown else 0
    has_partner = terms.side & terms.side - 1 != 0
    losers = side_cards(terms, position, hand) & ~winners
    return _expected(terms, has_partner & (position.laid == 0), losers & ~suit, losers & suit)


@inlined
def expectations(
    terms: Terms, position: Position, history: History, hand: int
) -> tuple[Expected, Expected, Expected]:
    """What each convention expects of the seat to play, which holds `hand`."""
    winners = sure_winners(terms, position, hand)
    return (
        top_of_a_run(terms, position, hand, winners),
        weak_discard(terms, position, hand, winners),
        partners_suit(terms, position, history, hand, winners),
    )


@inlined
def misleading_cards(terms: Terms, position: Position, history: History, hand: int) -> int:
    """The cards of `hand` that break any convention."""
    if position.laid and hand & position.led:
        return 0
    run, discard, suit = expectations(terms, position, history, hand)
    return run.breaks | discard.breaks | suit.breaks
