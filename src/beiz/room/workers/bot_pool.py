"""Bounded thinking: a bot's turn always ends in a legal move, by a cheaper level if need be."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from beiz.bots import levels
from beiz.games.interfaces import View
from beiz.room import logs
from beiz.room.metrics import Metrics
from beiz.room.workers import bot_jobs
from beiz.room.workers.process import Engine, EngineFailed

BOOK = "book"
# The levels that search, the cheapest first, and the queue for each thread that they will join.
LONGEST_QUEUE = {"club": 24, "expert": 6}
NICENESS = 5
LOADING_SECONDS = 2.5  # long enough to load compiled kernels, and far too short to compile them
HUNG_SECONDS = 30
RETRY_SECONDS = 60


@dataclass(frozen=True)
class Choice:
    action: str
    level: str


@dataclass(frozen=True)
class _WarmUp:
    task: asyncio.Task[bool]
    began: float
    engine_deaths: int


class BotPool:
    def __init__(self, threads: int, metrics: Metrics) -> None:
        self.engine = Engine(NICENESS)
        self._threads = threads
        self._metrics = metrics
        self._quick = ThreadPoolExecutor(1, "book")
        self._searches = asyncio.Semaphore(threads)
        self._queued = 0
        self._compiling = asyncio.Lock()
        self._warm_ups: dict[tuple[str, str], _WarmUp] = {}

    def prepare(self, game: str, level: str) -> None:
        """Starts warming up a level, and those that stand in for it, in the background."""
        for wanted in reversed(_ladder(game, level)):
            last = self._warm_ups.get((game, wanted))
            if last is None or self._has_expired(last):
                task = asyncio.create_task(self._warm_up(game, wanted))
                self._warm_ups[game, wanted] = _WarmUp(task, time.monotonic(), self.engine.deaths)

    async def choose(self, level: str, view: View, seed: int) -> Choice:
        """A legal move, and the level that found it."""
        for thinker in (await self._affordable(view["game"], level), BOOK):
            try:
                with self._metrics.thinking.labels(thinker).time():
                    action = await self._think(thinker, view, seed)
            except Exception as error:
                fault = str(error) if isinstance(error, EngineFailed) else logs.describe(error)
            else:
                if action in view["legal_actions"]:
                    return Choice(action, thinker)
                fault = "an illegal move"
            logs.warning("bot failed", game=view["game"], bot=thinker, error=fault)
            self._metrics.substitutes.labels("failed").inc()
        return Choice(view["legal_actions"][0], "random")

    async def close(self) -> None:
        for warm_up in self._warm_ups.values():
            warm_up.task.cancel()
        await self.engine.stop()
        self._quick.shutdown(cancel_futures=True)

    async def _affordable(self, game: str, level: str) -> str:
        if level not in LONGEST_QUEUE:
            return level
        self.prepare(game, level)
        for candidate in _ladder(game, level):
            if not await self._is_warm(self._warm_ups[game, candidate]):
                self._metrics.substitutes.labels("warming").inc()
            elif self._queued >= LONGEST_QUEUE[candidate] * self._threads:
                self._metrics.substitutes.labels("busy").inc()
            else:
                return candidate
        return BOOK

    async def _think(self, level: str, view: View, seed: int) -> str:
        if level not in LONGEST_QUEUE:
            return await asyncio.get_running_loop().run_in_executor(
                self._quick, bot_jobs.choose, level, view, seed
            )
        # A search cannot be called back, so it keeps its thread even if the table moves on.
        self._queued += 1
        return await asyncio.shield(self._search(level, view, seed))

    async def _search(self, level: str, view: View, seed: int) -> str:
        try:
            async with self._searches, asyncio.timeout(HUNG_SECONDS):
                return await self.engine.run(bot_jobs.choose, level, view, seed)
        except TimeoutError:
            await self.engine.stop()
            raise
        finally:
            self._queued -= 1

    async def _warm_up(self, game: str, level: str) -> bool:
        async with self._compiling:
            logs.info("warming up; a cheaper bot moves meanwhile", game=game, bot=level)
            began = time.monotonic()
            try:
                await self.engine.run(bot_jobs.warm_up, game, level)
            except EngineFailed as error:
                logs.warning("bot failed to warm up", game=game, bot=level, error=str(error))
                return False
            logs.info("bot ready", game=game, bot=level, seconds=round(time.monotonic() - began, 1))
            return True

    async def _is_warm(self, warm_up: _WarmUp) -> bool:
        patience = warm_up.began + LOADING_SECONDS - time.monotonic()
        if patience > 0:
            await asyncio.wait([warm_up.task], timeout=patience)
        return warm_up.task.done() and warm_up.task.result()

    def _has_expired(self, warm_up: _WarmUp) -> bool:
        if not warm_up.task.done():
            return False
        if warm_up.task.result():
            return warm_up.engine_deaths != self.engine.deaths
        return time.monotonic() - warm_up.began > RETRY_SECONDS


def _ladder(game: str, level: str) -> list[str]:
    """The searching levels from `level` down."""
    if level not in LONGEST_QUEUE:
        return []
    searchers = list(LONGEST_QUEUE)
    offered = levels(game)
    return [name for name in reversed(searchers[: searchers.index(level) + 1]) if name in offered]
