"""Which cards the solver tries first, and which it can skip. The order affects speed only."""

from typing import NamedTuple

from beiz.bots.coiffeur.kernels.bits import (
    Ints,
    at,
    count,
    inlined,
    lowest,
    pick,
)
from beiz.bots.coiffeur.kernels.rules import (
    ABOVE,
    BEATERS,
    SUIT,
    SUIT_CARDS,
    TRUMPS,
    Position,
    Terms,
    mode_of,
    next_seat,
)
from beiz.bots.coiffeur.solver.bounds import above_all

# Weights of `ordering_score`, tuned by SPSA for the fewest nodes on five cards a hand with trumps.
# A card is scored as winning if its party looks set to take the trick, and else as losing.
# POINT is for each card point, LENGTH for each card held in the suit, HIGHER for each higher card
# of the suit. BOSS: the other party has no higher card of the suit. SAFE: no foe can beat it.
WINNING_LEAD, WINNING_LEAD_POINT, WINNING_LEAD_TRUMP, WINNING_LEAD_SAFE = 60, 5, 45, 40
LOSING_LEAD, LOSING_LEAD_POINT, LOSING_LEAD_LENGTH = 40, -15, 19
LOSING_LEAD_BOSS, LOSING_LEAD_HIGHER = -130, -5
LEAD_NEEDLESS_TRUMP, LEAD_BOSS_INTO_TRUMP, LEAD_FOES_CHOICE = -230, -100, -38
WINNING, WINNING_POINT, WINNING_LENGTH, WINNING_BOSS = 380, 14, -20, -225
WINNING_TAKES, WINNING_SAFE, WINNING_TRUMP, WINNING_TRUMP_POINT = 50, 180, -270, -7
LOSING_POINT, LOSING_LENGTH, LOSING_BOSS, LOSING_TAKES, LOSING_TRUMP = -31, -7, -50, -85, -410
MISERE_LOSING, MISERE_POINT, MISERE_HIGHER = 160, 4, -4


@inlined
def are_equivalent(terms: Terms, position: Position, hand: int, card: int, other: int) -> bool:
    """Whether two cards of a hand are interchangeable for the rest of the deal."""
    now, last = 36 * mode_of(terms, position.trick), 36 * mode_of(terms, terms.tricks - 1)
    between = at(ABOVE, now + card) ^ at(ABOVE, now + other)
    between |= at(ABOVE, last + card) ^ at(ABOVE, last + other)
    return (
        (at(SUIT, card) == at(SUIT, other))
        & (at(terms.values, card) == at(terms.values, other))
        & (between & ~(position.gone | hand) == 0)
        & (position.beaters >> card & 1 == position.beaters >> other & 1)
    )


class Replies(NamedTuple):
    """What the seats that are yet to play can do about a trick."""

    foes: int  # the cards with which foes can fight for it
    friends: int  # the friends' cards that would beat all of those
    choices: int  # how many cards the foes have to choose from


@inlined
def possible_replies(terms: Terms, position: Position, hands: Ints, led: int) -> Replies:
    """The replies to a card of the suit whose cards are `led`."""
    mode, seat, foes, friends, choices = mode_of(terms, position.trick), position.seat, 0, 0, 0
    party = pick(terms.side >> seat & 1 != 0, terms.side, ~terms.side)
    trumps = at(TRUMPS, mode)
    for turn in range(1, 4):
        seat = next_seat(terms, seat)
        hand = pick(position.laid + turn < terms.players, at(hands, seat) & ~position.gone, 0)
        cards, friend = hand & (led | trumps), party >> seat & 1 != 0
        friends |= pick(friend, cards, 0)
        foes |= pick(friend, 0, cards)
        choices += pick(friend, 0, count(pick(hand & led != 0, cards, hand)))
    suit = pick(foes & trumps != 0, mode, at(SUIT, lowest(led)))
    friends &= above_all(mode, suit, foes) | pick(suit == mode, 0, trumps)
    return Replies(foes, friends, choices)


@inlined
def ordering_score(
    terms: Terms, position: Position, hand: int, card: int, others: int, later: Replies
) -> int:
    """How promising a card is against a party that holds `others`. The highest is tried first."""
    mode, takes = mode_of(terms, position.trick), position.beaters >> card & 1 != 0
    beaters = pick(takes, at(BEATERS, 36 * mode + card), position.beaters)
    ahead = takes | (terms.side >> position.winner & 1 == terms.side >> position.seat & 1)
    safe = ahead & (later.foes & beaters == 0)
    wins = safe | (later.friends & beaters != 0)
    value, above = at(terms.values, card), at(ABOVE, 36 * mode + card)
    trump, length = at(TRUMPS, mode) >> card & 1, count(hand & at(SUIT_CARDS, card))
    boss = above & others == 0
    if terms.misere:
        points = MISERE_POINT * value
        return pick(wins, -points, MISERE_LOSING + points) + MISERE_HIGHER * count(above)
    if position.laid == 0:
        won = WINNING_LEAD + WINNING_LEAD_POINT * value
        won += WINNING_LEAD_TRUMP * trump + WINNING_LEAD_SAFE * safe
        lost = LOSING_LEAD + LOSING_LEAD_POINT * value + LOSING_LEAD_LENGTH * length
        lost += LOSING_LEAD_BOSS * boss + LOSING_LEAD_HIGHER * count(above)
        ruffs = later.foes & at(TRUMPS, mode) != 0
        waste = pick(
            trump != 0, LEAD_NEEDLESS_TRUMP * (not ruffs), LEAD_BOSS_INTO_TRUMP * (boss & ruffs)
        )
        return pick(wins, won, lost) + waste + LEAD_FOES_CHOICE * later.choices
    won = WINNING + WINNING_POINT * value + WINNING_LENGTH * length + WINNING_BOSS * boss
    won += WINNING_TAKES * takes + WINNING_SAFE * safe
    won += trump * (WINNING_TRUMP + WINNING_TRUMP_POINT * value)
    lost = LOSING_POINT * value + LOSING_LENGTH * length + LOSING_BOSS * boss
    lost += LOSING_TAKES * takes + LOSING_TRUMP * trump
    return pick(wins, won, lost)
