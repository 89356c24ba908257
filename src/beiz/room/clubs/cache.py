"""Keeping answers until their club changes. After each result, every phone asks for the same."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any

MOST_ANSWERS, MOST_BYTES = 200, 20_000_000


class AnswerCache:
    def __init__(self) -> None:
        self._answers: dict[Hashable, tuple[int, asyncio.Task[bytes]]] = {}
        self._sizes: dict[Hashable, int] = {}

    async def get(
        self, key: Hashable, revision: int, make: Callable[[], Coroutine[Any, Any, bytes]]
    ) -> bytes:
        """An answer at least as new as `revision`. Those who ask meanwhile share one `make`."""
        entry = self._answers.pop(key, None)
        if entry is None or entry[0] < revision:
            entry = revision, asyncio.create_task(make())
            entry[1].add_done_callback(lambda task: self._settle(key, task))
        self._answers[key] = entry
        return await asyncio.shield(entry[1])

    def _settle(self, key: Hashable, task: asyncio.Task[bytes]) -> None:
        has_failed = task.cancelled() or task.exception() is not None
        if key not in self._answers or self._answers[key][1] is not task:
            return
        if has_failed:
            self._forget(key)
        else:
            self._sizes[key] = len(task.result())
        while len(self._answers) > MOST_ANSWERS or sum(self._sizes.values()) > MOST_BYTES:
            self._forget(next(iter(self._answers)))

    def _forget(self, key: Hashable) -> None:
        del self._answers[key]
        self._sizes.pop(key, None)
