"""Bots: a view goes in, an action comes out. `registry` finds each game's module for a level.

May import `beiz.games` and `beiz.plugins`. Importing this package loads neither NumPy nor Numba.
"""

from beiz.bots.player import Bot, bot, view_seed
from beiz.bots.registry import LEVELS, SEARCHING_LEVELS, level_module, levels, warm_up

__all__ = [
    "LEVELS",
    "SEARCHING_LEVELS",
    "Bot",
    "bot",
    "level_module",
    "levels",
    "view_seed",
    "warm_up",
]
