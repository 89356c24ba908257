"""One trick: which cards may be played to it, and which card takes it."""

from collections.abc import Sequence
from typing import NamedTuple

from beiz.games.coiffeur.cards import SUIT_NAMES, Card, puur
from beiz.games.coiffeur.contracts import Mode
from beiz.games.coiffeur.violations import Violation
from beiz.games.errors import IllegalAction


class Trick(NamedTuple):
    """A finished trick, in the order played. The last trick's `points` include its bonus of 5."""

    leader: int
    cards: tuple[Card, ...]
    winner: int
    points: int


def best_card(trick: Sequence[Card], mode: Mode) -> Card:
    """The highest trump, or with no trump in the trick the best card of the suit led."""
    best = trick[0]
    for card in trick:
        if card[0] == best[0]:
            if mode.strength[card] > mode.strength[best]:
                best = card
        elif card[0] == mode.trump:
            best = card
    return best


def legal_cards(
    hand: Sequence[Card], trick: Sequence[Card], mode: Mode, *, must_trump: bool = False
) -> list[Card]:
    """The cards of `hand` that may be played to `trick`, in the hand's order."""
    if not trick:
        return list(hand)
    led, trump = trick[0][0], mode.trump
    following = [card for card in hand if card[0] == led]
    if trump is None:
        return following or list(hand)
    if led == trump:
        return following if _must_play_trump(following) else list(hand)

    trumps = [card for card in hand if card[0] == trump]
    if len(trumps) == len(hand):
        return trumps
    allowed = [card for card in hand if card[0] in (led, trump)] if following else list(hand)
    best = best_card(trick, mode)
    if best[0] == trump:
        return [card for card in allowed if not _undertrumps(card, best, mode)]
    if must_trump and not following and _must_play_trump(trumps):
        return trumps
    return allowed


def violation(card: Card, hand: Sequence[Card], trick: Sequence[Card], mode: Mode) -> IllegalAction:
    """The error for playing `card`, which is not among the `legal_cards`."""
    if card not in hand:
        return IllegalAction(Violation.NOT_IN_HAND, card=card)
    led = trick[0][0]
    if led == mode.trump:
        return IllegalAction(Violation.FOLLOW_TRUMP)
    if card[0] == mode.trump:
        return IllegalAction(Violation.UNDERTRUMP, card=best_card(trick, mode))
    if any(held[0] == led for held in hand):
        rule = Violation.FOLLOW_OR_TRUMP if mode.trump else Violation.FOLLOW_SUIT
        return IllegalAction(rule, suit=SUIT_NAMES[led])
    return IllegalAction(Violation.MUST_TRUMP)


def _must_play_trump(trumps: Sequence[Card]) -> bool:
    """Whether the holder of `trumps` can be forced to play one. A lone Puur cannot be."""
    return bool(trumps) and list(trumps) != [puur(trumps[0][0])]


def _undertrumps(card: Card, highest_trump: Card, mode: Mode) -> bool:
    return card[0] == mode.trump and mode.strength[card] < mode.strength[highest_trump]
