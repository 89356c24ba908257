"""Coiffeur-Schieber Jass and Ribs: the rules, bots, a card room and research tools.

The public names are those in `__all__`. Each loads on first use, so importing is instant.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from beiz.bots import bot
    from beiz.coach.evaluation import evaluate
    from beiz.games import new_game
    from beiz.games.errors import BadOption, BadRecord, BeizError, IllegalAction, MalformedAction
    from beiz.games.records import load
    from beiz.games.sampling import sample

__version__ = "0.2.0"
__all__ = [
    "BadOption",
    "BadRecord",
    "BeizError",
    "IllegalAction",
    "MalformedAction",
    "bot",
    "evaluate",
    "load",
    "new_game",
    "sample",
]

_MODULES = {
    "bot": "beiz.bots",
    "evaluate": "beiz.coach.evaluation",
    "load": "beiz.games.records",
    "new_game": "beiz.games",
    "sample": "beiz.games.sampling",
}


def __getattr__(name: str) -> Any:
    if name == "lab":
        return import_module("beiz.lab")
    if name in __all__:
        return getattr(import_module(_MODULES.get(name, "beiz.games.errors")), name)
    raise AttributeError(f"module 'beiz' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "lab"]
