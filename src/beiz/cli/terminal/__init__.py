"""The games as text. Each game's folder has its flags, a `screen`, and an `entry` of moves.

This module and those folders' own `__init__` are read for `--help`, so they import next to nothing.
"""

import unicodedata

INTERRUPTED = 130  # the exit status after Ctrl-C
_REORDERING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def printable(text: str) -> str:
    """`text` without the characters that would steer a terminal."""
    return "".join(
        " " if unicodedata.category(char) in ("Cc", "Cs") or char in _REORDERING else char
        for char in text
    )
