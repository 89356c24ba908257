import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import AsyncMock

import pytest

from beiz.room.http.windows_loop import accept_next

DROPPED = OSError(22, "The specified network name is no longer available")


def run(coroutine):
    with ThreadPoolExecutor() as thread:  # a browser test may have left a loop on this thread
        return thread.submit(asyncio.run, coroutine).result()


def test_a_connection_that_drops_while_it_is_accepted_is_passed_over():
    with socket.socket() as listener:
        accept = AsyncMock(side_effect=[DROPPED, ConnectionResetError(), "next guest"])
        assert run(accept_next(accept, listener)) == "next guest"


def test_a_closed_listener_ends_the_wait():
    listener = socket.socket()
    listener.close()
    with pytest.raises(OSError, match="no longer available"):
        run(accept_next(AsyncMock(side_effect=[DROPPED, "nobody"]), listener))
