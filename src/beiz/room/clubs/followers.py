"""Telling those who follow a club that it has changed."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from beiz.room.clubs.store import queries
from beiz.room.db.database import Database

POLL_SECONDS = 0.5


@dataclass(eq=False)
class Follower:
    revision: int | None  # None once the club is gone
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Followers:
    """One statement polls all the clubs that are followed on this node.

    So it does not matter whether another node has changed a club, or the end of an online game.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_club: dict[str, set[Follower]] = defaultdict(set)

    @contextmanager
    def following(self, club: str, revision: int) -> Iterator[Follower]:
        self._by_club[club].add(follower := Follower(revision))
        try:
            yield follower
        finally:
            self._by_club[club].discard(follower)
            if not self._by_club[club]:
                del self._by_club[club]

    async def poll(self) -> None:
        if clubs := list(self._by_club):
            revisions = await self._database.run_single(partial(queries.revisions, ids=clubs))
            for club in clubs:
                self.notify(club, revisions.get(club))

    def notify(self, club: str, revision: int | None) -> None:
        for follower in self._by_club.get(club, ()):
            if follower.revision is not None and (revision is None or revision > follower.revision):
                follower.revision = revision
                follower.changed.set()
