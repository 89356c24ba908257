import asyncio

import pytest

import beiz
from beiz.bots import LEVELS
from beiz.room.metrics import Metrics
from beiz.room.workers import bot_jobs, bot_pool
from beiz.room.workers.bot_pool import BotPool
from beiz.room.workers.process import EngineFailed

GAME = beiz.new_game("coiffeur", seed=1)
VIEW = GAME.view(GAME.to_act)


class ScriptedEngine:
    """Warms up and thinks when the test lets it."""

    def __init__(self, answer="pass"):
        self.deaths = 0
        self.answer = answer
        self.compiled, self.free = asyncio.Event(), asyncio.Event()

    async def run(self, function, *arguments):
        await (self.compiled if function is bot_jobs.warm_up else self.free).wait()
        if function is bot_jobs.choose and isinstance(self.answer, Exception):
            raise self.answer
        return self.answer

    async def stop(self):
        self.deaths += 1


def pool_with(engine, *events):
    bots = BotPool(1, Metrics())
    bots.engine = engine
    for event in events:
        event.set()
    return bots


@pytest.fixture(autouse=True)
def all_levels(monkeypatch):
    monkeypatch.setattr(bot_pool, "levels", lambda game: LEVELS)


def test_no_move_waits_for_a_compile(monkeypatch):
    monkeypatch.setattr(bot_pool, "LOADING_SECONDS", 0)

    async def check():
        engine = ScriptedEngine()
        bots = pool_with(engine, engine.free)
        assert (await bots.choose("expert", VIEW, 1)).level == "book"
        engine.compiled.set()
        await asyncio.sleep(0.01)
        assert (await bots.choose("expert", VIEW, 1)).level == "expert"

    asyncio.run(check())


def test_under_load_cheaper_levels_move_and_book_waits_for_no_search():
    async def check():
        engine = ScriptedEngine()
        bots = pool_with(engine, engine.compiled)
        searches = [asyncio.create_task(bots.choose("expert", VIEW, 1)) for _ in range(24)]
        await asyncio.sleep(0.01)
        assert (await bots.choose("expert", VIEW, 1)).level == "book"
        engine.free.set()
        chosen = [choice.level for choice in await asyncio.gather(*searches)]
        assert sorted(chosen) == ["club"] * 18 + ["expert"] * 6

    asyncio.run(check())


@pytest.mark.parametrize("answer", [EngineFailed("KeyError"), "play XX", "hangs"])
def test_a_bot_that_fails_is_replaced_by_book_and_logged(answer, caplog, monkeypatch):
    monkeypatch.setattr(bot_pool, "HUNG_SECONDS", 0.01)

    async def choose():
        engine = ScriptedEngine(answer)
        events = [engine.compiled] if answer == "hangs" else [engine.compiled, engine.free]
        return await pool_with(engine, *events).choose("expert", VIEW, 1)

    assert asyncio.run(choose()) == bot_pool.Choice(beiz.bot("book", seed=1).choose(VIEW), "book")
    [failure] = [record for record in caplog.records if record.message == "bot failed"]
    assert failure.facts["bot"] == "expert"
