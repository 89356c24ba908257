"""What a match leaves on disk: a checkpoint to resume from, and the games' records.

A checkpoint is JSON lines: a heading that says which match it is, then one outcome a game, in
order. Each line also has the size of the records file, so that both files resume in step.
"""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO

from beiz.games.errors import BadOption, quoted
from beiz.games.interfaces import Json
from beiz.lab.arena.match import Outcome

CHECKPOINT_FORMAT = 1
_MAX_LINE_BYTES = 5_000_000


class MatchFiles(ExitStack):
    """The checkpoint and the records file, both optional. Use it as a context manager."""

    def __init__(self, heading: Json, checkpoint: Path | None, records: Path | None) -> None:
        super().__init__()
        if checkpoint and records and checkpoint.resolve() == records.resolve():
            raise BadOption("The checkpoint and the records need a file each.")
        self._heading = {"arena": CHECKPOINT_FORMAT, **heading, "records": records is not None}
        self._checkpoint_path, self._records_path = checkpoint, records
        self._checkpoint: BinaryIO | None = None
        self._records: BinaryIO | None = None
        self._records_size = 0

    def resume(self, games: int) -> Iterator[Outcome]:
        """The first `games` outcomes that an earlier run has left. Call this before `write`."""
        resumed = 0
        if self._checkpoint_path:
            self._checkpoint = self.enter_context(self._checkpoint_path.open("a+b"))
            for outcome, records_size in self._saved(self._checkpoint):
                self._records_size = records_size
                resumed += 1
                if resumed <= games:
                    yield outcome
        if self._records_path:
            self._records = self.enter_context(self._records_path.open("ab"))
            if self._records_path.stat().st_size < self._records_size:
                raise BadOption(
                    "{file} lacks games that the checkpoint has counted.",
                    file=quoted(self._records_path.name),
                )

    def write(self, outcome: Outcome) -> None:
        """Append the next game to both files."""
        if self._records:
            # Truncate only now, so that a match that fails to start leaves the file as it was.
            if self._records.seekable() and self._records.tell() > self._records_size:
                self._records.truncate(self._records_size)
                self._records.seek(self._records_size)
            self._records_size += _write_line(self._records, outcome.pop("record"))
        if self._checkpoint:
            _write_line(self._checkpoint, [outcome, self._records_size])

    def _saved(self, file: BinaryIO) -> Iterator[tuple[Outcome, int]]:
        file.seek(0)
        if not (first := file.readline(_MAX_LINE_BYTES)):
            _write_line(file, self._heading)
            return
        self._check_heading(first)
        end = file.tell()
        while (line := file.readline(_MAX_LINE_BYTES)).endswith(b"\n"):
            try:
                outcome, records_size = json.loads(line)
                if outcome.keys() != Outcome.__required_keys__:
                    raise ValueError(outcome.keys())
            except (ValueError, TypeError, AttributeError, RecursionError):
                break  # this game and those after it are played again
            yield outcome, records_size
            end = file.tell()
        file.truncate(end)

    def _check_heading(self, line: bytes) -> None:
        name = quoted(self._checkpoint_path and self._checkpoint_path.name)
        try:
            found = json.loads(line)
            known = found["arena"] == CHECKPOINT_FORMAT
        except (ValueError, LookupError, TypeError, RecursionError):
            known = False
        if not known:
            raise BadOption("{file} is no checkpoint that this release can read.", file=name)
        wanted = json.loads(json.dumps(self._heading))
        if different := [key for key in wanted if found.get(key) != wanted[key]]:
            raise BadOption(
                "The checkpoint {file} is from another match (it differs in: {what})."
                " Name another file, or delete it.",
                file=name,
                what=", ".join(different),
            )


def _write_line(file: BinaryIO, data: object) -> int:
    written = file.write(json.dumps(data, separators=(",", ":")).encode() + b"\n")
    file.flush()
    return written
