"""Our options as OpenSpiel's parameters, which are flat and always have a default.

"Not given" is -1 for a number and "" for a text. A list or an object is passed as JSON text.
"""

from functools import cache
from urllib.parse import quote, unquote

from beiz.games import game_class
from beiz.games.interfaces import Json
from beiz.games.records import parse_json
from beiz.lab.envs.episode import Episode
from beiz.lab.envs.rewards import read_reward

_NOT_GIVEN = -1
_WHOLE_GAME = 0


@cache
def table_sizes(game: str) -> list[int]:
    """The numbers of players that can play."""
    return list(game_class(game).catalogue()["players"])


@cache
def defaults(game: str) -> Json:
    """Every parameter, with its default."""
    game_type = game_class(game)
    presets = [preset["rules"] for preset in game_type.catalogue().get("presets", {}).values()]
    found = {
        "players": _NOT_GIVEN,
        "first_dealer": _NOT_GIVEN,
        "deals": 1,
        "start": "",
        "reward": "",
    }
    for name, default in game_type.default_options().items():
        if not isinstance(default, bool):
            found[name] = _NOT_GIVEN if isinstance(default, int) else ""
        # A boolean cannot be "not given", so it is a parameter only if all presets agree on it.
        elif all(rules[name] == default for rules in presets):
            found[name] = default
    return found


def read(game: str, given: Json) -> tuple[Episode, str, Json]:
    """The episode and reward that `given` asks for, and `given` escaped for the game's name."""
    options = {name: value for name, value in given.items() if value not in (_NOT_GIVEN, "")}
    escaped = dict(given)
    for name, value in options.items():
        if isinstance(value, str) and (text := unquote(value)).startswith(("[", "{")):
            options[name] = parse_json(text.encode())
            escaped[name] = quote(text)  # OpenSpiel splits a name at its commas
    if options.get("deals") == _WHOLE_GAME:
        del options["deals"]
    reward = options.pop("reward", None)
    episode = Episode.read(game, options)
    return episode, read_reward(episode, reward), escaped
