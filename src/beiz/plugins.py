"""How shared code finds the part that a game supplies, such as its bots or its sheet export.

A part is a module named for the game. Each layer declares the parts that it uses in its own
`interfaces.py`: a Protocol for what the module must contain, and a `Plugin` for where it lies.

    class Export(Protocol):
        def lines(self, standing: Any, names: Sequence[str], /) -> Lines: ...

    EXPORT = Plugin[Export]("beiz.sheets.{game}.export")
    EXPORT.load("ribs").lines(standing, names)

`tests/test_plugins.py` has mypy check every game's module against its Protocol.
"""

from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, TypeAlias, TypeVar, cast

from beiz.games import GAMES
from beiz.games.checks import one_of

Part = TypeVar("Part")

# For a Protocol's parameters: a view of the module's own game, which the module types exactly.
OwnView: TypeAlias = Any


class Plugin(Generic[Part]):
    """A part that a game may supply. `module` is its full name, with {game} for the game's name."""

    def __init__(self, module: str) -> None:
        self.module = module

    @cached_property
    def games(self) -> tuple[str, ...]:
        """The games that supply this part. Asking imports the parent packages, not the module."""
        return tuple(game for game in GAMES if _exists(self.module.format(game=game)))

    def load(self, game: str) -> Part:
        """The game's part. If it has none, raises `BadOption` naming the games that have one."""
        module = self.module.format(game=one_of("game", game, self.games))
        return cast(Part, import_module(module))


def _exists(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ModuleNotFoundError:  # the game has no such folder
        return False
