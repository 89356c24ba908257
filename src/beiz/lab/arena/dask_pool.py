"""Workers on a Dask cluster."""

import logging
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import closing, suppress
from math import inf
from time import monotonic

from beiz.games.errors import BadOption, BeizError, quoted
from beiz.lab.arena.entrants import BotFailed
from beiz.lab.arena.local_pool import LocalPool
from beiz.lab.arena.match import Match
from beiz.lab.arena.playing import Played, play_games
from beiz.lab.extra import require

_CONNECT_SECONDS = 10
_SILENT_SECONDS = 20  # after which a scheduler counts as lost
_CHECK_SECONDS = 2
_BATCHES_A_THREAD = 2  # so that a worker has its next one at hand
_CONNECTION_LOGS = (
    "distributed.batched",
    "distributed.client",
    "distributed.core",
    "distributed.utils",
    "tornado.application",
)

log = logging.getLogger("beiz.lab.arena")


class SchedulerLost(BeizError):
    """The Dask scheduler has ended, or no longer answers."""

    code = "scheduler-lost"


class DaskPool:
    """Plays batches of games on a cluster. Close it after use."""

    def __init__(self, match: Match, address: str) -> None:
        self._distributed = require("distributed")
        self._match, self._address = match, address
        try:
            self._client = self._distributed.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError):
            raise BadOption(
                "No Dask scheduler answers at {address}.", address=quoted(address)
            ) from None
        self._executor = self._client.get_executor(pure=False)
        self._running: dict[Future[list[Played]], range] = {}
        self._has_workers = True
        self._counted_at = -inf
        self.size = 1
        for name in _CONNECTION_LOGS:
            logging.getLogger(name).addFilter(_is_no_fault)

    @property
    def has_room(self) -> bool:
        """Whether the cluster could use another batch."""
        return len(self._running) < _BATCHES_A_THREAD * self.size

    def submit(self, numbers: range) -> None:
        """Hand a batch to the scheduler."""
        future: Future[list[Played]] = Future()
        try:
            future = self._executor.submit(play_games, self._match, numbers)
        except Exception:  # Dask has no one class for a closed client
            future.set_exception(ConnectionError())  # so that the games at hand are kept first
        self._running[future] = numbers

    def collect(self) -> dict[int, Played | BeizError]:
        """Wait for batches to end, and return their games by number."""
        games: dict[int, Played | BeizError] = {}
        is_lost = monotonic() > self._counted_at + _CHECK_SECONDS and not self._count_threads()
        done = wait(self._running, 0 if is_lost else _CHECK_SECONDS, FIRST_COMPLETED).done
        if is_lost:
            games = {numbers[0]: self._lost() for numbers in self._running.values()}
        for future in done:
            numbers = self._running.pop(future)
            try:
                games.update(zip(numbers, future.result(), strict=False))
            except self._distributed.KilledWorker:
                games.update(self._find_killer(numbers))
            except (CancelledError, OSError):
                games[numbers[0]] = self._lost()
            except BeizError as error:
                games[numbers[0]] = error
            except Exception as error:
                games[numbers[0]] = BeizError(
                    "A worker cannot play ({cause}). Does it have this version of Beiz?",
                    cause=quoted(error),
                )
        return games

    def close(self) -> None:
        """Leave the cluster, which drops the batches that have not begun."""
        with suppress(OSError):
            self._client.close(timeout=_CHECK_SECONDS)
        for name in _CONNECTION_LOGS:
            logging.getLogger(name).removeFilter(_is_no_fault)

    def _count_threads(self) -> bool:
        """Ask the scheduler how large the cluster is now. False if it does not answer."""
        try:
            ask = self._client.scheduler.ncores
            threads = sum(self._client.sync(ask, callback_timeout=_SILENT_SECONDS).values())
        except (OSError, AttributeError, RuntimeError, CancelledError):
            return False
        if self._has_workers and not threads:
            log.warning("The Dask cluster has no workers. The match waits for one.")
        self._has_workers, self.size = threads > 0, max(threads, 1)
        self._counted_at = monotonic()
        return True

    def _lost(self) -> SchedulerLost:
        return SchedulerLost("The Dask scheduler at {address} is lost.", address=self._address)

    def _find_killer(self, numbers: range) -> dict[int, Played | BeizError]:
        """Play the batch here, where a worker's death leaves its position."""
        games: dict[int, Played | BeizError] = {}
        with closing(LocalPool(self._match, 1)) as pool:
            pool.submit(numbers)
            while not pool.has_room:
                games.update(pool.collect())
        if all(isinstance(played, dict) for played in games.values()):
            games[numbers[-1]] = BotFailed("One game has killed several workers of the cluster.")
        return games


def _is_no_fault(record: logging.LogRecord) -> bool:
    """Dask logs a lost connection at length. The arena says it in one line."""
    return record.exc_info is None and record.levelno < logging.ERROR
