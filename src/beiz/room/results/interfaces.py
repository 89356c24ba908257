"""What a game supplies so that a player's record can be shown by contract."""

from collections.abc import Iterable
from typing import Protocol

from beiz.plugins import OwnView, Plugin
from beiz.room.results.model import Declaration


class Contracts(Protocol):
    def declarations(self, deal: OwnView, /) -> Iterable[Declaration]:
        """What was declared in a finished deal, given its view."""


CONTRACTS = Plugin[Contracts]("beiz.room.results.{game}")
