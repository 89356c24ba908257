"""What a game supplies so that its scores can be exported."""

from collections.abc import Sequence
from typing import Any, Protocol

from beiz.plugins import Plugin
from beiz.sheets.grid import Lines


class Export(Protocol):
    """How a game's standing is laid out in a sheet."""

    def lines(self, standing: Any, names: Sequence[str], /) -> Lines:
        """The sheet's lines, for the game's own kind of `Standing` and a name for each side."""


EXPORT = Plugin[Export]("beiz.sheets.{game}.export")
