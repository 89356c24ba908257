"""Writing commands that the user can paste into their own shell."""

import re
import shlex
import sys


def shell_word(text: str) -> str:
    """`text` as one argument: for cmd and PowerShell on Windows, and for a Unix shell elsewhere."""
    if sys.platform != "win32":
        return shlex.quote(text)
    # Both shells there know double quotes, which no Windows path can contain.
    return text if re.fullmatch(r"[\w:\\/.-]+", text) else f'"{text}"'
