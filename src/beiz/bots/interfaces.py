"""What a game's module must contain to play at a level, and where each level's module lies."""

from typing import Protocol

from beiz.plugins import OwnView, Plugin


class LevelModule(Protocol):
    """One game's bot at one level."""

    @property
    def VERSION(self) -> str:  # noqa: N802
        """Raised whenever its play changes, so that the arena never mixes two versions."""

    def choose(self, view: OwnView, seed: int, /) -> str:
        """One of the view's legal actions. The same view and seed give the same action."""


class SearchingLevelModule(LevelModule, Protocol):
    """A bot that searches in compiled kernels."""

    def warm_up(self) -> None:
        """Compile or load every kernel that a move needs."""


class ViewTypes(Protocol):
    """The typed dictionaries of a game's view."""

    @property
    def RulesView(self) -> type: ...  # noqa: N802

    @property
    def StandingView(self) -> type: ...  # noqa: N802

    @property
    def DealView(self) -> type: ...  # noqa: N802


VIEW_TYPES = Plugin[ViewTypes]("beiz.games.{game}.views")
RANDOM = Plugin[LevelModule]("beiz.bots.at_random")
BOOK = Plugin[LevelModule]("beiz.bots.{game}.book")
CLUB = Plugin[SearchingLevelModule]("beiz.bots.{game}.club")
EXPERT = Plugin[SearchingLevelModule]("beiz.bots.{game}.expert")
