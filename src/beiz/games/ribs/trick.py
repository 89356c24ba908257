"""The judge of a trick: once the ribs are shown, who takes what."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from beiz.games.ribs.cards import Pair, Rank, height, points


class Fate(StrEnum):
    """What became of a pair."""

    RIBS = "ribs"
    SAFE = "safe"
    BEATEN = "beaten"
    CRACKS = "cracks"
    CRACKED = "cracked"  # face up in a trick that somebody else cracked
    FOLDED = "folded"


class Outcome(StrEnum):
    """What became of the bid."""

    MADE = "made"
    FAILED = "failed"
    CRACKED = "cracked"


class Laid(NamedTuple):
    """Two cards that a seat has put on the table."""

    seat: int
    pair: Pair
    folded: bool = False


class Verdict(NamedTuple):
    """A judged trick: each seat's fate, the points of the beaten cards, and who takes what."""

    outcome: Outcome
    fates: dict[int, Fate]
    beaten: int
    taken: dict[int, list[Rank]]


def is_safe(pair: Pair, ribs: Pair, lemons: str) -> bool:
    """Neither card has the rank of a rib, and at least one is higher than both."""
    if pair[0] in ribs or pair[1] in ribs:
        return False
    return max(height(card, lemons) for card in pair) > max(height(rib, lemons) for rib in ribs)


def judge(bid: int, ribs: Laid, answers: Sequence[Laid], lemons: str = "off") -> Verdict:
    """Judge a trick. `answers` are the other seats' pairs, in the order played."""
    face_up = [laid for laid in answers if not laid.folded]
    fates = {ribs.seat: Fate.RIBS} | {laid.seat: Fate.FOLDED for laid in answers if laid.folded}

    cracks = [laid for laid in face_up if sorted(laid.pair) == sorted(ribs.pair)]
    if cracks:
        cracker = cracks[0].seat
        fates |= {laid.seat: Fate.CRACKED for laid in face_up} | {cracker: Fate.CRACKS}
        return Verdict(Outcome.CRACKED, fates, 0, {cracker: _cards([ribs, *face_up])})

    safe = [laid for laid in face_up if is_safe(laid.pair, ribs.pair, lemons)]
    beaten = [laid for laid in face_up if laid not in safe]
    fates |= {laid.seat: Fate.SAFE if laid in safe else Fate.BEATEN for laid in face_up}
    caught = points(_cards(beaten))
    if caught >= bid:
        taken = {laid.seat: list(laid.pair) for laid in safe} | {ribs.seat: _cards([ribs, *beaten])}
        return Verdict(Outcome.MADE, fates, caught, taken)
    return Verdict(Outcome.FAILED, fates, caught, {laid.seat: list(laid.pair) for laid in face_up})


def _cards(pairs: Sequence[Laid]) -> list[Rank]:
    return [card for laid in pairs for card in laid.pair]
