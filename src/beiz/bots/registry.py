"""The one list of bots, which the card room, the terminal and the arena all use."""

from beiz.bots.interfaces import BOOK, CLUB, EXPERT, RANDOM, LevelModule
from beiz.games import GAMES
from beiz.games.checks import one_of

# Both are ordered from the weakest, which is also the cheapest.
_INSTANT = {"random": RANDOM, "book": BOOK}
_SEARCHING = {"club": CLUB, "expert": EXPERT}
_PLUGINS = _INSTANT | _SEARCHING

LEVELS = tuple(_PLUGINS)
# These load Numba and take milliseconds a move, so a server runs them in another process.
SEARCHING_LEVELS = tuple(_SEARCHING)


def levels(game: str) -> list[str]:
    """The levels that can play `game`, weakest first."""
    return [level for level, plugin in _PLUGINS.items() if game in plugin.games]


def level_module(game: str, level: str) -> LevelModule:
    """The module that plays `game` at `level`. Raises `BadOption` if there is none."""
    one_of("game", game, GAMES)
    return _PLUGINS[one_of("bot", level, levels(game))].load(game)


def warm_up(game: str, level: str) -> None:
    """Compile or load the level's kernels, if it has any, so that its first move is not slow."""
    if level in _SEARCHING:
        _SEARCHING[level].load(game).warm_up()
