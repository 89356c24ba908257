"""A shared slate, and the changes that its writer can make. Each change returns a new slate.

The server keeps a slate's entries in order and passes them on; the pages score them.
"""

import json
from dataclasses import dataclass, replace
from typing import Any, Self

from beiz.games.errors import N_
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError

MAX_ENTRIES = 5_000
MAX_BYTES = 500_000
# A closed slate has no writer, and is kept this long for followers who were away.
NO_WRITER = ""
KEEP_CLOSED_DAYS = 7


@dataclass(frozen=True)
class Slate:
    """The columns of `schema.slates`. Tokens and codes come here only as hashes."""

    id: str
    creator: str
    evening: str
    writer: str
    offer: str | None
    turn: int
    revision: int
    updated_at: float

    def as_text(self, **more: str) -> str:
        """All that a follower gets, as JSON. The evening is passed on as it is stored, unparsed."""
        fields = json.dumps({"revision": self.revision, "turn": self.turn, **more})
        return f'{fields[:-1]}, "evening": {self.evening}}}'

    def count_entries(self) -> int:
        return len(json.loads(self.evening)["entries"])

    def check_writer(self, writer: str) -> None:
        if self.writer != writer:
            raise ApiError(403, "not-the-writer", N_("Another device writes this slate."))

    def with_entries(
        self, writer: str, after: int, entries: list[dict[str, Any]], names: list[str], now: float
    ) -> Self:
        """Adds the entries that follow the first `after`, and takes the players' current names.

        An entry that has arrived before is skipped, so a page can always send it again.
        """
        self.check_writer(writer)
        evening = json.loads(self.evening)
        check_names(names, evening["players"])
        if after > len(evening["entries"]):
            raise _gap(len(evening["entries"]))
        known = evening["entries"][after : after + len(entries)]
        if known != entries[: len(known)]:
            template = N_("The shared slate has other entries under these numbers.")
            raise ApiError(409, "diverged", template)
        changed = evening | {"names": names, "entries": evening["entries"] + entries[len(known) :]}
        if changed == evening:
            return self
        return self._next(evening=encode_evening(changed), updated_at=now)

    def with_offer(self, writer: str, code: str, count: int) -> Self:
        """Lets the holder of `code` take over, once all `count` of the writer's entries are in."""
        self.check_writer(writer)
        if (arrived := self.count_entries()) != count:
            raise _gap(arrived)
        return self._next(offer=code)

    def taken_over(self, writer: str, code: str) -> Self:
        """Makes `writer` the only one who writes. A repeat changes nothing."""
        if self.writer == writer:
            return self
        if self.offer != code:
            template = N_("This link to take over was used or replaced. Ask for a new one.")
            raise ApiError(403, "no-offer", template)
        return self._next(writer=writer, offer=None, turn=self.turn + 1)

    def closed(self, writer: str, evening_id: str, now: float) -> Self:
        """The slate's last state, under an id that its link does not lead to."""
        self.check_writer(writer)
        final = final_id(self.id, evening_id)
        return self._next(id=final, writer=NO_WRITER, offer=None, updated_at=now)

    def _next(self, **changes: Any) -> Self:
        return replace(self, revision=self.revision + 1, **changes)


def final_id(slate_id: str, evening_id: str) -> str:
    """Where a closed slate is kept. Only those who have seen the evening know its identity."""
    return tokens.derive(slate_id, f"final {evening_id}")[: tokens.ID_LENGTH]


def encode_evening(evening: dict[str, Any]) -> str:
    """An evening as it is stored. Raises 413 if it is too large."""
    # ASCII escapes can hold any text that a page wrote, even half a surrogate pair.
    text = json.dumps(evening, separators=(",", ":"))
    if len(evening["entries"]) > MAX_ENTRIES or len(text) > MAX_BYTES:
        template = N_("A shared slate holds at most {entries} entries and {size} KB.")
        raise ApiError(413, "slate-full", template, entries=MAX_ENTRIES, size=MAX_BYTES // 1000)
    return text


def check_names(names: list[str], players: int) -> None:
    if len(names) != players:
        raise ApiError(422, "bad-names", N_("This slate needs {players} names."), players=players)


def no_slate() -> ApiError:
    return ApiError(404, "no-slate", N_("This slate is not shared, or no longer. Check the link."))


def _gap(count: int) -> ApiError:
    template = N_("The shared slate has {count} entries. Send those that follow first.")
    return ApiError(409, "gap", template, count=count)
