"""One open connection's queue of messages. Sending to it never waits."""

import asyncio
from collections import deque

from beiz.games.errors import N_
from beiz.room.http.errors import Refusal


class Listener:
    def __init__(self, person: str | None, most_unread: int) -> None:
        self.person = person
        self.dismissal: asyncio.Future[Refusal] = asyncio.get_running_loop().create_future()
        self._most_unread = most_unread
        self._unread: deque[str] = deque()
        self._arrived = asyncio.Event()

    def send(self, message: str) -> None:
        if len(self._unread) >= self._most_unread:
            self.dismiss(
                Refusal(408, "too-slow", N_("This connection fell behind. Connect again."))
            )
        elif not self.dismissal.done():
            self._unread.append(message)
            self._arrived.set()

    def dismiss(self, reason: Refusal) -> None:
        self._unread.clear()
        if not self.dismissal.done():
            self.dismissal.set_result(reason)

    async def next_message(self) -> str:
        while not self._unread:
            self._arrived.clear()
            await self._arrived.wait()
        return self._unread.popleft()
