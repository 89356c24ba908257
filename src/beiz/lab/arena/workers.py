"""Where the games are played: in this process, on the local cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait

from beiz.games.errors import BadOption, quoted
from beiz.lab.arena.entrants import BotFailed, warmed_entrant
from beiz.lab.arena.match import Match, Outcome, play_games
from beiz.lab.extra import require

_TASK_SECONDS = 0.2  # hides a task's overhead, yet loses little when the match is stopped
_MAX_GAMES_A_TASK = 100
_TASKS_A_WORKER = 4
_CONNECT_SECONDS = 10
_MAX_WINDOWS_WORKERS = 61  # a process pool there refuses more


def local_cores() -> int:
    """The cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def outcomes(
    match: Match, numbers: range, workers: int, scheduler: str | None
) -> Generator[Outcome, None, None]:
    """The games' outcomes in order, wherever they are played."""
    if not numbers:
        return
    workers = min(workers, len(numbers))
    if scheduler is None and workers == 1:
        for number in numbers:
            yield from play_games(match, range(number, number + 1))[0]
        return
    with (
        _local_pool(match, workers) if scheduler is None else _dask_pool(scheduler) as (pool, size)
    ):
        yield from _in_order(pool, size, match, numbers)


def _in_order(pool: Executor, workers: int, match: Match, numbers: range) -> Iterator[Outcome]:
    running: deque[Future[tuple[list[Outcome], float]]] = deque()
    batch = 1
    while numbers or running:
        while numbers and len(running) < _TASKS_A_WORKER * workers:
            running.append(pool.submit(play_games, match, numbers[:batch]))
            numbers = numbers[batch:]
        played, seconds = running.popleft().result()
        batch = max(1, min(int(_TASK_SECONDS * len(played) / seconds), _MAX_GAMES_A_TASK))
        yield from played


@contextmanager
def _local_pool(match: Match, workers: int) -> Iterator[tuple[Executor, int]]:
    for bot_id in filter(None, (*match.bots, match.declarer)):
        warmed_entrant(
            match.episode.game, bot_id
        )  # one compile here, rather than one in each worker
    if sys.platform == "win32":
        workers = min(workers, _MAX_WINDOWS_WORKERS)
    receiver, sender = multiprocessing.Pipe(duplex=False)
    start = (receiver, sys.stdout is sys.stderr)
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=start)
    with receiver, sender, pool:
        try:
            yield pool, workers
        except BrokenProcessPool:
            raise BotFailed(
                "A worker process died: a bot crashed or ran out of memory."
                " Run with one worker to see which."
            ) from None
        except BaseException:
            sender.send("stop")
            raise


def _start_worker(receiver: Connection, prints_to_stderr: bool) -> None:
    if prints_to_stderr:  # only a forked worker would inherit that
        sys.stdout = sys.stderr
    _exit_on_stop(receiver)


def _exit_on_stop(receiver: Connection) -> None:
    """Make this worker exit as soon as the match ends early: a game can take minutes."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        wait([receiver, parent.sentinel])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _dask_pool(address: str) -> Iterator[tuple[Executor, int]]:
    distributed = require("distributed")
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise BadOption(
            "No Dask scheduler answers at {address}.", address=quoted(address)
        ) from None
    with client:
        try:
            yield client.get_executor(pure=False), max(sum(client.nthreads().values()), 1)
        except distributed.KilledWorker:
            raise BotFailed("One game has killed several workers of the cluster.") from None
