"""Garbage collection in short steps, since a collection pauses every table.

Python collects when the number of objects has grown. A move replaces objects without adding any, so
the young generation grows unnoticed, until collecting it takes a quarter of a second.
"""

import gc
import sys
import time

STEP_SECONDS = 0.1
CHECK_SECONDS = 10
# Closed connections leave garbage that only a full collection finds. For scale: a thousand tables
# with their connections hold four million blocks of memory, and take over a second to search.
# So one runs when memory has grown by MANY_BLOCKS, or by SOME_BLOCKS and the interval has passed.
SOME_BLOCKS, FULL_INTERVAL_SECONDS = 1_000_000, 600
MANY_BLOCKS = 10_000_000


class Collector:
    """Turns automatic collection off. Call `step` every STEP_SECONDS in its place."""

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()  # the imports are never garbage
        self._blocks = sys.getallocatedblocks()
        self._checked_at = self._collected_at = time.monotonic()

    def step(self) -> None:
        gc.collect(1)
        if (now := time.monotonic()) - self._checked_at < CHECK_SECONDS:
            return
        self._checked_at, is_due = now, now - self._collected_at > FULL_INTERVAL_SECONDS
        if sys.getallocatedblocks() - self._blocks > (SOME_BLOCKS if is_due else MANY_BLOCKS):
            gc.collect()
            self._blocks, self._collected_at = sys.getallocatedblocks(), now
