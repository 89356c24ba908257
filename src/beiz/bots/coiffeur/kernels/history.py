"""Who has played each card, and how: what players read from a deal beyond its `Position`."""

from typing import NamedTuple

from beiz.bots.coiffeur.kernels.bits import Ints, at, compiled, inlined, pick
from beiz.bots.coiffeur.kernels.rules import (
    DISCARDED,
    TRUMPS,
    Position,
    Terms,
    after,
    mode_of,
    opening,
)


class History(NamedTuple):
    """Sets of cards that have been played. Every seat has seen all of this."""

    odd_seats: int  # played by seat 1 or 3
    late_seats: int  # played by seat 2 or 3
    in_trick: int  # in the running trick
    leads: int
    first_discards: int  # each seat's first card that neither followed suit nor trumped
    ducks: int  # left a trick to the other party


@inlined
def no_history() -> History:
    return History(0, 0, 0, 0, 0, 0)


@inlined
def played_by(position: Position, history: History, seat: int) -> int:
    """The cards that `seat` has played."""
    odd = pick(seat & 1 != 0, history.odd_seats, ~history.odd_seats)
    return position.gone & odd & pick(seat & 2 != 0, history.late_seats, ~history.late_seats)


@inlined
def noting(terms: Terms, position: Position, history: History, card: int) -> History:
    """The history once `card` is played in `position`."""
    played, seat, leads = 1 << card, position.seat, position.laid == 0
    discard = pick(leads, 0, played & ~(position.led | at(TRUMPS, mode_of(terms, position.trick))))
    is_first = position.signs >> DISCARDED + 4 * seat & 15 == 0
    is_behind = (terms.side >> seat ^ terms.side >> position.winner) & 1 != 0
    return History(
        history.odd_seats | pick(seat & 1 != 0, played, 0),
        history.late_seats | pick(seat & 2 != 0, played, 0),
        pick(position.laid + 1 == terms.players, 0, history.in_trick | played),
        history.leads | pick(leads, played, 0),
        history.first_discards | pick(is_first, discard, 0),
        history.ducks | pick(is_behind, played & ~position.beaters, 0),
    )


@compiled
def history_of(terms: Terms, cards: Ints) -> History:
    """The history of these cards, in the order of play."""
    position, history = opening(terms), no_history()
    for index in range(len(cards)):
        history = noting(terms, position, history, cards[index])
        position = after(terms, position, cards[index])
    return history
