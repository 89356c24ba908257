"""The one queue in front of the child processes. It decides which job runs where, and when."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from beiz.room.http.rate_limits import ConcurrencyCounter
from beiz.room.workers.process import WorkerProcess

T = TypeVar("T")

# Bots and hints yield the CPU to the tables, and reviews yield it to both.
PLAY_NICENESS, REVIEW_NICENESS = 5, 10
BOT_TIMEOUT_SECONDS = 30
COACH_TIMEOUT_SECONDS = 300  # long enough for a first compile on a busy machine


class JobKind(Enum):
    """A job waits only for earlier jobs of its kind, so a hint never waits for a review."""

    WARM_UP = auto()  # loading or compiling a bot's kernels
    BOT_MOVE = auto()
    HINT = auto()
    REVIEW_PAGE = auto()  # the quick requests of the review page
    REVIEW = auto()  # judging a whole deal


@dataclass(frozen=True)
class _Limits:
    process: WorkerProcess
    slots: asyncio.Semaphore  # for the jobs that may run at once
    timeout_seconds: float | None


class JobQueue:
    def __init__(
        self, bot_threads: int, new_process: Callable[[int], WorkerProcess] = WorkerProcess
    ) -> None:
        play, review = new_process(PLAY_NICENESS), new_process(REVIEW_NICENESS)
        self._processes = (play, review)
        self._limits = {
            JobKind.WARM_UP: _Limits(play, asyncio.Semaphore(), None),
            JobKind.BOT_MOVE: _Limits(play, asyncio.Semaphore(bot_threads), BOT_TIMEOUT_SECONDS),
            # A hint is as urgent as a bot's move, and needs the kernels that the bots have loaded.
            JobKind.HINT: _Limits(play, asyncio.Semaphore(), COACH_TIMEOUT_SECONDS),
            JobKind.REVIEW_PAGE: _Limits(review, asyncio.Semaphore(), COACH_TIMEOUT_SECONDS),
            JobKind.REVIEW: _Limits(review, asyncio.Semaphore(), COACH_TIMEOUT_SECONDS),
        }
        self._pending = {kind: ConcurrencyCounter() for kind in JobKind}
        self._tasks: set[asyncio.Task[Any]] = set()

    def pending(self, kind: JobKind) -> ConcurrencyCounter:
        """The jobs that wait or run, by client. A caller checks its limit here before `run`."""
        return self._pending[kind]

    def process_exits(self, kind: JobKind) -> int:
        """How often the process for `kind` has ended, and so lost what it had loaded."""
        return self._limits[kind].process.exits

    async def run(
        self, kind: JobKind, function: Callable[..., T], *arguments: object, client: str = ""
    ) -> T:
        """Calls a module-level function in a child process, once a slot is free.

        Raises JobFailed, or TimeoutError after killing the process in which the job hung.
        """
        self._pending[kind].change(client, 1)
        task = asyncio.create_task(self._run_in_turn(kind, client, function, arguments))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        # A child cannot be interrupted, so the job keeps its slot even if its caller is cancelled.
        return await asyncio.shield(task)

    async def close(self) -> None:
        """Drops all jobs, and ends the processes."""
        for task in self._tasks:
            task.cancel()
        for process in self._processes:
            await process.stop()

    async def _run_in_turn(
        self, kind: JobKind, client: str, function: Callable[..., T], arguments: tuple[object, ...]
    ) -> T:
        limits = self._limits[kind]
        try:
            async with limits.slots, asyncio.timeout(limits.timeout_seconds):
                return await limits.process.run(function, *arguments)
        except TimeoutError:
            await limits.process.stop()
            raise
        finally:
            self._pending[kind].change(client, -1)
