"""What a match leaves on disk: a checkpoint to resume from, and the games' records.

A checkpoint is JSON lines: a heading that says which match it is, then one outcome a game, in
order. Each line also has the size of the records file, so that both files resume in step.
Format 2 is a round robin's, whose games a reader of format 1 would take for those of one table.
"""

import json
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import BinaryIO

from beiz.games.errors import BadOption, quoted
from beiz.games.interfaces import Json
from beiz.lab.arena.file_locks import try_lock
from beiz.lab.arena.match import Outcome

_MAX_LINE_BYTES = 5_000_000

log = logging.getLogger("beiz.lab.arena")


class MatchFiles(ExitStack):
    """The checkpoint and the records file, both optional. Use it as a context manager."""

    def __init__(self, heading: Json, checkpoint: Path | None, records: Path | None) -> None:
        super().__init__()
        if checkpoint and records and checkpoint.resolve() == records.resolve():
            raise BadOption("The checkpoint and the records need a file each.")
        version = 2 if heading.get("round_robin") else 1
        self._heading = {"arena": version, **heading, "records": records is not None}
        self._checkpoint_path, self._records_path = checkpoint, records
        self._checkpoint: BinaryIO | None = None
        self._records: BinaryIO | None = None
        self._records_size = 0
        self._has_surplus = False  # whether the records file holds more than this match's games

    def resume(self) -> Iterator[Outcome]:
        """The outcomes that an earlier run has left. Read them all before `write`."""
        if self._checkpoint_path:
            self._checkpoint = self._open_alone(self._checkpoint_path)
            for outcome, records_size in self._saved(self._checkpoint):
                self._records_size = records_size
                yield outcome
        if path := self._records_path:
            if path.exists() and not path.is_file():  # a pipe or a terminal
                self._records = self.enter_context(path.open("ab"))
                return
            self._records = self._open_alone(path)
            self._has_surplus = path.stat().st_size > self._records_size
            self._records.seek(max(self._records_size - 1, 0))
            if self._records_size and self._records.read(1) != b"\n":
                raise BadOption(
                    "{file} lacks games that the checkpoint has counted.", file=quoted(path.name)
                )

    def write(self, outcome: Outcome) -> None:
        """Append the next game to both files."""
        if self._records:
            line = _line(outcome.pop("record"))
            # Only now, so that a match that fails to start leaves the file as it was.
            if self._has_surplus:
                self._clear_surplus(self._records, line)
            self._records_size += _write(self._records, line)
        if self._checkpoint:
            _write(self._checkpoint, _line([outcome, self._records_size]))

    def _open_alone(self, path: Path) -> BinaryIO:
        file = self.enter_context(path.open("a+b"))
        if not try_lock(file):
            raise BadOption(
                "Another run is using {file}. Wait for it to end, or name another file.",
                file=quoted(path.name),
            )
        return file

    def _clear_surplus(self, records: BinaryIO, next_line: bytes) -> None:
        """An interrupted run leaves a torn line, or the next game. Anything else is kept."""
        records.seek(self._records_size)
        surplus = records.read(len(next_line) + 1)
        is_torn = len(surplus) < len(next_line) and b"\n" not in surplus
        if not (self._records_size and (is_torn or surplus == next_line)):
            aside = _copy_aside(records, Path(records.name))
            log.warning("%s already existed. What it held is now in %s", self._records_path, aside)
        records.truncate(self._records_size)
        records.seek(self._records_size)
        self._has_surplus = False

    def _saved(self, file: BinaryIO) -> Iterator[tuple[Outcome, int]]:
        file.seek(0)
        if not (first := file.readline(_MAX_LINE_BYTES)):
            _write(file, _line(self._heading))
            return
        self._check_heading(first)
        end = file.tell()
        while (line := file.readline(_MAX_LINE_BYTES)).endswith(b"\n"):
            try:
                outcome, records_size = json.loads(line)
                if outcome.keys() - {"illegal"} != Outcome.__required_keys__:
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
            known = found["arena"] in (1, 2)
        except (ValueError, LookupError, TypeError, RecursionError):
            known = False
        if not known:
            raise BadOption("{file} is no checkpoint that this release can read.", file=name)
        wanted = json.loads(json.dumps(self._heading))
        keys = [key for key in wanted | found if key != "arena"]
        if different := [key for key in keys if found.get(key) != wanted.get(key)]:
            raise BadOption(
                "The checkpoint {file} is from another match (it differs in: {what})."
                " Name another file, or delete it.",
                file=name,
                what=", ".join(different),
            )


def _copy_aside(file: BinaryIO, path: Path) -> Path:
    """A copy under the first free number. The file itself stays, with its lock and its links."""
    name = path.resolve() if path.is_symlink() else path
    aside = next(free for number in count(1) if not (free := Path(f"{name}.{number}")).exists())
    file.seek(0)
    with aside.open("xb") as copy:
        shutil.copyfileobj(file, copy)
        copy.flush()
        os.fsync(copy.fileno())
    return aside


def _line(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"


def _write(file: BinaryIO, line: bytes) -> int:
    file.write(line)
    file.flush()
    return len(line)
