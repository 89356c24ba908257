"""Choosing a bot's move. A cheaper level moves while the wanted one is cold, busy or broken."""

import asyncio
import time
from contextvars import Context
from dataclasses import dataclass

from beiz.bots import SEARCHING_LEVELS, levels
from beiz.games.interfaces import View
from beiz.room import logs
from beiz.room.metrics import Metrics
from beiz.room.workers import bot_jobs
from beiz.room.workers.job_queue import WAIT_SECONDS, JobKind, JobQueue
from beiz.room.workers.process import JobFailed, WorkerEnded
from beiz.room.workers.slots import NoSlot

BOOK = "book"
# How long a move may wait for its turn in the queue, at each level, before a cheaper one is tried.
PATIENCE_SECONDS = {JobKind.BOT_MOVE: 3, JobKind.UNATTENDED_MOVE: 60}
LOADING_SECONDS = 2.5  # long enough to load compiled kernels, and far too short to compile them
RETRY_SECONDS = 60  # after a warm-up that failed
LOST_RETRY_SECONDS = 10  # after one whose process ended
INSIST_SECONDS = 1  # between the attempts of a table that accepts no other level


@dataclass(frozen=True)
class Choice:
    action: str
    level: str


@dataclass(frozen=True)
class _Attempt:
    move: str | None = None
    reason: str = ""  # why there is none, as the metrics count it


@dataclass(frozen=True)
class _WarmUp:
    task: asyncio.Task[bool]
    began: float
    process_exits: int


class BotPool:
    def __init__(self, jobs: JobQueue, metrics: Metrics) -> None:
        self._jobs = jobs
        self._metrics = metrics
        self._warm_ups: dict[tuple[str, str], _WarmUp] = {}

    def prepare(self, game: str, level: str) -> None:
        """Starts warming up a level, and those that stand in for it, in the background."""
        exits = self._jobs.process_exits(JobKind.WARM_UP)
        for wanted in reversed(_search_levels(game, level)):
            last = self._warm_ups.get((game, wanted))
            if last is None or self._has_expired(last):
                task = asyncio.create_task(self._warm_up(game, wanted), context=Context())
                self._warm_ups[game, wanted] = _WarmUp(task, time.monotonic(), exits)

    async def choose(
        self, level: str, view: View, seed: int, *, attended: bool = True, insist: bool = False
    ) -> Choice:
        """A legal move, and the level that found it.

        A table is `attended` if a person plays there. With `insist`, no other level moves,
        however long that takes.
        """
        kind = JobKind.BOT_MOVE if attended else JobKind.UNATTENDED_MOVE
        if insist:
            pause: float = INSIST_SECONDS
            while not (attempt := await self._attempt(level, view, seed, kind, WAIT_SECONDS)).move:
                await asyncio.sleep(pause)
                if attempt.reason == "failed":
                    pause = min(2 * pause, RETRY_SECONDS)
            return Choice(attempt.move, level)
        candidates = _search_levels(view["game"], level) or [level]
        while candidates:
            candidate = candidates.pop(0)
            attempt = await self._attempt(candidate, view, seed, kind, PATIENCE_SECONDS[kind])
            if attempt.move:
                return Choice(attempt.move, candidate)
            self._metrics.substitutes.labels(attempt.reason).inc()
            if candidate != BOOK and (attempt.reason == "failed" or not candidates):
                candidates = [BOOK]
        return Choice(view["legal_actions"][0], "random")

    def close(self) -> None:
        for warm_up in self._warm_ups.values():
            warm_up.task.cancel()

    async def _attempt(
        self, level: str, view: View, seed: int, kind: JobKind, wait: float
    ) -> _Attempt:
        try:
            with self._metrics.bot_seconds.labels(level).time():
                try:
                    move = await self._think(level, view, seed, kind, wait)
                except WorkerEnded:
                    move = await self._think(level, view, seed, kind, wait)
        except NoSlot:
            return _Attempt(reason="busy")
        except Exception as error:
            fault = str(error) if isinstance(error, JobFailed) else logs.describe(error)
        else:
            if move is None:
                return _Attempt(reason="warming")
            if move in view["legal_actions"]:
                return _Attempt(move)
            fault = "an illegal move"
        logs.warning("bot failed", game=view["game"], bot=level, error=fault)
        return _Attempt(reason="failed")

    async def _think(
        self, level: str, view: View, seed: int, kind: JobKind, wait: float
    ) -> str | None:
        """The level's move, or None while its kernels are not loaded."""
        if level not in SEARCHING_LEVELS:
            return bot_jobs.choose(level, view, seed)  # quicker than handing it to a thread
        self.prepare(view["game"], level)
        if not await self._is_warm(self._warm_ups[view["game"], level]):
            return None
        if len(view["legal_actions"]) == 1:
            return str(view["legal_actions"][0])  # every level plays it, so it need not queue
        return await self._jobs.run(kind, bot_jobs.choose, level, view, seed, wait=wait)

    async def _warm_up(self, game: str, level: str) -> bool:
        logs.info("warming up; a cheaper bot moves meanwhile", game=game, bot=level)
        began = time.monotonic()
        try:
            await self._jobs.run(JobKind.WARM_UP, bot_jobs.warm_up, game, level)
        except (JobFailed, NoSlot) as error:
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
        age = time.monotonic() - warm_up.began
        is_lost = warm_up.process_exits != self._jobs.process_exits(JobKind.WARM_UP)
        if warm_up.task.result():
            return is_lost
        return age > (LOST_RETRY_SECONDS if is_lost else RETRY_SECONDS)


def _search_levels(game: str, level: str) -> list[str]:
    """The searching levels from `level` down."""
    if level not in SEARCHING_LEVELS:
        return []
    up_to = SEARCHING_LEVELS[: SEARCHING_LEVELS.index(level) + 1]
    return [name for name in reversed(up_to) if name in levels(game)]
