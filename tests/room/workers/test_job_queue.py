import asyncio
import os
from types import SimpleNamespace

import pytest
from fixtures.room.clients import settle, task_for

import beiz
from beiz.room.http.clients import Clients
from beiz.room.workers import job_queue, slots
from beiz.room.workers.job_queue import JobKind, JobQueue
from beiz.room.workers.process import Answer, JobFailed


class FakeProcess:
    """Runs each job, which here is a coroutine function, on the test's own loop."""

    def __init__(self, _niceness):
        self.exits = 0

    async def run(self, function):
        return Answer(True, await function(), cpu_seconds=1)

    async def stop(self):
        self.exits += 1


class Jobs:
    """A queue with one bot thread, whose jobs all run until `finish`."""

    def __init__(self):
        self.queue, self.clients = JobQueue(1, FakeProcess), Clients(1)
        self.started, self.callers, self._release = [], [], asyncio.Event()

    async def submit(self, kind, clients):
        for name in clients:

            async def job(name=name):
                self.started.append(name)
                await self._release.wait()

            self.callers.append(task_for(self.clients[name], self.queue.ask(kind, job)))
        await settle()

    async def finish(self):
        self._release.set()
        answers = await asyncio.gather(*self.callers, return_exceptions=True)
        return [getattr(each, "status", 200) for each in answers]


@pytest.mark.parametrize(("waited", "order"), [(0, "uppu"), (slots.STARVED_SECONDS + 1, "uupp")])
def test_peoples_bots_move_first_but_starve_no_unattended_one(monkeypatch, waited, order):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(slots, "time", clock)

    async def check():
        jobs = Jobs()
        await jobs.submit(JobKind.UNATTENDED_MOVE, "uu")
        clock.monotonic = lambda: waited
        await jobs.submit(JobKind.BOT_MOVE, "pp")
        await jobs.finish()
        assert "".join(jobs.started) == order

    asyncio.run(check())


def test_the_client_that_has_used_least_goes_next():
    async def check():
        jobs = Jobs()
        await jobs.submit(JobKind.BOT_MOVE, "aaaabbb")
        await jobs.finish()
        assert "".join(jobs.started) == "abababa"

    asyncio.run(check())


@pytest.mark.parametrize("kind", [JobKind.HINT, JobKind.REVIEW, JobKind.GENERAL])
def test_one_clients_long_jobs_hold_up_no_other_client_and_no_bot(kind):
    async def check():
        jobs = Jobs()
        await jobs.submit(kind, "aaab")
        await jobs.submit(JobKind.BOT_MOVE, "c")
        assert "".join(jobs.started) == "abc"
        await jobs.finish()

    asyncio.run(check())


def test_a_job_whose_caller_has_left_keeps_its_slot_or_never_starts():
    async def check():
        jobs = Jobs()
        await jobs.submit(JobKind.BOT_MOVE, "abc")
        for caller in jobs.callers[:2]:
            caller.cancel()
        await settle()
        assert jobs.started == ["a"]
        await jobs.finish()
        assert jobs.started == ["a", "c"]

    asyncio.run(check())


def test_no_clients_can_fill_the_queue_against_another(monkeypatch):
    monkeypatch.setattr(job_queue, "MAX_PENDING_PER_CLIENT", 2)
    monkeypatch.setattr(job_queue, "MAX_PENDING", 3)

    async def check():
        jobs = Jobs()
        await jobs.submit(JobKind.REVIEW, "aaabbc")
        assert await jobs.finish() == [200, 200, 429, 200, 503, 200]

    asyncio.run(check())


def test_a_hung_review_ends_its_process_and_spares_that_of_bots_and_hints(monkeypatch):
    monkeypatch.setattr(job_queue, "JOB_SECONDS", 0)

    async def check():
        queue = JobQueue(1, FakeProcess)
        with pytest.raises(JobFailed, match="no answer"):
            await queue.run(JobKind.REVIEW, asyncio.Event().wait)
        ended = {kind for kind in JobKind if queue.process_exits(kind)}
        assert ended == {JobKind.REVIEW, JobKind.REVIEW_PAGE, JobKind.GENERAL}

    asyncio.run(check())


def test_a_job_whose_process_is_killed_is_tried_once_more(tmp_path):
    dies_once = (
        f"import os\nif not os.path.exists({str(tmp_path / 'died')!r}):\n"
        f"    os.mkdir({str(tmp_path / 'died')!r}); os._exit(9)"
    )

    async def check():
        queue = JobQueue(1)
        await queue.ask(JobKind.GENERAL, exec, dies_once)
        assert queue.process_exits(JobKind.GENERAL) == 1
        with pytest.raises(beiz.BadOption, match="chess"):
            await queue.ask(JobKind.GENERAL, beiz.new_game, "chess")
        with pytest.raises(Exception, match="The server failed"):
            await queue.ask(JobKind.GENERAL, os._exit, 9)
        assert queue.process_exits(JobKind.GENERAL) == 3
        await queue.close()

    asyncio.run(check())


def test_closing_drops_the_jobs_that_would_start_a_process_again():
    async def check():
        jobs = Jobs()
        await jobs.submit(JobKind.HINT, "aa")
        await jobs.queue.close()
        await settle()
        assert all(caller.cancelled() for caller in jobs.callers)
        assert jobs.started == ["a"]

    asyncio.run(check())
