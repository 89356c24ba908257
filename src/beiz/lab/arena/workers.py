"""Where the games are played: in this process, on the local cores, or on a Dask cluster."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from time import monotonic

from beiz.games.errors import BeizError
from beiz.lab.arena.dask_pool import DaskPool
from beiz.lab.arena.entrants import warmed_entrants
from beiz.lab.arena.local_pool import LocalPool
from beiz.lab.arena.match import Match
from beiz.lab.arena.playing import Played, play_game
from beiz.lab.arena.runner import BotRunner

_BATCH_SECONDS = 0.2  # hides a batch's overhead, yet loses little when the match is stopped
_MAX_GAMES_A_BATCH = 100
_BATCHES_AHEAD = 4  # for each worker, beyond the game that is due


def local_cores() -> int:
    """The cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def games_in_order(
    match: Match, numbers: range, workers: int, scheduler: str | None, *, guard: bool
) -> Generator[Played, None, None]:
    """The games, wherever they are played. With `guard`, no bot can end this process."""
    if not numbers:
        return
    workers = min(workers, len(numbers))
    if scheduler is not None:
        with closing(DaskPool(match, scheduler)) as cluster:
            yield from _in_order(cluster, numbers)
    elif workers > 1 or (guard and match.needs_guard):
        for bot in match.everybody:  # one compile here, rather than one in each worker
            warmed_entrants(match.episode.game, bot)
        with closing(LocalPool(match, workers)) as pool:
            yield from _in_order(pool, numbers)
    else:
        with closing(BotRunner(match.move_seconds)) as runner:
            for number in numbers:
                yield play_game(match, number, runner)


def _in_order(pool: LocalPool | DaskPool, numbers: range) -> Iterator[Played]:
    """A failure waits its turn too, so that no game before it is lost."""
    finished: dict[int, Played | BeizError] = {}
    waiting, began, batch = numbers, monotonic(), 1
    for count, due in enumerate(numbers, 1):
        while due not in finished:
            horizon = due + _BATCHES_AHEAD * pool.size * batch
            while waiting and waiting[0] < horizon and pool.has_room:
                pool.submit(waiting[:batch])
                waiting = waiting[batch:]
            games = pool.collect()
            finished |= games
            if not all(isinstance(played, dict) for played in games.values()):
                waiting = waiting[:0]
        played = finished.pop(due)
        if isinstance(played, BeizError):
            raise played
        yield played
        games_a_second = count / pool.size / max(monotonic() - began, _BATCH_SECONDS)
        batch = max(1, min(int(_BATCH_SECONDS * games_a_second), _MAX_GAMES_A_BATCH))
