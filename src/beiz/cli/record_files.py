"""Files of records: one record, or one on each line; ours or jass-kit's; plain or gzipped."""

import gzip
import json
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

from beiz.coach.logs import as_record
from beiz.games.base import AnyGame
from beiz.games.errors import BadRecord, BeizError
from beiz.games.interfaces import Json
from beiz.games.records import MAX_RECORD_BYTES, load, parse_json


class LoadedGame(NamedTuple):
    """A record, and the game that it replays to."""

    record: Json
    game: AnyGame


def games_in(path: Path, line: int | None = None) -> Iterator[LoadedGame]:
    """Each game in the file at `path` ("-" is standard input), or only the one on `line`."""
    found = False
    try:
        with _opened(path) as file:
            for number, data in _raw_records(file, streamed=".jsonl" in path.suffixes):
                if line in (None, number or 1):
                    found = True
                    yield _load(data, number)
                if line == number and found:
                    return
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise BadRecord("This gzip file is damaged.") from None
    if not found and line:
        raise BadRecord("The file has no record on line {line}.", line=line)
    if not found:
        raise BadRecord("The file is empty.")


def save(path: Path, record: Json) -> None:
    """Write `record` atomically: even after a crash, the file holds the old game or the new one."""
    target = path.resolve()
    temporary = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with temporary.open("w", encoding="utf-8") as file:
            json.dump(record, file)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if temporary.exists():
            temporary.unlink()


def _opened(path: Path) -> Any:
    if str(path) == "-":
        return nullcontext(sys.stdin.buffer)
    return gzip.open(path) if path.suffix == ".gz" else path.open("rb")


def _raw_records(file: IO[bytes], *, streamed: bool) -> Iterator[tuple[int | None, bytes]]:
    """Each record's bytes, with its line number if the file has one record on each line.

    A `streamed` file is limited line by line, and any other file as a whole.
    """
    if streamed:
        lines = iter(lambda: file.readline(MAX_RECORD_BYTES + 1), b"")
    else:
        data = file.read(MAX_RECORD_BYTES + 1)
        if len(data) > MAX_RECORD_BYTES or not _is_json_lines(data):
            if data:
                yield None, data
            return
        lines = iter(data.splitlines())
    yield from ((number, text) for number, text in enumerate(lines, 1) if text.strip())


def _is_json_lines(data: bytes) -> bool:
    first, _, rest = data.strip().partition(b"\n")
    if not rest.strip().startswith(b"{"):
        return False
    try:
        parse_json(first)
    except BadRecord:
        return False
    return True


def _load(data: bytes, line: int | None) -> LoadedGame:
    try:
        record = cast("Json", as_record(parse_json(data)))
        return LoadedGame(record, load(record))
    except BeizError as cause:
        if line is None:
            raise
        raise BadRecord("Line {line}: {cause}", line=line, cause=cause) from None
