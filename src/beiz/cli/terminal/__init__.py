"""The games as text. Each game's folder has its flags, a `screen` and a `move_parser`.

`--help` loads this module and those folders' `__init__`, so they must import nothing slow.
"""

import unicodedata

INTERRUPTED = 130  # the exit status after Ctrl-C
_BIDI_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def printable(text: str) -> str:
    """`text` with control and bidirectional formatting characters replaced by spaces."""
    return "".join(
        " " if unicodedata.category(char) in ("Cc", "Cs") or char in _BIDI_CONTROLS else char
        for char in text
    )
