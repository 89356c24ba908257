"""What a game supplies so that its slates can be scored on the server."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from beiz.plugins import Plugin


class Tally(NamedTuple):
    totals: list[int]  # by side
    is_complete: bool  # every deal has been played
    is_settled: bool  # no total waits for an answer, such as a cut


class Entries(Protocol):
    """Both functions get the game's own kind of `Rules`."""

    def read_entry(self, rules: Any, entry: Mapping[str, Any], /) -> Any:
        """One of the game's own entries, checked. Raises `BadOption`."""

    def tally(self, rules: Any, entries: Sequence[Any], /) -> Tally:
        """What these entries, as `read_entry` gave them, add up to."""


ENTRIES = Plugin[Entries]("beiz.evenings.{game}")
