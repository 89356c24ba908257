import asyncio

import pytest

import beiz
from beiz.bots import LEVELS
from beiz.room.metrics import Metrics
from beiz.room.workers import bot_jobs, bot_pool, job_queue
from beiz.room.workers.bot_pool import BotPool
from beiz.room.workers.job_queue import JobKind, JobQueue
from beiz.room.workers.process import Answer, WorkerEnded

GAME = beiz.new_game("coiffeur", seed=1)
VIEW = GAME.view(GAME.to_act)


class ScriptedProcess:
    """Warms up and thinks when the test lets it."""

    def __init__(self, answer="pass"):
        self.exits = self.ends = 0
        self.answer = answer
        self.compiled, self.free = asyncio.Event(), asyncio.Event()

    async def run(self, function, *arguments):
        await (self.compiled if function is bot_jobs.warm_up else self.free).wait()
        if function is bot_jobs.warm_up:
            return Answer(True, None, 0)
        if self.ends:
            self.ends, self.exits = self.ends - 1, self.exits + 1
            raise WorkerEnded("killed")
        return Answer(self.answer != "raises", self.answer, 0)

    async def stop(self):
        self.exits += 1


def pool_with(process, *events):
    bots = BotPool(JobQueue(1, lambda _niceness: process), Metrics())
    for event in events:
        event.set()
    return bots


@pytest.fixture(autouse=True)
def all_levels(monkeypatch):
    monkeypatch.setattr(bot_pool, "levels", lambda game: LEVELS)


def test_no_move_waits_for_a_compile(monkeypatch):
    monkeypatch.setattr(bot_pool, "LOADING_SECONDS", 0)

    async def check():
        process = ScriptedProcess()
        bots = pool_with(process, process.free)
        assert (await bots.choose("expert", VIEW, 1)).level == "book"
        process.compiled.set()
        await asyncio.sleep(0.01)
        assert (await bots.choose("expert", VIEW, 1)).level == "expert"

    asyncio.run(check())


def test_a_move_that_cannot_start_in_time_goes_to_book_unless_its_table_insists(monkeypatch):
    monkeypatch.setitem(bot_pool.PATIENCE_SECONDS, JobKind.BOT_MOVE, 0.01)

    async def check():
        process = ScriptedProcess()
        bots = pool_with(process, process.compiled)
        ways = [{}, {"insist": True}, {"attended": False}]
        waiting = [asyncio.create_task(bots.choose("expert", VIEW, 1, **way)) for way in ways]
        await asyncio.sleep(0.01)
        assert (await bots.choose("expert", VIEW, 1)).level == "book"
        process.free.set()
        assert [choice.level for choice in await asyncio.gather(*waiting)] == ["expert"] * 3

    asyncio.run(check())


def test_a_table_that_insists_waits_out_a_compile_and_crashes(monkeypatch):
    monkeypatch.setattr(bot_pool, "LOADING_SECONDS", 0)
    monkeypatch.setattr(bot_pool, "INSIST_SECONDS", 0.001)

    async def check():
        process = ScriptedProcess()
        bots, process.ends = pool_with(process, process.free), 3
        choice = asyncio.create_task(bots.choose("expert", VIEW, 1, insist=True))
        await asyncio.sleep(0.01)
        assert not choice.done()
        process.compiled.set()
        assert await choice == bot_pool.Choice("pass", "expert")

    asyncio.run(check())


def test_a_move_whose_process_is_killed_is_made_by_the_next_one():
    async def check():
        process = ScriptedProcess()
        bots, process.ends = pool_with(process, process.compiled, process.free), 1
        assert (await bots.choose("expert", VIEW, 1)).level == "expert"

    asyncio.run(check())


@pytest.mark.parametrize("answer", ["raises", "play XX", "hangs"])
def test_a_bot_that_fails_is_replaced_by_book_and_logged(answer, caplog, monkeypatch):
    monkeypatch.setattr(job_queue, "MOVE_SECONDS", 0.01)

    async def choose():
        process = ScriptedProcess(answer)
        events = [process.compiled] if answer == "hangs" else [process.compiled, process.free]
        return await pool_with(process, *events).choose("expert", VIEW, 1)

    assert asyncio.run(choose()) == bot_pool.Choice(beiz.bot("book", seed=1).choose(VIEW), "book")
    [failure] = [record for record in caplog.records if record.message == "bot failed"]
    assert failure.facts["bot"] == "expert"
