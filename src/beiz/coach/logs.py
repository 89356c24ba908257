"""Reading the game logs of other programs, through each game's `LogReader`."""

import re
from typing import Any

from beiz.coach.interfaces import LOG_READER
from beiz.games.errors import BadRecord
from beiz.games.records import parse_json

# What a server writes before the JSON of a line: a time, perhaps in brackets, and some fields.
_PREFIX = re.compile(rb"[^{\r\n]{0,40}?\d:\d\d:\d\d[^{\r\n]{0,500}")


def without_prefix(line: bytes) -> bytes:
    """A line of a server's log from its JSON on, or nothing if it has none. Others stay whole."""
    prefix = _PREFIX.match(line)
    return line[prefix.end() :] if prefix else line


def entries_in(data: Any) -> list[Any]:
    """What `data` holds: the deals of a logged match, the items of a list, or itself."""
    if isinstance(data, list) and data and all(isinstance(item, dict) for item in data):
        return [entry for item in data for entry in entries_in(item)]
    for game in LOG_READER.games:
        if (deals := LOG_READER.load(game).deals_in(data)) is not None:
            return deals
    return [data]


def as_record(data: Any) -> Any:
    """`data` as a record if it is a log that some game can read, and else `data` itself."""
    for game in LOG_READER.games:
        data = LOG_READER.load(game).as_record(data)
    return data


def only_record(file: bytes) -> Any:
    """The record of the one game that `file` holds or logs."""
    entries = entries_in(parse_json(without_prefix(file)))
    if len(entries) != 1:
        raise BadRecord("This log holds {count} deals. Send one at a time.", count=len(entries))
    return as_record(entries[0])
