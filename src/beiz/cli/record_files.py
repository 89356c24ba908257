"""Files of records: one record, or one on each line; ours or jass-kit's; plain or gzipped.

The content decides which, never the name. A file of lines is streamed, so it may have any size.
"""

import gzip
import io
import json
import os
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, cast

import typer

from beiz.cli.terminal import printable
from beiz.coach.logs import as_record, entries_in, without_prefix
from beiz.games.base import AnyGame
from beiz.games.errors import BadRecord, BeizError
from beiz.games.interfaces import Json
from beiz.games.records import MAX_RECORD_BYTES, load, parse_json
from beiz.i18n import message_text

_GZIP = b"\x1f\x8b"
_LINES_TRIED = 20  # a log may begin with damaged lines


class LoadedGame(NamedTuple):
    """A record, and the game that it replays to."""

    record: Json
    game: AnyGame


def each_game(path: Path, line: int | None) -> Iterator[LoadedGame]:
    """For a command: `games_in`, which names each bad game, reads on, and then exits with 1."""
    any_skipped = False

    def skip(cause: BeizError) -> None:
        nonlocal any_skipped
        any_skipped = True
        skipped = BadRecord("{cause} It was skipped.", cause=cause)
        typer.echo(printable(f"beiz: {message_text(skipped)}"), err=True)

    yield from games_in(path, line, skip)
    if any_skipped:
        raise typer.Exit(1)


def games_in(
    path: Path, line: int | None = None, skip: Callable[[BeizError], None] | None = None
) -> Iterator[LoadedGame]:
    """Each game in the file at `path` ("-" is standard input), or only those on `line`.

    Where the file holds several, `skip` is told of each bad one. Otherwise it is raised.
    """
    found = False
    with _opened(path) as file:
        for number, data in _documents(file):
            if line in (None, number or 1):
                for outcome in _games(data, number, can_skip=skip is not None):
                    found = True
                    if isinstance(outcome, LoadedGame):
                        yield outcome
                    elif skip:
                        skip(outcome)
            if line and (number or 1) >= line:
                break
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


@contextmanager
def _opened(path: Path) -> Iterator[io.TextIOWrapper]:
    try:
        with ExitStack() as stack:
            file: Any = (
                sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
            )
            if file.peek(2).startswith(_GZIP):
                file = stack.enter_context(gzip.open(file))
            encoding = json.detect_encoding(file.peek(4)[:4])
            yield stack.enter_context(io.TextIOWrapper(file, encoding, "replace"))
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise BadRecord("This gzip file is damaged.") from None


def _documents(file: io.TextIOWrapper) -> Iterator[tuple[int | None, bytes]]:
    """Each piece of JSON, with its line number if the file has one on each line."""
    lines = _lines(file)
    start = bytearray()
    for text in lines:
        start += text
        if text.strip() or len(start) > MAX_RECORD_BYTES:
            break
    if not _is_json(without_prefix(bytes(start).strip()) or b"{}"):
        # Either one record over many lines, or a file of lines whose first is damaged.
        for text in lines if len(start) <= MAX_RECORD_BYTES else ():
            start += text
            if len(start) > MAX_RECORD_BYTES:
                break
        if _is_json(bytes(start)) or not _has_whole_lines(bytes(start)):
            yield None, bytes(start)
            return
    bare = enumerate(map(without_prefix, chain(io.BytesIO(start), lines)), 1)
    numbered = ((number, text) for number, text in bare if text.strip(b" \t\n\0\x1a"))
    first_two = list(islice(numbered, 2))
    if len(first_two) == 1 and first_two[0][0] == 1:
        yield None, first_two[0][1]
    else:
        yield from chain(first_two, numbered)


def _lines(file: io.TextIOWrapper) -> Iterator[bytes]:
    """The lines in UTF-8. One that is past the limit is cut off there."""
    while text := file.readline(MAX_RECORD_BYTES + 1):
        is_whole = text.endswith("\n")
        yield text.encode() + b"\n" * (not is_whole and len(text) > MAX_RECORD_BYTES)
        while text and not text.endswith("\n"):
            text = file.readline(2**20)


def _is_json(data: bytes) -> bool:
    with suppress(BadRecord):
        parse_json(data)
        return True
    return False


def _has_whole_lines(data: bytes) -> bool:
    """Whether an early line is an object by itself, and not indented as a part of another."""
    lines = map(without_prefix, islice(io.BytesIO(data), _LINES_TRIED))
    return any(text.startswith(b"{") and _is_json(text) for text in lines)


def _games(data: bytes, line: int | None, *, can_skip: bool) -> Iterator[LoadedGame | BeizError]:
    """The games in one piece of JSON, and in place of a bad one its fault, with its place."""
    entries: list[Any] = []
    try:
        entries = entries_in(parse_json(data))
    except BeizError as cause:
        yield _fault(cause, line, None, can_skip=can_skip)
    for number, entry in enumerate(entries, 1):
        try:
            record = cast("Json", as_record(entry))
            yield LoadedGame(record, load(record))
        except BeizError as cause:
            yield _fault(cause, line, number if len(entries) > 1 else None, can_skip=can_skip)


def _fault(cause: BeizError, line: int | None, deal: int | None, *, can_skip: bool) -> BeizError:
    if deal:
        cause = BadRecord("Deal {deal}: {cause}", deal=deal, cause=cause)
    if line:
        cause = BadRecord("Line {line}: {cause}", line=line, cause=cause)
    if not can_skip or not (line or deal):
        raise cause
    return cause
