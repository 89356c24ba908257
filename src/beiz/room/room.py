"""One node of the card room: the services that its routes share, and their periodic jobs."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from inspect import isawaitable

from sqlalchemy import Engine

from beiz.room import logs
from beiz.room.auth.service import Authenticator
from beiz.room.db.database import Database, Unavailable
from beiz.room.db.pubsub import PubSub
from beiz.room.http import unsent
from beiz.room.http.clients import Clients
from beiz.room.http.rate_limits import TokenBucket
from beiz.room.metrics import Metrics
from beiz.room.results import ratings
from beiz.room.settings import USUAL_REQUESTS_PER_SECOND, Settings
from beiz.room.tables.service import TableService
from beiz.room.workers.bot_pool import BotPool
from beiz.room.workers.job_queue import JobQueue

BURST_SECONDS = 10  # a client may save up so many seconds of its rate limit


class Room:
    def __init__(self, settings: Settings, engine: Engine, shared_url: str | None = None) -> None:
        """`shared_url` is the address at which other devices reach this node, if it knows one."""
        self.settings = settings
        self.shared_url = shared_url
        self.metrics = Metrics()
        self.database = Database(engine, settings.database_seconds)
        self.pubsub = PubSub(self.database)
        self.auth = Authenticator(self.database, self.pubsub)
        self.jobs = JobQueue(settings.bot_threads)
        self.bots = BotPool(self.jobs, self.metrics)
        self.tables = TableService(settings, self.database, self.pubsub, self.bots, self.metrics)
        # A host who allows a client more requests must also allow it the CPU for them.
        cpu_weight = settings.requests_per_second / USUAL_REQUESTS_PER_SECOND
        self.clients = Clients(settings.storage_per_client, cpu_weight)
        self.unsent = unsent.UnsentBytes()
        self.rate_limiter = TokenBucket(
            settings.requests_per_second, settings.requests_per_second * BURST_SECONDS
        )
        self.chats = TokenBucket(settings.chats_per_minute / 60, settings.chats_per_minute)
        # Pairs of an interval in seconds and a function, which may be async.
        self.periodic_jobs: list[tuple[float, Callable[[], object]]] = self.tables.periodic_jobs()
        self.periodic_jobs.append((5, partial(ratings.catch_up, self.database)))
        self.periodic_jobs.append((unsent.CHECK_SECONDS, self.unsent.check))
        self.closers: list[Callable[[], None]] = []  # what features call when the room stops

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.pubsub.start()
        tasks = [asyncio.create_task(_every(*job)) for job in self.periodic_jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            for close in self.closers:
                close()
            self.tables.close()
            self.bots.close()
            await self.jobs.close()
            await self.pubsub.close()
            await self.database.close()


async def _every(seconds: float, job: Callable[[], object]) -> None:
    while True:
        try:
            if isawaitable(started := job()):
                await started
        except Unavailable:
            pass  # logged where it happened
        except Exception as error:
            logs.warning("periodic job failed", error=logs.describe(error))
        await asyncio.sleep(seconds)
