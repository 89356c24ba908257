"""All that can happen in a game, and the chance steps that a game can be waiting for."""

from dataclasses import dataclass
from typing import Any

Hands = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Move:
    """A player's action."""

    action: str


@dataclass(frozen=True)
class Dealt:
    """A deal's hands, by seat."""

    hands: Hands


@dataclass(frozen=True)
class Cut:
    """The tied sides of a row, best first. An empty order leaves the tie undecided."""

    row: str
    order: tuple[int, ...]


Event = Move | Dealt | Cut


@dataclass(frozen=True)
class Shuffle:
    """The game waits for deal `number` to be dealt."""

    number: int


@dataclass(frozen=True)
class Tie:
    """The game waits for `sides` to cut for their places in `row`."""

    row: str
    sides: tuple[int, ...]


def event_to_json(event: Event) -> dict[str, Any]:
    """The event as plain data, for a log."""
    return {"type": {Move: "move", Dealt: "deal", Cut: "cut"}[type(event)], **vars(event)}


def event_from_json(data: dict[str, Any]) -> Event:
    """The reverse of `event_to_json`."""
    if data["type"] == "deal":
        return Dealt(tuple(tuple(hand) for hand in data["hands"]))
    if data["type"] == "cut":
        return Cut(data["row"], tuple(data["order"]))
    return Move(data["action"])
