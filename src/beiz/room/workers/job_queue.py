"""The one queue in front of the child processes. It decides which job runs where, and when.

People's tables come first, then hints, and then reviews, other work and unattended bots. A job
cannot be interrupted, so the kinds that may take long have threads of their own, of which one
client never gets all. Clients take turns by the CPU time that their recent jobs took.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from beiz.games.errors import N_, BeizError
from beiz.room import logs
from beiz.room.http.clients import current_client
from beiz.room.http.errors import ApiError, fault, server_full, too_fast
from beiz.room.http.rate_limits import ConcurrencyCounter
from beiz.room.workers.process import JobFailed, WorkerEnded, WorkerProcess
from beiz.room.workers.slots import NoSlot, Slots

T = TypeVar("T")

# Bots and hints yield the CPU to the tables, and the rest yields it to both.
PLAY_NICENESS, BACKGROUND_NICENESS = 5, 10
MOVE_SECONDS = 30
JOB_SECONDS = 300  # long enough for a first compile on a busy machine
WAIT_SECONDS = 300  # for a slot
# Both count the requests that wait for a job of one kind.
MAX_PENDING, MAX_PENDING_PER_CLIENT = 512, 64


class JobKind(Enum):
    WARM_UP = auto()  # loading or compiling a bot's kernels
    BOT_MOVE = auto()  # at a table where a person plays
    HINT = auto()
    REVIEW_PAGE = auto()  # the quick requests of the review page
    REVIEW = auto()  # judging a whole deal
    GENERAL = auto()  # any other work of more than a few milliseconds, such as a sheet
    UNATTENDED_MOVE = auto()  # at a table where only bots play


@dataclass(frozen=True)
class _Place:
    process: WorkerProcess
    slots: Slots
    seconds: float  # after which the job counts as hung
    priority: int = 0  # among the kinds that share the slots
    attempts: int = 2  # if the process ends under it


class JobQueue:
    def __init__(
        self, bot_threads: int, new_process: Callable[[int], WorkerProcess] = WorkerProcess
    ) -> None:
        play, background = new_process(PLAY_NICENESS), new_process(BACKGROUND_NICENESS)
        self._processes = (play, background)
        moves, quick = Slots(bot_threads, bot_threads), Slots(2, 1)
        # A new process must warm up before it makes a move, so the bot pool retries those itself.
        self._places = {
            JobKind.WARM_UP: _Place(play, Slots(1, 1), JOB_SECONDS, attempts=1),
            JobKind.BOT_MOVE: _Place(play, moves, MOVE_SECONDS, attempts=1),
            JobKind.UNATTENDED_MOVE: _Place(play, moves, MOVE_SECONDS, priority=1, attempts=1),
            JobKind.HINT: _Place(play, Slots(bot_threads + 1, bot_threads), JOB_SECONDS),
            JobKind.REVIEW_PAGE: _Place(background, quick, JOB_SECONDS),
            JobKind.GENERAL: _Place(background, quick, JOB_SECONDS),
            JobKind.REVIEW: _Place(background, Slots(2, 1), JOB_SECONDS),
        }
        self._pending = {kind: ConcurrencyCounter() for kind in JobKind}
        self._tasks: set[asyncio.Task[Any]] = set()

    def process_exits(self, kind: JobKind) -> int:
        """How often the process for `kind` has ended, and so lost what it had loaded."""
        return self._places[kind].process.exits

    async def ask(self, kind: JobKind, function: Callable[..., T], *arguments: object) -> T:
        """`run` for a route. Raises the job's BeizError, or an ApiError if busy or broken."""
        client, pending = current_client.get(), self._pending[kind]
        key = client.key if client else ""
        if pending.of(key) >= MAX_PENDING_PER_CLIENT:
            raise too_fast()
        try:
            if pending.total >= MAX_PENDING and pending.of(key):  # a client's first always fits
                raise NoSlot
            with pending.holding(key):
                return await self.run(kind, function, *arguments)
        except NoSlot:
            raise _busy(kind) from None
        except JobFailed as error:
            logs.warning("job failed", kind=kind.name.lower(), error=str(error))
            raise _failed(kind) from None

    async def run(
        self,
        kind: JobKind,
        function: Callable[..., T],
        *arguments: object,
        wait: float = WAIT_SECONDS,
    ) -> T:
        """Calls a module-level function in a child process, for the current client.

        Raises the function's BeizError, JobFailed, or NoSlot if it cannot start within `wait`.
        """
        started = asyncio.Event()
        task = asyncio.create_task(self._run(kind, function, arguments, wait, started))
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        try:
            return await asyncio.shield(task)
        except asyncio.CancelledError:
            if not started.is_set():  # a job that runs keeps its slot, even if nobody waits for it
                task.cancel()
            raise

    async def close(self) -> None:
        """Drops all jobs, and ends the processes."""
        for task in self._tasks:
            task.cancel()
        for process in self._processes:
            await process.stop()

    async def _run(
        self,
        kind: JobKind,
        function: Callable[..., T],
        arguments: tuple[object, ...],
        wait: float,
        started: asyncio.Event,
    ) -> T:
        place = self._places[kind]
        async with place.slots.held(place.priority, current_client.get(), wait):
            started.set()
            for _ in range(place.attempts - 1):
                try:
                    return await _call(place, function, arguments)
                except WorkerEnded as error:
                    logs.warning("job tried again", kind=kind.name.lower(), reason=str(error))
            return await _call(place, function, arguments)

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            task.exception()  # or asyncio would log the failure of a job whose caller has left


async def _call(place: _Place, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
    client = current_client.get()
    try:
        async with asyncio.timeout(place.seconds):
            answer = await place.process.run(function, *arguments)
    except TimeoutError:
        place.slots.charge(client, place.seconds)
        await place.process.stop()
        raise JobFailed(f"no answer in {place.seconds} s") from None
    place.slots.charge(client, answer.cpu_seconds)
    if not answer.succeeded:
        raise JobFailed(answer.value)
    if isinstance(answer.value, BeizError):
        raise answer.value
    result: T = answer.value
    return result


def _busy(kind: JobKind) -> ApiError:
    if kind is JobKind.GENERAL:
        return server_full()
    return ApiError(503, "coach-busy", N_("The coach is busy. Try again in a moment."))


def _failed(kind: JobKind) -> ApiError:
    if kind is JobKind.GENERAL:
        return fault()
    return ApiError(500, "coach-failed", N_("The coach failed. The server's log says why."))
