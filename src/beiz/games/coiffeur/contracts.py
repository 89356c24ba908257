"""Contracts as data: how each trick is played, and what each card is worth."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Protocol

from beiz.games.coiffeur import cards
from beiz.games.coiffeur.cards import PACK, RANKS, SUITS, TRUMP_RANKS, Card, Suit

DIRECTIONS = ("obenabe", "undenufe")
SLALOMS = tuple(f"slalom-{first}" for first in DIRECTIONS)
GUSTAVS = tuple(f"gustav-{first}" for first in DIRECTIONS)
TUOS = tuple(f"tuo-{suit}" for suit in SUITS)
MISERE_VARIANTS = tuple(f"misere-{played_as}" for played_as in ("undenufe", *SLALOMS))
MISERES = ("misere", *MISERE_VARIANTS)
# The research adapters number contracts in this order, so a new one goes last.
CONTRACTS = (*SUITS, *DIRECTIONS, *SLALOMS, *GUSTAVS, *TUOS, *MISERES)


@dataclass(frozen=True)
class Mode:
    """How one trick is played. Within a suit, the card of greater `strength` wins."""

    name: str
    trump: Suit | None
    bottom_up: bool
    strength: Mapping[Card, int] = field(compare=False, repr=False)


@dataclass(frozen=True)
class Contract:
    """A mode for every trick, and the points of every card."""

    name: str
    plan: tuple[Mode, ...]
    values: Mapping[Card, int] = field(compare=False, repr=False)
    misere: bool = False


class Options(Protocol):
    """The options on which a contract depends."""

    @property
    def tricks(self) -> int: ...
    @property
    def gustav_switch(self) -> int: ...
    @property
    def six_eleven(self) -> bool: ...


def _mode(name: str) -> Mode:
    trump, bottom_up = SUITS.get(name), name == "undenufe"
    plain = RANKS[::-1] if bottom_up else RANKS
    strength = {card: (TRUMP_RANKS if card[0] == trump else plain).index(card[1:]) for card in PACK}
    return Mode(name, trump, bottom_up, strength)


MODES = {name: _mode(name) for name in (*SUITS, *DIRECTIONS)}
OBENABE, UNDENUFE = MODES["obenabe"], MODES["undenufe"]


def contract(name: str, rules: Options) -> Contract:
    """The contract called `name`, as played under `rules`."""
    return _contract(name, rules.tricks, rules.gustav_switch, rules.six_eleven)


@cache
def _contract(name: str, tricks: int, gustav_switch: int, six_eleven: bool) -> Contract:
    played_as = "obenabe" if name == "misere" else name.removeprefix("misere-")
    family, _, opening = played_as.rpartition("-")
    first = MODES[opening]
    other = OBENABE if first.bottom_up else UNDENUFE
    third = tricks // 3
    plan = {
        "": [first] * tricks,
        "slalom": [first, other] * tricks,
        "gustav": [first] * gustav_switch + [other] * tricks,
        "tuo": [first] * third + [UNDENUFE] * third + [OBENABE] * third,
    }[family][:tricks]
    # The first trick fixes the cards' values for the whole deal.
    values = {card: _value(card, first, six_eleven=six_eleven) for card in PACK}
    return Contract(name, tuple(plan), values, misere=name in MISERES)


def _value(card: Card, mode: Mode, *, six_eleven: bool) -> int:
    suit, rank = card[0], card[1:]
    if mode.trump:
        return (cards.TRUMP_POINTS if suit == mode.trump else cards.PLAIN_POINTS)[rank]
    if mode.bottom_up and six_eleven:
        return cards.SIX_ELEVEN_POINTS[rank]
    return cards.NO_TRUMP_POINTS[rank]
