"""The arena: bots compared on duplicate deals, with intervals. Start it with `run`.

May import `beiz.lab.envs`, `beiz.bots` and `beiz.games`. Dask and Matplotlib load only when used.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from math import inf
from pathlib import Path
from time import monotonic
from typing import Any

from beiz.games.chance import Seed
from beiz.games.checks import listed, mapping, switch, whole_number
from beiz.games.errors import BadOption
from beiz.games.interfaces import Json
from beiz.lab.arena import failures as failure_files
from beiz.lab.arena import options, report
from beiz.lab.arena.checkpoint import MatchFiles
from beiz.lab.arena.entrants import BotFailed, bot_id
from beiz.lab.arena.match import Match
from beiz.lab.arena.playing import Failure
from beiz.lab.arena.runner import check_move_seconds
from beiz.lab.arena.standings import Standings
from beiz.lab.arena.workers import games_in_order, local_cores

__all__ = ["BotFailed", "report", "run"]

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
    round_robin: bool = False,
    sprt: Sequence[float] | None = None,
    sprt_error: float = 0.05,
    replace_illegal: bool = False,
    move_seconds: float | None = None,
    failures: str | Path | None = None,
) -> Json:
    """Play a match between `entrants`, one for each side, and return its figures as JSON data.

    An entrant is a level, `module:factory`, `cmd:COMMAND`, or two of these as a team: `book+club`.
    `games` is rounded up to whole sets. Each game begins at the standing `start` and stops after
    `deals`, if given; `declarer` names a bot that declares or bids for every seat. After `seconds`
    the match ends with the running set. `progress(played, total)` is called after each game.
    The seed fixes every figure except "thinking".

    In a `round_robin`, each pair of any number of entrants plays `games`. With `sprt`, a low and a
    high Elo difference, the match ends once the first entrant is shown to be at one of them.

    Raises `BadOption`, or `BotFailed` if a bot raises an error, dies, takes over `move_seconds`,
    or breaks a rule without `replace_illegal`. The error's `file`, in the folder `failures` or a
    temporary one, has the position.

    >>> run("ribs", ["random"] * 4, games=8, deals=1, workers=1)["bots"][0]["win_rate"]
    0.25
    """
    listed("bots", entrants, 2 if switch("round_robin", round_robin) else 1, _MAX_BOTS)
    episode = options.read_episode(
        game,
        None if round_robin else len(entrants),
        mapping("rules", rules or {}),
        {"players": players, "deals": deals, "start": start},
    )
    options.check_partnerships(episode, entrants, declarer)
    standings = Standings(
        len(entrants),
        episode.rules.sides,
        whole_number("games", games, 1, MAX_GAMES),
        round_robin=round_robin,
        sprt=None if sprt is None else (sprt, sprt_error),
    )
    cores = local_cores() if workers is None else whole_number("workers", workers, 1, MAX_WORKERS)
    if move_seconds is not None:
        check_move_seconds(move_seconds)
    match = Match(
        episode,
        tuple(bot_id(game, name) for name in entrants),
        standings.lineups,
        None if declarer is None else bot_id(game, declarer),
        seed if isinstance(seed, str) else whole_number("seed", seed, -MAX_SEED, MAX_SEED),
        keep_records=records is not None,
        replace_illegal=switch("replace_illegal", replace_illegal),
        move_seconds=move_seconds,
    )
    heading = options.heading(match) | ({"round_robin": True} if round_robin else {})
    deadline = inf if seconds is None else monotonic() + seconds
    show = progress or (lambda played, wanted: None)
    with MatchFiles(heading, _path(checkpoint), _path(records)) as files:
        _resume(files, standings, match)
        show(standings.played, standings.wanted)
        guard = failures is not None or move_seconds is not None
        new_games = games_in_order(match, standings.remaining, cores, scheduler, guard=guard)
        with closing(new_games):
            for played in new_games:
                if isinstance(played, Failure):
                    raise failure_files.save(match, standings.played, played, _path(failures))
                files.write(played)
                standings.add(played)
                show(standings.played, standings.wanted)
                if standings.is_decided or (standings.is_whole and monotonic() > deadline):
                    break
    return standings.result(heading, with_illegal=replace_illegal)


def _resume(files: MatchFiles, standings: Standings, match: Match) -> None:
    for outcome in files.resume():
        if "illegal" in outcome and not match.replace_illegal:
            raise BadOption("The checkpoint has replaced moves. Go on with --replace-illegal.")
        if standings.remaining:
            standings.add(outcome)


def _path(file: str | Path | None) -> Path | None:
    return None if file is None else Path(file)
