"""Who has a table open, on this node or another. It is never stored.

Each node publishes its own connections, and keeps what the other nodes have published.
"""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from beiz.room.db.pubsub import CONNECTED, PubSub

SILENT_SECONDS = 10  # after which another node counts as gone
SPECTATOR = ""
"""Takes the place of the token hash for connections that hold no seat."""


@dataclass
class _Node:
    heard_at: float
    tables: dict[str, dict[str, int]] = field(default_factory=dict)


class Presence:
    def __init__(self, pubsub: PubSub, on_change: Callable[[str], None]) -> None:
        self._pubsub = pubsub
        self._on_change = on_change
        self._local: dict[str, Counter[str]] = {}
        self._nodes: dict[str, _Node] = {}
        pubsub.subscribe("present", self._on_present)
        pubsub.subscribe("alive", self._on_alive)
        pubsub.subscribe("gone", self._forget)
        pubsub.subscribe("roll-call", self._on_roll_call)
        pubsub.subscribe(CONNECTED, self._on_reconnect)

    def at(self, table: str) -> Counter[str]:
        """The number of connections for each token hash, and for SPECTATOR."""
        present = Counter(self._local.get(table))
        for node in self._nodes.values():
            present.update(node.tables.get(table))
        return present

    def count(self, table: str, token_hash: str, change: int) -> None:
        """Notes a connection to this node that opened (1) or closed (-1)."""
        local = self._local.pop(table, Counter())
        local[token_hash] += change
        if local := +local:
            self._local[table] = local
        self._publish(table)
        self._on_change(table)

    def heartbeat(self) -> None:
        """Tells the others that this node is alive, and forgets nodes that have fallen silent."""
        self._pubsub.publish("alive", self._pubsub.node)
        for name, node in list(self._nodes.items()):
            if time.monotonic() - node.heard_at > SILENT_SECONDS:
                self._forget(name)

    def leave(self) -> None:
        self._pubsub.publish("gone", self._pubsub.node)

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
