"""Choosing a bot's move. A cheaper level moves while the wanted one is cold, busy or broken."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from beiz.bots import SEARCHING_LEVELS, levels
from beiz.games.interfaces import View
from beiz.room import logs
from beiz.room.metrics import Metrics
from beiz.room.workers import bot_jobs
from beiz.room.workers.job_queue import JobKind, JobQueue
from beiz.room.workers.process import JobFailed

BOOK = "book"
# A searching level is passed over once this many bot moves are pending for each thread.
MAX_PENDING = {"club": 24, "expert": 6}
LOADING_SECONDS = 2.5  # long enough to load compiled kernels, and far too short to compile them
RETRY_SECONDS = 60  # after a warm-up that failed


@dataclass(frozen=True)
class Choice:
    action: str
    level: str


@dataclass(frozen=True)
class _WarmUp:
    task: asyncio.Task[bool]
    began: float
    process_exits: int


class BotPool:
    def __init__(self, jobs: JobQueue, threads: int, metrics: Metrics) -> None:
        self._jobs = jobs
        self._threads = threads
        self._metrics = metrics
        self._book_thread = ThreadPoolExecutor(1, "book")
        self._warm_ups: dict[tuple[str, str], _WarmUp] = {}

    def prepare(self, game: str, level: str) -> None:
        """Starts warming up a level, and those that stand in for it, in the background."""
        exits = self._jobs.process_exits(JobKind.WARM_UP)
        for wanted in reversed(_search_levels(game, level)):
            last = self._warm_ups.get((game, wanted))
            if last is None or self._has_expired(last):
                task = asyncio.create_task(self._warm_up(game, wanted))
                self._warm_ups[game, wanted] = _WarmUp(task, time.monotonic(), exits)

    async def choose(self, level: str, view: View, seed: int) -> Choice:
        """A legal move, and the level that found it."""
        for candidate in (await self._best_available(view["game"], level), BOOK):
            try:
                with self._metrics.bot_seconds.labels(candidate).time():
                    action = await self._run(candidate, view, seed)
            except Exception as error:
                fault = str(error) if isinstance(error, JobFailed) else logs.describe(error)
            else:
                if action in view["legal_actions"]:
                    return Choice(action, candidate)
                fault = "an illegal move"
            logs.warning("bot failed", game=view["game"], bot=candidate, error=fault)
            self._metrics.substitutes.labels("failed").inc()
        return Choice(view["legal_actions"][0], "random")

    def close(self) -> None:
        for warm_up in self._warm_ups.values():
            warm_up.task.cancel()
        self._book_thread.shutdown(cancel_futures=True)

    async def _best_available(self, game: str, level: str) -> str:
        if level not in SEARCHING_LEVELS:
            return level
        self.prepare(game, level)
        pending = self._jobs.pending(JobKind.BOT_MOVE)
        for candidate in _search_levels(game, level):
            if not await self._is_warm(self._warm_ups[game, candidate]):
                self._metrics.substitutes.labels("warming").inc()
            elif pending.total >= MAX_PENDING[candidate] * self._threads:
                self._metrics.substitutes.labels("busy").inc()
            else:
                return candidate
        return BOOK

    async def _run(self, level: str, view: View, seed: int) -> str:
        if level not in SEARCHING_LEVELS:
            return await asyncio.get_running_loop().run_in_executor(
                self._book_thread, bot_jobs.choose, level, view, seed
            )
        return await self._jobs.run(JobKind.BOT_MOVE, bot_jobs.choose, level, view, seed)

    async def _warm_up(self, game: str, level: str) -> bool:
        logs.info("warming up; a cheaper bot moves meanwhile", game=game, bot=level)
        began = time.monotonic()
        try:
            await self._jobs.run(JobKind.WARM_UP, bot_jobs.warm_up, game, level)
        except JobFailed as error:
            logs.warning("bot failed to warm up", game=game, bot=level, error=str(error))
            return False
        logs.info("bot ready", game=game, bot=level, seconds=round(time.monotonic() - began, 1))
        return True

    async def _is_warm(self, warm_up: _WarmUp) -> bool:
        remaining = warm_up.began + LOADING_SECONDS - time.monotonic()
        if remaining > 0:
            await asyncio.wait([warm_up.task], timeout=remaining)
        return warm_up.task.done() and warm_up.task.result()

    def _has_expired(self, warm_up: _WarmUp) -> bool:
        if not warm_up.task.done():
            return False
        if warm_up.task.result():
            return warm_up.process_exits != self._jobs.process_exits(JobKind.WARM_UP)
        return time.monotonic() - warm_up.began > RETRY_SECONDS


def _search_levels(game: str, level: str) -> list[str]:
    """The searching levels from `level` down."""
    if level not in SEARCHING_LEVELS:
        return []
    up_to = SEARCHING_LEVELS[: SEARCHING_LEVELS.index(level) + 1]
    return [name for name in reversed(up_to) if name in levels(game)]
