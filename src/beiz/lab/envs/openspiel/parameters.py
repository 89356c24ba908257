"""Our options as OpenSpiel's parameters, which are flat and always have a default.

A number's default is -1 and a text's is empty, for "not given". A list or an object is JSON.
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
    kind = game_class(game)
    presets = [preset["rules"] for preset in kind.catalogue().get("presets", {}).values()]
    found = {
        "players": _NOT_GIVEN,
        "first_dealer": _NOT_GIVEN,
        "deals": 1,
        "start": "",
        "reward": "",
    }
    for name, usual in kind.read_rules(None, {}).to_json().items():
        if not isinstance(usual, bool):
            found[name] = _NOT_GIVEN if isinstance(usual, int) else ""
        # A switch has no "not given", so one on which presets differ is left to the preset.
        elif all(rules[name] == usual for rules in presets):
            found[name] = usual
    return found


def read(game: str, given: Json) -> tuple[Episode, str, Json]:
    """The episode and reward that `given` asks for, and `given` fit for a game's name."""
    options = {name: value for name, value in given.items() if value not in (_NOT_GIVEN, "")}
    named = dict(given)
    for name, value in options.items():
        if isinstance(value, str) and (text := unquote(value)).startswith(("[", "{")):
            options[name] = parse_json(text.encode())
            named[name] = quote(text)  # OpenSpiel splits a name at its commas
    if options.get("deals") == _WHOLE_GAME:
        del options["deals"]
    reward = options.pop("reward", None)
    episode = Episode.read(game, options)
    return episode, read_reward(episode, reward), named
