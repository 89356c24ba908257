"""A limit on the memory that answers and messages take while their readers do not read them.

Small ones need none: the server stops writing to a connection that has 64 KB unsent.
"""

import asyncio

CHECK_SECONDS = 10
MAX_UNSENT_BYTES = 40_000_000
LARGE_BYTES = 16_000


class UnsentBytes:
    """Watches all of a node's connections. Call `check` every CHECK_SECONDS."""

    def __init__(self) -> None:
        self._transports: set[asyncio.Transport] = set()
        self._written = 0  # in large pieces, since the last check

    def watch(self, transport: asyncio.Transport) -> None:
        """It stays watched when it becomes a WebSocket, and until it is closed and empty."""
        self._transports.add(transport)

    def note(self, size: int) -> None:
        """Call it before writing `size` bytes, if they are at least LARGE_BYTES."""
        self._written += size
        if self._written > MAX_UNSENT_BYTES // 4:
            self.check()

    def check(self) -> None:
        """Cuts off the connections furthest behind, until the rest are within the limit."""
        self._written = 0
        behind = {each: size for each in self._transports if (size := each.get_write_buffer_size())}
        closing = [each for each in self._transports if each.is_closing() and each not in behind]
        self._transports.difference_update(closing)
        excess = sum(behind.values()) - MAX_UNSENT_BYTES
        for transport in sorted(behind, key=behind.__getitem__, reverse=True):
            if excess <= 0:
                break
            excess -= behind[transport]
            transport.abort()
