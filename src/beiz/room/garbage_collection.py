"""Collecting garbage in short steps, since a collection stops every table.

Python goes by how much the heap has grown. A move replaces objects without adding any, so the young
generation swells unseen, until collecting it takes a quarter of a second.
"""

import gc
import sys
import time

STEP_SECONDS = 0.1
CHECK_SECONDS = 10
# Closed connections leave garbage that only a full collection finds. For scale: a thousand tables
# with their connections hold four million blocks of memory, and take over a second to search.
SOME_BLOCKS, PATIENCE_SECONDS = 1_000_000, 600
MANY_BLOCKS = 10_000_000


class Collector:
    """Takes over from Python's own, which it turns off."""

    def __init__(self) -> None:
        gc.disable()
        gc.freeze()  # the imports are never garbage
        self._blocks = sys.getallocatedblocks()
        self._checked_at = self._collected_at = time.monotonic()

    def step(self) -> None:
        gc.collect(1)
        if (now := time.monotonic()) - self._checked_at < CHECK_SECONDS:
            return
        self._checked_at, is_due = now, now - self._collected_at > PATIENCE_SECONDS
        if sys.getallocatedblocks() - self._blocks > (SOME_BLOCKS if is_due else MANY_BLOCKS):
            gc.collect()
            self._blocks, self._collected_at = sys.getallocatedblocks(), now
