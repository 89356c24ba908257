"""Runs what happens at a table when no person acts: bots move, clocks run out, votes lapse."""

import asyncio
import time
from contextlib import nullcontext
from dataclasses import dataclass

from beiz.room import logs
from beiz.room.db.database import Unavailable
from beiz.room.http import tokens
from beiz.room.http.clients import can_store, metered
from beiz.room.http.errors import ApiError
from beiz.room.tables.changes import attending, playing, voting
from beiz.room.tables.live_table import Change, LiveTable
from beiz.room.tables.model.state import ScheduledTask, TableState
from beiz.room.workers.bot_pool import BotPool

TAKE_OVER_SECONDS = 3  # how long a task is left to the node that made the last change
BOT_ONLY_WRITES = 2  # how many tables where only bots play may write at once
RETRY_SECONDS = 1
LONGEST_SLEEP_SECONDS = 30  # a timer stands still while a laptop sleeps, but a clock does not
RETRY_FAULT_SECONDS = 30


@dataclass(frozen=True)
class _Pending:
    task: ScheduledTask
    runner: asyncio.Task[None]


class Scheduler:
    """Keeps one asyncio task for each table that waits for the server."""

    def __init__(self, bots: BotPool, *, is_shared: bool) -> None:
        self.take_over_seconds = TAKE_OVER_SECONDS if is_shared else 0
        self._bots = bots
        self._started_at = time.time()
        self._pending: dict[str, _Pending] = {}
        # Tables of bots alone could fill the database's queue, and delay the moves of people.
        self._bot_only_writes = asyncio.Semaphore(BOT_ONLY_WRITES)
        self._attending: set[asyncio.Task[None]] = set()
        self._is_closed = False

    def schedule(self, table: LiveTable, *, at_once: bool) -> None:
        """Starts the table's next task, and cancels any other.

        Unless `at_once`, another node first gets `take_over_seconds` to run it.
        """
        state = table.state
        pending = self._pending.get(state.id)
        if pending and pending.task == state.next_task:
            return
        self.cancel(state.id)
        if self._is_closed or state.progress.is_over:
            return
        for level in {seat.bot for seat in state.seats if seat.bot}:
            self._bots.prepare(state.setup.game, level)
        if task := state.next_task:
            delay = 0 if at_once else self.take_over_seconds
            runner = asyncio.create_task(self._run(table, task, delay))
            self._pending[state.id] = _Pending(task, runner)

    def attend(self, table: LiveTable, gone: str | None) -> None:
        """Has the table store, soon, what follows from somebody's coming or going."""
        if not self._is_closed and table.state.progress.stage == "playing":
            task = asyncio.create_task(self._attend(table, gone))
            self._attending.add(task)
            task.add_done_callback(self._attending.discard)

    def cancel(self, table_id: str) -> None:
        if pending := self._pending.pop(table_id, None):
            pending.runner.cancel()

    def close(self) -> None:
        self._is_closed = True
        for task in self._attending:
            task.cancel()
        for table_id in list(self._pending):
            self.cancel(table_id)

    def due_at(self, state: TableState, task: ScheduledTask) -> float:
        """A live game's clock starts again with the server, so an outage costs nobody time."""
        if task.kind == "clock" and state.policy.clock and not state.policy.slow:
            return max(task.at, self._started_at + state.policy.clock)
        return task.at

    async def _attend(self, table: LiveTable, gone: str | None) -> None:
        while True:
            try:
                return await table.attend(gone)
            except Unavailable:
                await asyncio.sleep(RETRY_SECONDS)
            except ApiError:  # the table was deleted, or other nodes are seeing to it
                return None

    async def _run(self, table: LiveTable, task: ScheduledTask, delay: float) -> None:
        due = self.due_at(table.state, task) + delay
        # A bot thinks while people read the last move. Anything else waits first.
        if task.kind != "bot" or delay:
            while (left := due - time.time()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(min(left, LONGEST_SLEEP_SECONDS))
        while table.state.seats.only_bots_play and not can_store():  # noqa: ASYNC110
            await asyncio.sleep(RETRY_FAULT_SECONDS)
        change = await metered(self._decide(table.state, task))
        await asyncio.sleep(due - time.time())

        def if_still_due(state: TableState) -> TableState:
            if task.kind == "clock":  # everybody may have left while no node had the table open
                state = attending.attend(state, table.attendance)
            return change(state) if state.next_task == task else state

        while table.state.next_task == task:
            try:
                only_bots = table.state.seats.only_bots_play
                async with self._bot_only_writes if only_bots else nullcontext():
                    # A change that has begun must be adopted, even if this task is cancelled.
                    await asyncio.shield(metered(table.change(if_still_due)))
            except ApiError:
                await asyncio.sleep(RETRY_SECONDS)
            except Exception as error:
                logs.warning("table failed", table=table.state.id, error=logs.describe(error))
                await asyncio.sleep(RETRY_FAULT_SECONDS)

    async def _decide(self, state: TableState, task: ScheduledTask) -> Change:
        seat = state.progress.to_act
        if task.kind == "lapse" or seat is None:
            return voting.time_out
        if task.kind == "forced":
            return playing.forced_move
        seed = bot_seed(state, f"seat {seat}")
        choice = await self._bots.choose(
            task.level,
            state.game.view(seat),
            seed,
            attended=not state.seats.only_bots_play,
            insist=state.policy.real_bots,
        )
        return lambda later: playing.bot_moves(later, seat, choice.action, choice.level)


def bot_seed(state: TableState, purpose: str) -> int:
    """A secret seed, so that nobody at the table can predict a bot's random choices."""
    secret = state.setup.secret if state.setup.seed is None else str(state.setup.seed)
    return int(tokens.derive(secret, f"seed for {purpose}")[:15], 16)
