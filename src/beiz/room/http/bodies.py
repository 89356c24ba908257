"""Reading a request's body within the limits on its size, and on the memory that bodies take."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from starlette.types import Receive

from beiz.games.errors import N_
from beiz.room.http.errors import ApiError, incomplete, server_full, too_fast
from beiz.room.http.rate_limits import ConcurrencyCounter
from beiz.room.settings import Settings

FILE_PATHS = re.compile(r"/api/(sheets/import|reviews|clubs/\w+/roster)")
# Slates get a lower limit than files: they are JSON, and parsing it blocks the event loop.
SLATE_PATHS, SLATE_BYTES = ("/api/slates", "/api/sheets/export"), 1_000_000
MAX_VALUES = 80_000  # in a body of JSON; the fullest slate has half as many
# How many bodies larger than `Settings.body_bytes` may be in memory at once.
UPLOADS_PER_CLIENT, UPLOADS = 4, 32
# The bytes of memory that one byte of a body can take while its request runs, and their limits.
FILE_WEIGHT, JSON_WEIGHT = 2, 25
MEMORY_PER_CLIENT, MEMORY = 80_000_000, 600_000_000
SMALL_BYTES = 1000  # are not counted, so a move always gets through


class BodyReader:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._uploads = ConcurrencyCounter()
        self._memory = ConcurrencyCounter()
        # A host who raises the limits on size must not meet those on memory with one request.
        self._largest = max(settings.upload_bytes * FILE_WEIGHT, settings.body_bytes * JSON_WEIGHT)

    async def read(
        self, path: str, announced: int, client: str, receive: Receive, held: ExitStack
    ) -> bytes:
        """The body, which is charged to the client while `held` lasts. Raises ApiError."""
        usual, is_file = self._settings.body_bytes, FILE_PATHS.match(path)
        limit = SLATE_BYTES if path.startswith(SLATE_PATHS) else usual
        limit, weight = (
            (self._settings.upload_bytes, FILE_WEIGHT) if is_file else (limit, JSON_WEIGHT)
        )
        _check_size(announced, limit)
        body, more, counted = bytearray(), True, 0
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise incomplete()
            before = len(body)
            body += message.get("body", b"")
            more = message.get("more_body", False)
            _check_size(len(body), limit)
            if before <= usual < len(body):
                held.enter_context(self._upload(client))
            if len(body) > counted + SMALL_BYTES:
                held.enter_context(self._taking(client, (len(body) - counted) * weight))
                counted = len(body)
        if len(body) > MAX_VALUES and not is_file:
            _check_values(body, max(MAX_VALUES, usual // 4))
        return bytes(body)

    @contextmanager
    def _upload(self, client: str) -> Iterator[None]:
        if self._uploads.of(client) >= UPLOADS_PER_CLIENT:
            raise too_fast()
        if self._uploads.total >= UPLOADS:
            raise server_full()
        with self._uploads.holding(client):
            yield

    @contextmanager
    def _taking(self, client: str, size: int) -> Iterator[None]:
        if self._memory.of(client) + size > max(MEMORY_PER_CLIENT, self._largest):
            raise too_fast()
        if self._memory.total + size > max(MEMORY, self._largest):
            raise server_full()
        with self._memory.holding(client, size):
            yield


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise ApiError(
            413, "too-large", N_("A request may hold at most {limit} bytes."), limit=limit
        )


def _check_values(json: bytearray, limit: int) -> None:
    """Parsing holds up every table, and its time goes by values, not by bytes."""
    if sum(map(json.count, (b",", b"[", b"{"))) > limit:
        template = N_("A request may hold at most {limit} values.")
        raise ApiError(422, "bad-body", template, limit=limit)
