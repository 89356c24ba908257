"""Who has a table open, on this node or another. Never stored: it ends with the connection."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from beiz.room.db.pubsub import CONNECTED, News

SILENT_SECONDS = 10
WATCHER = ""
"""Counts in place of a person for those who hold no seat."""


@dataclass
class _Node:
    heard_at: float
    tables: dict[str, dict[str, int]] = field(default_factory=dict)


class Presence:
    def __init__(self, news: News, on_change: Callable[[str], None]) -> None:
        self._news = news
        self._on_change = on_change
        self._here: dict[str, Counter[str]] = {}
        self._nodes: dict[str, _Node] = {}
        news.subscribe("present", self._hear_table)
        news.subscribe("alive", self._hear_node)
        news.subscribe("gone", self._forget)
        news.subscribe("roll-call", self._answer_roll_call)
        news.subscribe(CONNECTED, self._start_afresh)

    def at(self, table: str) -> Counter[str]:
        """The connections of each person, and of WATCHER."""
        present = Counter(self._here.get(table))
        for node in self._nodes.values():
            present.update(node.tables.get(table))
        return present

    def count(self, table: str, person: str, change: int) -> None:
        """Notes a connection to this node that opened (1) or closed (-1)."""
        here = self._here.pop(table, Counter())
        here[person] += change
        if here := +here:
            self._here[table] = here
        self._tell(table)
        self._on_change(table)

    def beat(self) -> None:
        """Shows that this node lives, and forgets those that no longer do."""
        self._news.publish("alive", self._news.node)
        for name, node in list(self._nodes.items()):
            if time.monotonic() - node.heard_at > SILENT_SECONDS:
                self._forget(name)

    def leave(self) -> None:
        self._news.publish("gone", self._news.node)

    def _tell(self, table: str) -> None:
        self._news.publish("present", [self._news.node, table, self._here.get(table, {})])

    def _hear_node(self, name: str) -> _Node:
        if name not in self._nodes:
            self._nodes[name] = _Node(0)
            self._news.publish("roll-call", name)
        self._nodes[name].heard_at = time.monotonic()
        return self._nodes[name]

    def _hear_table(self, data: list[Any]) -> None:
        name, table, present = data
        tables = self._hear_node(name).tables
        tables.pop(table, None)
        if present:
            tables[table] = present
        self._on_change(table)

    def _answer_roll_call(self, name: str) -> None:
        if name == self._news.node:
            for table in self._here:
                self._tell(table)

    def _start_afresh(self, _nothing: None) -> None:
        """After a gap in the news, each side forgets the other, and so asks again."""
        for name in list(self._nodes):
            self._forget(name)
        self.leave()
        self.beat()

    def _forget(self, name: str) -> None:
        if node := self._nodes.pop(name, None):
            for table in node.tables:
                self._on_change(table)
