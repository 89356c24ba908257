"""Finding the modules that are named for a game. Beyond its rules, a game may lack any of them.

A `place` is a module's full name, with {game} where the game's name stands.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from beiz.games import GAMES
from beiz.games.checks import one_of


@cache
def games_with(place: str) -> tuple[str, ...]:
    """The games that have this module. It imports the packages above, but not the module."""
    return tuple(game for game in GAMES if _exists(place.format(game=game)))


def module_for(place: str, game: str) -> ModuleType:
    """The game's module. Raises `BadOption`, naming the games that have one, if it has none."""
    return import_module(place.format(game=one_of("game", game, games_with(place))))


def _exists(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ModuleNotFoundError:  # the game has no such folder
        return False
