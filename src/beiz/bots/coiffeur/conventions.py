"""The conventions between partners, read from a view. `kernels/conventions.py` defines them."""

from enum import StrEnum
from typing import NamedTuple

from beiz.bots.coiffeur.kernels.conventions import expectations
from beiz.bots.coiffeur.kernels.terms import bits_of
from beiz.bots.coiffeur.search.playouts import start_of
from beiz.bots.coiffeur.views import rules_of
from beiz.games.coiffeur.cards import INDEX, Card
from beiz.games.coiffeur.views import CoiffeurTurn


class Convention(StrEnum):
    """In the order in which the kernels give them."""

    TOP_OF_A_RUN = "top-of-a-run"  # from a run of sure winners outside trumps, lead the top one
    WEAK_DISCARD = "weak-discard"  # the declarer's partner throws first from a weak suit
    PARTNERS_SUIT = "partners-suit"  # give up the lead in another suit than the partner threw


class Cards(NamedTuple):
    """The cards that keep a convention, and those that break it. Neither set is empty."""

    keeps: frozenset[Card]
    breaks: frozenset[Card]


def conventions_in(view: CoiffeurTurn) -> dict[Convention, Cards]:
    """The conventions that bear on this turn to play a card."""
    found = expectations(*start_of(view, rules_of(view)), bits_of(view["hand"]))
    return {
        convention: Cards(
            *(frozenset(c for c in view["hand"] if bits >> INDEX[c] & 1) for bits in expected)
        )
        for convention, expected in zip(Convention, found, strict=True)
        if expected.keeps
    }
