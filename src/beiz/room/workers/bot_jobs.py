"""The bots' jobs. A child process imports this module, so it imports little."""

from beiz import bots
from beiz.games.interfaces import View


def choose(level: str, view: View, seed: int) -> str:
    return bots.bot(level, seed=seed).choose(view)


def warm_up(game: str, level: str) -> None:
    bots.warm_up(game, level)
