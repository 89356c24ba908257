"""The server's handle on a child process, where a compile or a crash cannot touch the tables."""

import asyncio
import itertools
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from beiz.room.workers import child

T = TypeVar("T")


class JobFailed(Exception):
    """A call raised, or the process died. The message is safe to log."""


class WorkerProcess:
    """Starts at the first call, and again after it has ended. Each call gets a thread."""

    def __init__(self, niceness: int) -> None:
        self.exits = 0
        self._niceness = niceness
        self._numbers = itertools.count()
        self._calls: dict[int, asyncio.Future[Any]] = {}
        self._starting = asyncio.Lock()
        self._process: asyncio.subprocess.Process | None = None
        self._reading: asyncio.Task[None] | None = None

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        """Calls a module-level function on a thread of the process. Raises JobFailed."""
        call = pickle.dumps((function, arguments))
        process = await self._started()
        assert process.stdin
        if process.stdin.is_closing():
            raise JobFailed("the worker has ended")
        number = next(self._numbers)
        self._calls[number] = answer = asyncio.get_running_loop().create_future()
        process.stdin.write(child.HEADER.pack(number, len(call)) + call)
        result: T = await answer
        return result

    async def stop(self) -> None:
        """Ends the process, and with it the calls under way."""
        if self._process and self._reading:
            with suppress(ProcessLookupError):
                self._process.kill()
            await asyncio.shield(self._reading)

    async def _started(self) -> asyncio.subprocess.Process:
        async with self._starting:
            if self._process is None:
                command = (sys.executable, "-P", "-m", child.__name__, str(self._niceness))
                pipe = asyncio.subprocess.PIPE
                try:
                    self._process = await asyncio.create_subprocess_exec(
                        *command, stdin=pipe, stdout=pipe
                    )
                except OSError as error:
                    raise JobFailed(f"the worker did not start: {error.strerror}") from None
                self._reading = asyncio.create_task(self._read_answers(self._process))
            return self._process

    async def _read_answers(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        with suppress(asyncio.IncompleteReadError):
            while True:
                number, length = child.HEADER.unpack(
                    await process.stdout.readexactly(child.HEADER.size)
                )
                answer = await process.stdout.readexactly(length)
                _settle(self._calls.pop(number), *pickle.loads(answer))
        status = await process.wait()
        self._process = None
        self.exits += 1
        while self._calls:
            _settle(self._calls.popitem()[1], False, f"the worker ended with status {status}")


def _settle(call: asyncio.Future[Any], succeeded: bool, value: Any) -> None:
    if call.cancelled():
        return
    if succeeded:
        call.set_result(value)
    else:
        call.set_exception(JobFailed(value))
