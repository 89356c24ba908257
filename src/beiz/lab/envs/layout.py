"""Where each field lies in an observation.

An observation is one row of bytes: the observer's `own` fields, then the `seat` fields once for
each seat, from the observer's on in the order of play, then the `shared` ones.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
LARGEST = 255


class Field(NamedTuple):
    """`size` numbers from 0 to `high`."""

    size: int = 1
    high: int = 1


FieldGroup = Mapping[str, Field]


def width(part: FieldGroup) -> int:
    """The bytes in a part."""
    return sum(field.size for field in part.values())


def offsets(part: FieldGroup) -> dict[str, int]:
    """Where each field begins within its part."""
    sizes = [field.size for field in part.values()]
    return {name: sum(sizes[:index]) for index, name in enumerate(part)}


@dataclass(frozen=True)
class Layout:
    """The fields of an observation, for one game under one set of rules."""

    players: int
    own: FieldGroup
    seat: FieldGroup
    shared: FieldGroup

    @property
    def size(self) -> int:
        """The length of an observation."""
        return width(self.own) + self.players * width(self.seat) + width(self.shared)

    @property
    def high(self) -> Bytes:
        """The largest value of each entry; divide by it to get numbers from 0 to 1."""
        parts = (self.own, *[self.seat] * self.players, self.shared)
        fields = [field for part in parts for field in part.values()]
        return np.array([field.high for field in fields for _ in range(field.size)], np.uint8)

    @property
    def with_open_hands(self) -> "Layout":
        """The layout of the full state, in which each seat's fields begin with its own ones."""
        return Layout(self.players, {}, {**self.own, **self.seat}, self.shared)

    def parts(self, observation: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Views of the three parts of an observation, or of a batch of them."""
        first, last = width(self.own), self.size - width(self.shared)
        by_seat = (*observation.shape[:-1], self.players, width(self.seat))
        return {
            "own": observation[..., :first],
            "seat": observation[..., first:last].reshape(by_seat),
            "shared": observation[..., last:],
        }

    def fields(self, observation: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Views of an observation, or of a batch, by field. A seat's field has an axis of seats."""
        views = {}
        parts = zip(
            (self.own, self.seat, self.shared), self.parts(observation).values(), strict=True
        )
        for part, entries in parts:
            start = 0
            for name, field in part.items():
                views[name] = entries[..., start : start + field.size]
                start += field.size
        return views
