import asyncio
import os
import subprocess
import sys

import pytest

from beiz.room.workers import child
from beiz.room.workers.process import Engine, EngineFailed


def test_the_engine_survives_a_failing_call_and_comes_back_after_a_crash():
    async def check():
        engine = Engine(niceness=0)
        first = await engine.run(os.getpid)
        await engine.run(print, "noise")
        with pytest.raises(EngineFailed, match="ValueError") as failure:
            await engine.run(int, "the Puur")
        assert "Puur" not in str(failure.value)
        assert await engine.run(os.getpid) == first != os.getpid()
        with pytest.raises(EngineFailed, match="status 3"):
            await engine.run(os._exit, 3)
        assert await engine.run(os.getpid) != first
        await engine.stop()

    asyncio.run(check())


def test_the_engine_ends_when_the_server_is_gone():
    command = [sys.executable, "-m", child.__name__, "0"]
    assert subprocess.run(command, input=b"", timeout=120).returncode == 0
