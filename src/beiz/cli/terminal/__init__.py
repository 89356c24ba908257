"""The games as text. Each game's folder has its flags, a `screen` and a `move_parser`.

`--help` loads this module and those folders' `__init__`, so they must import nothing slow.
"""

from beiz.games.checks import is_control

INTERRUPTED = 130  # the exit status after Ctrl-C


def printable(text: str) -> str:
    """`text` with control and bidirectional formatting characters replaced by spaces."""
    return "".join(" " if is_control(char) else char for char in text)
