"""What happens at a table when no person acts: bots move, clocks run out, votes lapse."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING

from beiz.room import logs
from beiz.room.http import tokens
from beiz.room.http.errors import Refusal
from beiz.room.tables.changes import playing, voting
from beiz.room.tables.model.snapshot import Duty, Snapshot
from beiz.room.workers.bot_pool import BotPool, Choice

if TYPE_CHECKING:
    from beiz.room.tables.live_table import Table

TAKE_OVER_SECONDS = 3  # how long a duty is left to the node that made the last change
UNATTENDED_AT_ONCE = 2
RETRY_SECONDS = 1
RETRY_FAULT_SECONDS = 30


@dataclass(frozen=True)
class _Watch:
    duty: Duty
    task: asyncio.Task[None]


class Duties:
    """One task for each table that waits for the server."""

    def __init__(self, bots: BotPool, *, is_shared: bool) -> None:
        self.take_over_seconds = TAKE_OVER_SECONDS if is_shared else 0
        self._bots = bots
        self._started_at = time.time()
        self._watches: dict[str, _Watch] = {}
        # Nothing else slows tables where only bots play, so they queue, and people pass them.
        self._unattended = asyncio.Semaphore(UNATTENDED_AT_ONCE)
        self._is_closed = False

    def watch(self, table: Table, *, at_once: bool) -> None:
        """Sees to the table's present duty, and drops any other."""
        now = table.now
        watch = self._watches.get(now.id)
        if watch and watch.duty == now.duty:
            return
        self.drop(now.id)
        if self._is_closed or now.progress.is_over:
            return
        for level in {seat.bot for seat in now.company.seats if seat.bot}:
            self._bots.prepare(now.setup.game, level)
        if now.duty:
            delay = 0 if at_once else self.take_over_seconds
            self._watches[now.id] = _Watch(
                now.duty, asyncio.create_task(self._see_to(table, now.duty, delay))
            )

    def drop(self, table_id: str) -> None:
        if watch := self._watches.pop(table_id, None):
            watch.task.cancel()

    def close(self) -> None:
        self._is_closed = True
        for table_id in list(self._watches):
            self.drop(table_id)

    def time_of(self, now: Snapshot, duty: Duty) -> float:
        """Nobody's clock runs while the server is down."""
        if duty.kind == "clock" and now.company.clock:
            return max(duty.at, self._started_at + now.company.clock)
        return duty.at

    async def _see_to(self, table: Table, duty: Duty, delay: float) -> None:
        due = self.time_of(table.now, duty) + delay
        # A bot thinks while people read the last move.
        if duty.kind != "bot" or delay:
            await asyncio.sleep(due - time.time())
        change = await self._decide(table.now, duty)
        await asyncio.sleep(due - time.time())
        while table.now.duty == duty:
            try:
                async with nullcontext() if table.now.company.is_attended else self._unattended:
                    # A change that has begun must be adopted, even if this task is dropped.
                    await asyncio.shield(
                        table.change(lambda now: change(now) if now.duty == duty else now)
                    )
            except Refusal:
                await asyncio.sleep(RETRY_SECONDS)
            except Exception as error:
                logs.warn("table failed", table=table.now.id, error=logs.describe(error))
                await asyncio.sleep(RETRY_FAULT_SECONDS)

    async def _decide(self, now: Snapshot, duty: Duty) -> Callable[[Snapshot], Snapshot]:
        seat = now.progress.to_act
        if duty.kind == "lapse" or seat is None:
            return lambda then: voting.end(then, "lapsed")
        choice = await self._bots.choose(
            duty.level, now.game.view(seat), bot_seed(now, f"seat {seat}")
        )
        return lambda then: _bot_moves(then, seat, duty, choice)


def bot_seed(now: Snapshot, purpose: str) -> int:
    """A secret seed, so that a bot is a mixed strategy to everyone at the table."""
    secret = now.setup.secret if now.setup.seed is None else str(now.setup.seed)
    return int(tokens.derive(secret, f"seed for {purpose}")[:15], 16)


def _bot_moves(now: Snapshot, seat: int, duty: Duty, choice: Choice) -> Snapshot:
    substitute = None if choice.level == duty.level else choice.level
    if substitute != now.company.seats[seat].substitute:
        now = now.with_company(now.company.with_seat(seat, substitute=substitute))
    return playing.move(now, choice.action)
