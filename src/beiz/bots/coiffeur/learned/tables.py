"""Loading `learned.npz`, which holds one set of tables for each seating.

Contracts that differ only in their trump suit form a *family*, and share their tables. The
misère variants have a set of tables to themselves, so that they can be trained alone.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from beiz.bots.coiffeur.kernels.bits import Floats, Ints
from beiz.bots.coiffeur.kernels.terms import modes_of
from beiz.bots.coiffeur.learned.policy_weights import Policy, Weights, policy_for
from beiz.games.coiffeur.cards import SUITS
from beiz.games.coiffeur.contracts import CONTRACTS, DIRECTIONS, GUSTAVS, MISERE_VARIANTS, SLALOMS
from beiz.games.coiffeur.options import Rules

FILE = Path(__file__).with_name("learned.npz")
SEATINGS = {2: "teams", 3: "three", 4: "four"}  # by the number of sides
FAMILIES = ("acorns", *DIRECTIONS, *SLALOMS, *GUSTAVS, "tuo-acorns", "misere", *MISERE_VARIANTS)
PARTS = ("", "variants-")  # what the names of each set's tables start with, after the seating


@dataclass(frozen=True)
class Learned:
    """The tables of one seating. Contracts are numbered as in `CONTRACTS`."""

    weights: Weights
    variant_weights: Weights
    worths: Ints  # by contract, suit and holding: what it adds to a hand's strength
    outcomes: Floats  # by contract and grade of strength: the chance of each outcome


def worths_by_suit(worths: Ints, trump: int) -> Ints:
    """Spread a family's two tables, for the trump suit and for the others, over the four suits."""
    return worths[[int(suit != trump) for suit in range(4)]].astype(np.int64)


@cache
def learned(sides: int) -> Learned:
    """The shipped tables for a seating with so many sides."""
    return read_tables(FILE, sides)


def read_tables(file: Path, sides: int) -> Learned:
    with np.load(file) as tables:
        weights, worth_parts, count_parts = (
            [tables[f"{SEATINGS[sides]}-{part}{name}"] for part in PARTS]
            for name in ("weights", "worths", "outcomes")
        )
    worths, counts = np.concatenate(worth_parts), np.concatenate(count_parts)
    families, trumps = zip(*map(_family_and_trump, CONTRACTS), strict=True)
    return Learned(
        weights[0],
        weights[1],
        np.array([worths_by_suit(*pair) for pair in zip(worths[[*families]], trumps, strict=True)]),
        (counts / counts.sum(axis=2, keepdims=True))[[*families]],
    )


@lru_cache(maxsize=1024)
def policy_of(rules: Rules, name: str) -> Policy:
    """The playout policy for the contract `name`."""
    return policy_in(learned(rules.sides), rules, name)


def policy_in(tables: Learned, rules: Rules, name: str) -> Policy:
    """The same from these tables."""
    return policy_with(
        tables.variant_weights if name in MISERE_VARIANTS else tables.weights, rules, name
    )


def policy_with(weights: Weights, rules: Rules, name: str) -> Policy:
    """The same with these weights. A misère variant has the styles of what it is played as."""
    return policy_for(weights, modes_of(rules, name), misere=name == "misere")


def _family_and_trump(name: str) -> tuple[int, int]:
    for trump, suit in enumerate(SUITS):
        if name.endswith(suit):
            return FAMILIES.index(name.replace(suit, "acorns")), trump
    return FAMILIES.index(name), 0
