import asyncio
import os
import subprocess
import sys

import pytest

from beiz.room.workers import child
from beiz.room.workers.process import JobFailed, WorkerProcess


def test_the_worker_survives_a_failing_call_and_comes_back_after_a_crash():
    async def check():
        worker = WorkerProcess(niceness=0)
        first = await worker.run(os.getpid)
        await worker.run(print, "noise")
        with pytest.raises(JobFailed, match="ValueError") as failure:
            await worker.run(int, "the Puur")
        assert "Puur" not in str(failure.value)
        assert await worker.run(os.getpid) == first != os.getpid()
        with pytest.raises(JobFailed, match="status 3"):
            await worker.run(os._exit, 3)
        assert await worker.run(os.getpid) != first
        await worker.stop()

    asyncio.run(check())


def test_the_worker_ends_when_the_server_is_gone():
    command = [sys.executable, "-m", child.__name__, "0"]
    assert subprocess.run(command, input=b"", timeout=120).returncode == 0
