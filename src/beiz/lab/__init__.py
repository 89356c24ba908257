"""For researchers: the arena, training, and adapters for Gymnasium, PettingZoo, OpenSpiel.

May import `beiz.bots`, `beiz.i18n`, `beiz.plugins` and `beiz.games`. Importing it loads no NumPy.
"""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from beiz.games import game_class
from beiz.games.interfaces import View
from beiz.lab.extra import require
from beiz.lab.open_hands import solve

if TYPE_CHECKING:
    from beiz.lab.coiffeur.jass_kit import JassKitBot
    from beiz.lab.envs.batch import BatchEnv
    from beiz.lab.envs.gymnasium import GymEnv
    from beiz.lab.envs.pettingzoo import Environment

__all__ = [
    "batch_env",
    "gym_env",
    "jass_kit_bot",
    "pettingzoo_env",
    "policy_bot",
    "register_open_spiel",
    "solve",
]


def gym_env(game: str, *, opponents: object = "book", **options: Any) -> "GymEnv":
    """A Gymnasium environment for one seat, with `action_masks()`.

    `opponents` is a level, a bot, a list of those for the seats after yours, or "fast". The
    options are `new_game`'s, and `seat`, `deals`, `start`, `reward` and `render_mode`.

    >>> env = gym_env("ribs", deals=1)
    >>> observation, info = env.reset(seed=1)
    >>> [env.actions[number] for number in env.action_masks().nonzero()[0]]
    ['pass', 'bid']
    """
    require("gymnasium")
    from beiz.lab.envs.gymnasium import GymEnv

    return GymEnv(game, opponents=opponents, **options)


def pettingzoo_env(game: str, **options: Any) -> "Environment":
    """A PettingZoo AEC environment.

    The options are `new_game`'s, and `deals`, `start`, `reward` and `render_mode`.

    >>> env = pettingzoo_env("ribs", players=5, deals=1)
    >>> env.reset(seed=1)
    >>> int(env.last()[0]["action_mask"].sum())
    1
    """
    require("pettingzoo")
    from beiz.lab.envs.pettingzoo import Environment

    return Environment(game, **options)


def register_open_spiel() -> None:
    """Make `beiz_coiffeur` and `beiz_ribs` known to `pyspiel.load_game`."""
    require("pyspiel")
    from beiz.lab.envs.openspiel.game import register

    register()


def batch_env(game: str, tables: int, **options: Any) -> "BatchEnv":
    """Single deals at many tables at once, with NumPy arrays in and out. It needs no extra.

    The options are those of `new_game` except `hands`, plus `start` and `reward`. With
    `opponents="fast"` you play only `seat`, and the fast policy plays the others.
    """
    from beiz.lab.envs.batch import BatchEnv

    return BatchEnv(game, tables, **options)


def policy_bot(policy: Callable[[Any, Any], int]) -> Callable[[View], str]:
    """A bot for the arena, from a function of an observation and its mask to an action's number."""
    from beiz.lab.envs.encoding import encoding_for

    def choose(view: View) -> str:
        rules = game_class(view["game"]).read_rules(view["players"], view["rules"])
        encoding = encoding_for(view["game"], rules)
        return encoding.action(policy(*encoding.observe(view).values()), view["legal_actions"])

    return choose


def jass_kit_bot(agent: Any) -> "JassKitBot":
    """A jass-kit `Agent` as a bot for Coiffeur in teams. It plays the cards; `book` declares."""
    from beiz.lab.coiffeur.jass_kit import JassKitBot

    return JassKitBot(agent)


def __getattr__(name: str) -> ModuleType:
    if name == "arena":
        return import_module("beiz.lab.arena")
    raise AttributeError(f"module 'beiz.lab' has no attribute {name!r}")
