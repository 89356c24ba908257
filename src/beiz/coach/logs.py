"""Reading the game logs of other programs, through each game's `LogReader`."""

from typing import Any

from beiz.coach.interfaces import LOG_READER


def as_record(data: Any) -> Any:
    """`data` as a record if it is a log that some game can read, and else `data` itself."""
    for game in LOG_READER.games:
        data = LOG_READER.load(game).as_record(data)
    return data
