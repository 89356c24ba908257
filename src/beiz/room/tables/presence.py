"""Who has a table open, on this node or another. It is never stored.

A person is online while they have a WebSocket, and for a while after each request without one.
Each node publishes its own connections, and keeps what the other nodes have published.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Protocol

from beiz.room.db.pubsub import CONNECTED, PubSub
from beiz.room.tables.model.attendance import Attendance

SILENT_SECONDS = 10  # after which another node counts as gone
SPECTATOR = ""
"""Takes the place of the token hash for connections that hold no seat."""
REQUEST_SECONDS = 30  # for which a request, or sitting down, counts as being there
RECONNECT_SECONDS = 5  # for which a lost connection does, so that a reload changes nothing
# A connection is counted under its token hash, and a lease under one of these and the hash.
_POLLING = "polling:"
_EXPECTED = "expected:"


class OnChange(Protocol):
    def __call__(self, table_id: str, gone: str | None = None) -> None:
        """`gone` is the token hash of somebody whose time at this node has just run out."""


@dataclass
class _Lease:
    """Counts as a connection until it runs out."""

    until: float
    timer: asyncio.TimerHandle


@dataclass
class _Node:
    heard_at: float
    tables: dict[str, dict[str, int]] = field(default_factory=dict)


class Presence:
    def __init__(self, pubsub: PubSub, on_change: OnChange) -> None:
        self._pubsub = pubsub
        self._on_change = on_change
        self._local: dict[str, Counter[str]] = {}
        self._leases: dict[tuple[str, str], _Lease] = {}
        self._nodes: dict[str, _Node] = {}
        pubsub.subscribe("present", self._on_present)
        pubsub.subscribe("alive", self._on_alive)
        pubsub.subscribe("gone", self._forget)
        pubsub.subscribe("roll-call", self._on_roll_call)
        pubsub.subscribe(CONNECTED, self._on_reconnect)

    def at(self, table: str) -> Attendance:
        online, expected, spectators = set(), set(), 0
        for key, count in self._connections(table):
            if key == SPECTATOR:
                spectators += count
            elif key.startswith(_EXPECTED):
                expected.add(key.removeprefix(_EXPECTED))
            else:
                online.add(key.removeprefix(_POLLING))
        return Attendance(online, online | expected, spectators)

    def connect(self, table: str, token_hash: str) -> None:
        self._add(table, token_hash, 1)
        for key in (_POLLING + token_hash, _EXPECTED + token_hash):
            self._end_lease(table, key)
        self._announce(table)

    def disconnect(self, table: str, token_hash: str) -> None:
        self._add(table, token_hash, -1)
        if token_hash != SPECTATOR:
            self._lease(table, _EXPECTED + token_hash, RECONNECT_SECONDS)
        self._announce(table)

    def note_request(self, table: str, token_hash: str) -> bool:
        """Says whether the request has brought its sender online."""
        if token_hash in self._local.get(table, ()) or any(
            token_hash in node.tables.get(table, ()) for node in self._nodes.values()
        ):
            return False
        if is_new := self._lease(table, _POLLING + token_hash, REQUEST_SECONDS):
            self._announce(table)
        return is_new

    def expect(self, table: str, token_hashes: Iterable[str]) -> None:
        """These people have been given a token or a seat, and are on their way to the table."""
        for token_hash in token_hashes:
            self._lease(table, _EXPECTED + token_hash, REQUEST_SECONDS)
        self._announce(table)

    def heartbeat(self) -> None:
        """Tells the others that this node is alive, and forgets nodes that have fallen silent."""
        self._pubsub.publish("alive", self._pubsub.node)
        for name, node in list(self._nodes.items()):
            if time.monotonic() - node.heard_at > SILENT_SECONDS:
                self._forget(name)

    def leave(self) -> None:
        self._pubsub.publish("gone", self._pubsub.node)

    def _connections(self, table: str) -> list[tuple[str, int]]:
        counts = (
            self._local.get(table),
            *(node.tables.get(table) for node in self._nodes.values()),
        )
        return [each for present in counts if present for each in present.items()]

    def _add(self, table: str, key: str, change: int) -> None:
        local = self._local.pop(table, Counter())
        local[key] += change
        if local := +local:
            self._local[table] = local

    def _lease(self, table: str, key: str, seconds: float) -> bool:
        """Starts a lease or prolongs it, and says whether it is new."""
        until = time.monotonic() + seconds
        if lease := self._leases.get((table, key)):
            lease.until = max(lease.until, until)
            return False
        self._leases[table, key] = _Lease(until, self._check_later(table, key, seconds))
        self._add(table, key, 1)
        return True

    def _check_later(self, table: str, key: str, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self._check_lease, table, key)

    def _check_lease(self, table: str, key: str) -> None:
        lease = self._leases[table, key]
        if (left := lease.until - time.monotonic()) > 0:
            lease.timer = self._check_later(table, key, left)
        else:
            self._end_lease(table, key)
            self._announce(table, gone=key.partition(":")[2])

    def _end_lease(self, table: str, key: str) -> None:
        if lease := self._leases.pop((table, key), None):
            lease.timer.cancel()
            self._add(table, key, -1)

    def _announce(self, table: str, gone: str | None = None) -> None:
        self._publish(table)
        self._on_change(table, gone)

    def _publish(self, table: str) -> None:
        self._pubsub.publish("present", [self._pubsub.node, table, self._local.get(table, {})])

    def _on_alive(self, name: str) -> _Node:
        if name not in self._nodes:
            self._nodes[name] = _Node(0)
            self._pubsub.publish("roll-call", name)
        self._nodes[name].heard_at = time.monotonic()
        return self._nodes[name]

    def _on_present(self, data: list[Any]) -> None:
        name, table, present = data
        tables = self._on_alive(name).tables
        tables.pop(table, None)
        if present:
            tables[table] = present
        self._on_change(table)

    def _on_roll_call(self, name: str) -> None:
        if name == self._pubsub.node:
            for table in self._local:
                self._publish(table)

    def _on_reconnect(self, _nothing: None) -> None:
        """Messages may have been lost, so both sides forget each other and call the roll again."""
        for name in list(self._nodes):
            self._forget(name)
        self.leave()
        self.heartbeat()

    def _forget(self, name: str) -> None:
        if node := self._nodes.pop(name, None):
            for table in node.tables:
                self._on_change(table)
