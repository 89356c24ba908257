"""Who is at a table just now. It is never stored."""

from collections.abc import Set
from typing import NamedTuple


class Attendance(NamedTuple):
    """People by their token hashes."""

    online: Set[str]  # with a WebSocket, or a recent request
    there: Set[str]  # those, and whoever has only just sat down or lost their connection
    spectators: int = 0
