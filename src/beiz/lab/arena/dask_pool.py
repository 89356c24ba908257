"""Workers on a Dask cluster."""

import logging
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import closing, suppress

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
        self.size = 1
        logging.getLogger("distributed.client").addFilter(_has_no_traceback)

    @property
    def has_room(self) -> bool:
        """Whether the cluster could use another batch."""
        return len(self._running) < _BATCHES_A_THREAD * self.size

    def submit(self, numbers: range) -> None:
        """Hand a batch to the scheduler."""
        if not self._running:
            self._count_threads()
        try:
            self._running[self._executor.submit(play_games, self._match, numbers)] = numbers
        except Exception:  # Dask has no one class for a closed client
            self._count_threads()
            raise

    def collect(self) -> dict[int, Played | BeizError]:
        """Wait for batches to end, and return their games by number."""
        done = wait(self._running, _CHECK_SECONDS, FIRST_COMPLETED).done
        if not done:
            self._count_threads()
        games: dict[int, Played | BeizError] = {}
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
        return games

    def close(self) -> None:
        """Leave the cluster, which drops the batches that have not begun."""
        with suppress(OSError):
            self._client.close(timeout=_CHECK_SECONDS)
        logging.getLogger("distributed.client").removeFilter(_has_no_traceback)

    def _count_threads(self) -> None:
        """Ask the scheduler, which also shows whether it is still there."""
        try:
            ask = self._client.scheduler.ncores
            threads = sum(self._client.sync(ask, callback_timeout=_SILENT_SECONDS).values())
        except (OSError, AttributeError, RuntimeError, CancelledError):
            raise self._lost() from None
        if self._has_workers and not threads:
            log.warning("The Dask cluster has no workers. The match waits for one.")
        self._has_workers, self.size = threads > 0, max(threads, 1)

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


def _has_no_traceback(record: logging.LogRecord) -> bool:
    """Dask logs a lost connection at length. The arena says it in one line."""
    return record.exc_info is None
