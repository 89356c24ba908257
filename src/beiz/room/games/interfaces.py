"""What a game supplies so that it can be played at a table."""

from typing import Protocol

from beiz.plugins import OwnView, Plugin


class TablePlay(Protocol):
    """Both functions get a spectator's view of a running deal."""

    def reading_seconds(self, view: OwnView, /) -> float:
        """How long people need to take in the last move. A bot waits so long at pace 1."""

    def reveals(self, view: OwnView, /) -> int:
        """How often hidden cards were turned over in this deal. No take-back undoes a reveal."""


TABLE_PLAY = Plugin[TablePlay]("beiz.room.games.{game}")  # a game without it is not offered
