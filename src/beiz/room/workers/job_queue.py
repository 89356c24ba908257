"""Bounded coaching: a queue for each kind of work, and a process of their own for reviews."""

import asyncio
from collections.abc import Callable

from beiz.games.errors import N_, BeizError
from beiz.room import logs
from beiz.room.coach import jobs
from beiz.room.http.errors import ApiError, too_fast
from beiz.room.http.rate_limits import ConcurrencyCounter
from beiz.room.workers.process import Engine, EngineFailed

REVIEW_NICENESS = 10  # a review gives way to the tables and their bots
LONGEST_QUEUE = 32
EACH_CLIENT = 10  # a full table behind one router
HUNG_SECONDS = 300  # a first compile on a busy machine fits in


class Lane:
    """Calls run one at a time, in the order of asking."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._turn = asyncio.Lock()
        self._waiting = ConcurrencyCounter()

    async def run(self, client: str, call: Callable[..., object], *arguments: object) -> bytes:
        """The JSON of what `call` returns. Raises its BeizError, or a ApiError when too busy."""
        if self._waiting.of(client) >= EACH_CLIENT:
            raise too_fast()
        if self._waiting.total >= LONGEST_QUEUE:
            raise ApiError(503, "coach-busy", N_("The coach is busy. Try again in a moment."))
        self._waiting.change(client, 1)
        # Work cannot be called back, so it keeps its place even if the asker leaves.
        answer = await asyncio.shield(self._in_turn(client, call, arguments))
        if answer is None:
            raise ApiError(500, "coach-failed", N_("The coach failed. The server's log says why."))
        if isinstance(answer, BeizError):
            raise answer
        return answer

    async def _in_turn(
        self, client: str, call: Callable[..., object], arguments: tuple[object, ...]
    ) -> bytes | BeizError | None:
        try:
            async with self._turn, asyncio.timeout(HUNG_SECONDS):
                return await self._engine.run(jobs.answer, call, *arguments)
        except TimeoutError:
            logs.warning("coach hung", call=call.__name__)
            await self._engine.stop()
        except EngineFailed as error:
            logs.warning("coach failed", call=call.__name__, error=str(error))
        finally:
            self._waiting.change(client, -1)
        return None


class Coach:
    """A hint never queues behind a review, nor a page's next step behind its judging."""

    def __init__(self, bots: Engine) -> None:
        self.hints = Lane(bots)  # as pressing as a bot's move, and the kernels are loaded there
        self.engine = Engine(REVIEW_NICENESS)
        self.pages, self.reviews = Lane(self.engine), Lane(self.engine)
