"""The server's handle on a child process, where a compile or a crash cannot touch the tables."""

import asyncio
import itertools
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from typing import Any

from beiz.room.workers import child

END_SECONDS = 5  # for a killed process to be gone
LOWEST_NICENESS = 10  # from here on, Windows runs a process only when nothing else wants the core


class JobFailed(Exception):
    """A call raised, hung or lost its process. The message is safe to log."""


class WorkerEnded(JobFailed):
    """The process ended during the call, which may well succeed in the next one."""


@dataclass(frozen=True)
class Answer:
    succeeded: bool
    value: Any  # what the call returned, or where it raised
    cpu_seconds: float


class WorkerProcess:
    """Starts at the first call, and again after it has ended. Each call gets a thread."""

    def __init__(self, niceness: int) -> None:
        self.exits = 0
        self._niceness = niceness
        self._numbers = itertools.count()
        self._calls: dict[int, asyncio.Future[Answer]] = {}
        self._starting = asyncio.Lock()
        self._process: asyncio.subprocess.Process | None = None
        self._reading: asyncio.Task[None] | None = None

    async def run(self, function: Callable[..., object], *arguments: object) -> Answer:
        """Calls a module-level function on a thread of the process. Raises JobFailed.

        The caller sets the time limit, and then calls `stop`.
        """
        call = pickle.dumps((function, arguments))
        process = await self._started()
        assert process.stdin
        number = next(self._numbers)
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._calls[number] = answer
        if not process.stdin.is_closing():  # or else the process has ended, and the call will too
            process.stdin.write(child.HEADER.pack(number, 0, len(call)) + call)
        return await answer

    async def stop(self) -> None:
        """Ends the process, and with it the calls under way."""
        if (process := self._process) and self._reading:
            with suppress(ProcessLookupError):
                process.kill()
            await asyncio.wait([self._reading], timeout=END_SECONDS)
            self._forget(process)

    async def _started(self) -> asyncio.subprocess.Process:
        async with self._starting:
            if self._process is None:
                command = (sys.executable, "-P", "-m", child.__name__, str(self._niceness))
                pipe = asyncio.subprocess.PIPE
                try:
                    self._process = await asyncio.create_subprocess_exec(
                        *command, stdin=pipe, stdout=pipe, **_priority(self._niceness)
                    )
                except OSError as error:
                    raise JobFailed(f"the worker did not start: {error.strerror}") from None
                reading = self._read_answers(self._process)
                self._reading = asyncio.create_task(reading, context=Context())
            return self._process

    async def _read_answers(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        with suppress(asyncio.IncompleteReadError, OSError):
            while True:
                header = await process.stdout.readexactly(child.HEADER.size)
                number, seconds, length = child.HEADER.unpack(header)
                pickled = await process.stdout.readexactly(length)
                if (call := self._calls.pop(number, None)) and not call.done():
                    call.set_result(_unpickled(pickled, seconds))
        with suppress(TimeoutError):
            await asyncio.wait_for(process.wait(), END_SECONDS)
        self._forget(process)

    def _forget(self, process: asyncio.subprocess.Process) -> None:
        if self._process is not process:
            return
        self._process = None
        self.exits += 1
        while self._calls:
            if not (call := self._calls.popitem()[1]).done():
                call.set_exception(WorkerEnded(f"the worker ended, status {process.returncode}"))


def _unpickled(pickled: bytes, cpu_seconds: float) -> Answer:
    try:
        succeeded, value = pickle.loads(pickled)
    except Exception as error:
        return Answer(False, f"{type(error).__name__} in reading the answer", cpu_seconds)
    return Answer(succeeded, value, cpu_seconds)


def _priority(niceness: int) -> dict[str, Any]:
    """Windows has classes in place of niceness. Elsewhere the child lowers its own priority."""
    flags: dict[str, Any] = {}
    if sys.platform == "win32":
        low, lowest = subprocess.BELOW_NORMAL_PRIORITY_CLASS, subprocess.IDLE_PRIORITY_CLASS
        flags["creationflags"] = low if niceness < LOWEST_NICENESS else lowest
    return flags
