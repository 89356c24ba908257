import asyncio
import time

import pytest
from fixtures.room.clients import settle, task_for

from beiz.room.http import cpu_share
from beiz.room.http.clients import Clients, in_thread, metered


def burn(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass


def test_a_newcomer_passes_the_work_that_another_client_has_piled_up():
    done = []

    async def work(name, seconds):
        await asyncio.sleep(0)  # so that all are admitted before any has cost anything
        burn(seconds)
        done.append(name)

    async def check():
        clients = Clients(1)
        piled = [clients["hog"].cpu.run(work(n, 2 * cpu_share.BURST_SECONDS)) for n in range(4)]
        await asyncio.gather(*piled, clients["other"].cpu.run(work("other", 0)))

    asyncio.run(check())
    assert done == [0, "other", 1, 2, 3]


def test_work_that_is_cancelled_while_it_waits_cleans_up_and_frees_its_place():
    cleaned = []

    async def work(client):
        try:
            client.cpu.charge(3600)
            await asyncio.sleep(0)
        finally:
            cleaned.append(True)

    async def check():
        client = Clients(1)["hog"]
        waiting = asyncio.create_task(client.cpu.run(work(client)))
        await settle()
        assert not cleaned
        waiting.cancel()
        with pytest.raises(asyncio.CancelledError):
            await waiting
        assert cleaned

    asyncio.run(check())


def test_a_client_in_debt_gets_no_thread():
    async def request(job):
        return await metered(in_thread(job))

    async def check():
        clients = Clients(1)
        clients["hog"].cpu.charge(3600)
        held = task_for(clients["hog"], request(int))
        assert await task_for(clients["other"], request(int)) == 0
        assert not held.done()

    asyncio.run(check())
