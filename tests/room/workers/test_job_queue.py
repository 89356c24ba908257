import asyncio

import pytest

from beiz.room.workers import job_queue
from beiz.room.workers.job_queue import JobKind, JobQueue


class FakeProcess:
    """Runs each job, which here is a coroutine function, on the test's own loop."""

    def __init__(self, _niceness):
        self.exits = 0

    async def run(self, function):
        return await function()

    async def stop(self):
        self.exits += 1


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


def test_a_job_waits_only_for_its_own_kind_even_one_whose_caller_has_left():
    async def check():
        queue, release, started = JobQueue(2, FakeProcess), asyncio.Event(), []

        def submit(kind):
            async def job():
                started.append(kind)
                await release.wait()

            return asyncio.create_task(queue.run(kind, job))

        first, *others = [submit(kind) for kind in [*JobKind] * 3]
        await settle()
        first.cancel()
        await settle()
        assert started == [*JobKind, JobKind.BOT_MOVE]
        release.set()
        await asyncio.gather(*others)
        assert [queue.pending(kind).total for kind in JobKind] == [0] * len(JobKind)

    asyncio.run(check())


def test_a_hung_review_ends_its_process_and_spares_that_of_bots_and_hints(monkeypatch):
    monkeypatch.setattr(job_queue, "COACH_TIMEOUT_SECONDS", 0)

    async def check():
        queue = JobQueue(1, FakeProcess)
        with pytest.raises(TimeoutError):
            await queue.run(JobKind.REVIEW, asyncio.Event().wait)
        ended = {kind for kind in JobKind if queue.process_exits(kind)}
        assert ended == {JobKind.REVIEW, JobKind.REVIEW_PAGE}

    asyncio.run(check())


def test_closing_drops_the_jobs_that_would_start_a_process_again():
    async def check():
        queue, never = JobQueue(1, FakeProcess), asyncio.Event().wait
        callers = [asyncio.create_task(queue.run(JobKind.HINT, never)) for _ in range(2)]
        await settle()
        await queue.close()
        await settle()
        assert all(caller.cancelled() for caller in callers)

    asyncio.run(check())
