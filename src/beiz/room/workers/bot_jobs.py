"""The bots' jobs. A child process imports this module, so it imports little."""

from beiz.bots import bot, level_module
from beiz.games.interfaces import View


def choose(level: str, view: View, seed: int) -> str:
    return bot(level, seed=seed).choose(view)


def warm_up(game: str, level: str) -> None:
    level_module(game, level).warm_up()
