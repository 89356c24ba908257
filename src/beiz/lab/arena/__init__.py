"""The arena: bots compared on duplicate deals, with intervals. Start it with `run`.

May import `beiz.lab.envs`, `beiz.bots` and `beiz.games`. Dask and Matplotlib load only when used.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any

from beiz.games import game_class
from beiz.games.chance import Seed
from beiz.games.checks import known_keys, listed, mapping, whole_number
from beiz.games.errors import BadOption
from beiz.games.interfaces import Json
from beiz.lab.arena.checkpoint import MatchFiles
from beiz.lab.arena.entrants import BotFailed, BotId, load_entrant
from beiz.lab.arena.match import Match
from beiz.lab.arena.tally import Tally
from beiz.lab.arena.workers import local_cores, outcomes
from beiz.lab.envs.episode import Episode
from beiz.lab.envs.interfaces import MEASURES

__all__ = ["BotFailed", "run"]

MAX_GAMES = 10**9
MAX_SEED = 2**64
MAX_WORKERS = 1024
_MAX_BOTS = 100


def run(
    game: str,
    entrants: Sequence[str],
    *,
    games: int = 100,
    seed: Seed = 0,
    players: int | None = None,
    rules: Mapping[str, Any] | None = None,
    deals: int | None = None,
    start: Mapping[str, Any] | None = None,
    declarer: str | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    checkpoint: str | Path | None = None,
    records: str | Path | None = None,
    seconds: float | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Json:
    """Play a match between `entrants`, one for each side, and return its figures as JSON data.

    An entrant is a level, or `module:factory`. `games` is rounded up to whole sets. Each game
    begins at the standing `start` and stops after `deals`, if given; `declarer` names a bot that
    declares or bids for every seat. After `seconds` the match ends with the running set.
    `progress(played, total)` is called after each game.
    The seed fixes every figure except "thinking".

    Raises `BadOption`, or `BotFailed` if a bot raises an error or breaks a rule.

    >>> run("ribs", ["random"] * 4, games=8, deals=1, workers=1)["bots"][0]["win_rate"]
    0.25
    """
    sides = len(listed("bots", entrants, 1, _MAX_BOTS))
    options = {"players": players, "deals": deals, "start": start}
    episode = _read_episode(game, sides, mapping("rules", rules or {}), options)
    games = -(-whole_number("games", games, 1, MAX_GAMES) // sides) * sides
    cores = local_cores() if workers is None else whole_number("workers", workers, 1, MAX_WORKERS)
    if not isinstance(seed, str):
        seed = whole_number("seed", seed, -MAX_SEED, MAX_SEED)
    bots = tuple(_bot_id(game, name) for name in entrants)
    declaring = None if declarer is None else _bot_id(game, declarer)
    match = Match(episode, bots, declaring, seed, keep_records=records is not None)
    heading = {
        "game": game,
        "players": episode.rules.players,
        "rules": episode.rules.to_json(),
        "start": episode.start,
        "deals_a_game": episode.deals,
        "seed": seed,
        "bots": [bot_id._asdict() for bot_id in bots],
        "declarer": declaring and declaring._asdict(),
    }
    tally = Tally(sides)
    deadline = inf if seconds is None else monotonic() + seconds
    report = progress or (lambda played, wanted: None)
    with MatchFiles(heading, _path(checkpoint), _path(records)) as files:
        played = 0
        for outcome in files.resume(games):
            tally.add(outcome)
            played += 1
        report(played, games)
        with closing(outcomes(match, range(played, games), cores, scheduler)) as new_outcomes:
            for outcome in new_outcomes:
                files.write(outcome)
                tally.add(outcome)
                played += 1
                report(played, games)
                if played == tally.games and played < games and monotonic() > deadline:
                    break
    return _figures(heading, tally)


def _read_episode(game: str, sides: int, rules: Mapping[str, Any], options: Json) -> Episode:
    given = {name: value for name, value in options.items() if value is not None}
    table = MEASURES.load(game).table_options(sides, rules)
    episode = Episode.read(game, {**table, **rules, **given})
    known_keys(rules, game_class(game).default_options())
    if episode.rules.sides != sides:
        raise BadOption(
            "Name one bot for each side: this table has {sides} sides, not {bots}.",
            sides=episode.rules.sides,
            bots=sides,
        )
    return episode


def _bot_id(game: str, name: str) -> BotId:
    return BotId(name, load_entrant(game, name).version)


def _path(file: str | Path | None) -> Path | None:
    return None if file is None else Path(file)


def _figures(heading: Json, tally: Tally) -> Json:
    bots = [bot_id | tally.figures(bot) for bot, bot_id in enumerate(heading["bots"])]
    thinking = [each.summary() for each in tally.thinking]
    return {
        "games": tally.games,
        "deals": tally.deals,
        **heading,
        "bots": bots,
        "thinking": thinking,
    }
