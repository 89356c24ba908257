"""An event loop for Windows whose listening socket survives a dropped connection.

asyncio's own loop closes the listening socket if a client goes away while it is being accepted,
and the server is then deaf for good (CPython issue 93821). Its other loop is no way out: that one
takes only 512 sockets and cannot start child processes.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

RETRY_SECONDS = 0.01  # keeps an error that lasts, such as a lack of sockets, from taking the core


async def accept_next(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """The next connection that can be accepted. Raises OSError only if the listener is closed."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(RETRY_SECONDS)


if sys.platform == "win32":

    class _RetryingProactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(accept_next(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_RetryingProactor())
