import asyncio
import os
import subprocess
import sys

import pytest

from beiz.room.workers import child
from beiz.room.workers.process import WorkerEnded, WorkerProcess


def test_the_worker_survives_a_failing_call_and_comes_back_after_a_crash():
    async def check():
        worker = WorkerProcess(niceness=0)
        first = (await worker.run(os.getpid)).value
        await worker.run(print, "noise")
        failure = await worker.run(int, "the Puur")
        assert not failure.succeeded
        assert "ValueError" in failure.value
        assert "Puur" not in failure.value
        assert (await worker.run(os.getpid)).value == first != os.getpid()
        with pytest.raises(WorkerEnded, match="status 3"):
            await worker.run(os._exit, 3)
        assert (await worker.run(os.getpid)).value != first
        await worker.stop()

    asyncio.run(check())


def test_a_job_finds_numpy_loaded_and_nobody_waiting_on_standard_input():
    async def check():
        worker = WorkerProcess(niceness=0)
        assert (await worker.run(eval, "'numpy' in __import__('sys').modules")).value is True
        assert (await worker.run(os.read, 0, 1)).value == b""
        await worker.stop()

    asyncio.run(check())


def test_the_worker_ends_when_the_server_is_gone():
    command = [sys.executable, "-m", child.__name__, "0"]
    assert subprocess.run(command, input=b"", timeout=120).returncode == 0
