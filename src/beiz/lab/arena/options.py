"""From the options that a user gives to the match that they describe."""

from collections.abc import Mapping, Sequence
from typing import Any

from beiz.games import game_class
from beiz.games.checks import known_keys
from beiz.games.errors import BadOption, quoted
from beiz.games.interfaces import Json
from beiz.lab.arena.entrants import partners
from beiz.lab.arena.match import Match
from beiz.lab.envs.episode import Episode
from beiz.lab.envs.interfaces import MEASURES


def read_episode(game: str, sides: int | None, rules: Mapping[str, Any], options: Json) -> Episode:
    """The game that is played, at a table of `sides` sides if that is given.

    Otherwise it is the table that the options name, or else one of two sides if the game has it.
    """
    given = {name: value for name, value in options.items() if value is not None}
    table_options = MEASURES.load(game).table_options
    if sides is not None:
        table = table_options(sides, rules)
    else:
        table = {} if "players" in given else _two_sides(game, rules)
    episode = Episode.read(game, {**table, **rules, **given})
    known_keys(rules, game_class(game).default_options())
    if sides not in (None, episode.rules.sides):
        raise BadOption(
            "Name one bot for each side: this table has {sides} sides, not {bots}.",
            sides=episode.rules.sides,
            bots=sides,
        )
    return episode


def check_partnerships(episode: Episode, entrants: Sequence[str], declarer: str | None) -> None:
    """Raise `BadOption` if a partnership is named where there is one seat to fill."""
    has_teams = episode.rules.players == 2 * episode.rules.sides
    for name in filter(None, [declarer, *(() if has_teams else entrants)]):
        if len(partners(name)) > 1:
            raise BadOption("{name} is two bots, which only a team can be.", name=quoted(name))


def heading(match: Match) -> Json:
    """What tells this match from others, in a result and in a checkpoint."""
    episode = match.episode
    return {
        "game": episode.game,
        "players": episode.rules.players,
        "rules": episode.rules.to_json(),
        "start": episode.start,
        "deals_a_game": episode.deals,
        "seed": match.seed,
        "bots": [bot._asdict() for bot in match.bots],
        "declarer": match.declarer and match.declarer._asdict(),
    }


def _two_sides(game: str, rules: Mapping[str, Any]) -> Json:
    table = MEASURES.load(game).table_options(2, rules)
    try:
        Episode.read(game, {**table, **rules})
    except BadOption:  # a game that two sides cannot play has its usual table
        return {}
    return table
