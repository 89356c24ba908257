import asyncio

import pytest

import beiz
from beiz.bots import LEVELS
from beiz.room.metrics import Metrics
from beiz.room.workers import bot_jobs, bot_pool, job_queue
from beiz.room.workers.bot_pool import BotPool
from beiz.room.workers.job_queue import JobQueue
from beiz.room.workers.process import JobFailed

GAME = beiz.new_game("coiffeur", seed=1)
VIEW = GAME.view(GAME.to_act)


class ScriptedProcess:
    """Warms up and thinks when the test lets it."""

    def __init__(self, answer="pass"):
        self.exits = 0
        self.answer = answer
        self.compiled, self.free = asyncio.Event(), asyncio.Event()

    async def run(self, function, *arguments):
        await (self.compiled if function is bot_jobs.warm_up else self.free).wait()
        if function is bot_jobs.choose and isinstance(self.answer, Exception):
            raise self.answer
        return self.answer

    async def stop(self):
        self.exits += 1


def pool_with(process, *events):
    bots = BotPool(JobQueue(1, lambda _niceness: process), 1, Metrics())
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


def test_under_load_cheaper_levels_move_and_book_waits_for_no_search():
    async def check():
        process = ScriptedProcess()
        bots = pool_with(process, process.compiled)
        searches = [asyncio.create_task(bots.choose("expert", VIEW, 1)) for _ in range(24)]
        await asyncio.sleep(0.01)
        assert (await bots.choose("expert", VIEW, 1)).level == "book"
        process.free.set()
        chosen = [choice.level for choice in await asyncio.gather(*searches)]
        assert sorted(chosen) == ["club"] * 18 + ["expert"] * 6

    asyncio.run(check())


@pytest.mark.parametrize("answer", [JobFailed("KeyError"), "play XX", "hangs"])
def test_a_bot_that_fails_is_replaced_by_book_and_logged(answer, caplog, monkeypatch):
    monkeypatch.setattr(job_queue, "BOT_TIMEOUT_SECONDS", 0.01)

    async def choose():
        process = ScriptedProcess(answer)
        events = [process.compiled] if answer == "hangs" else [process.compiled, process.free]
        return await pool_with(process, *events).choose("expert", VIEW, 1)

    assert asyncio.run(choose()) == bot_pool.Choice(beiz.bot("book", seed=1).choose(VIEW), "book")
    [failure] = [record for record in caplog.records if record.message == "bot failed"]
    assert failure.facts["bot"] == "expert"
