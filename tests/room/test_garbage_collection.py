import gc
import weakref

import pytest

from beiz.room import garbage_collection


class Connection:
    def __init__(self, blocks=0):
        self.itself = self
        self.buffers = [[] for _ in range(blocks)]


@pytest.fixture
def collector(monkeypatch):
    for name, value in {"CHECK_SECONDS": 0, "SOME_BLOCKS": 20_000, "MANY_BLOCKS": 200_000}.items():
        monkeypatch.setattr(garbage_collection, name, value)
    gc.collect()
    yield garbage_collection.Collector()
    gc.unfreeze()
    gc.enable()


def test_young_garbage_goes_at_the_next_step(collector):
    closed = weakref.ref(Connection())
    assert closed()
    collector.step()
    assert not closed()


@pytest.mark.parametrize(
    ("blocks", "interval", "is_kept"),
    [(0, -1, True), (50_000, 600, True), (50_000, -1, False), (300_000, 600, False)],
)
def test_old_garbage_waits_until_there_is_much_or_some_has_lain_long(
    collector, monkeypatch, blocks, interval, is_kept
):
    connection = Connection()
    collector.step()
    connection.__init__(blocks)
    closed = weakref.ref(connection)
    del connection
    monkeypatch.setattr(garbage_collection, "FULL_INTERVAL_SECONDS", interval)
    collector.step()
    assert bool(closed()) == is_kept
