"""The games as text. Each game's folder has its flags, a `screen` and a `move_parser`.

`--help` loads this module and those folders' `__init__`, so they must import nothing slow.
"""

import re

from beiz.games.checks import is_control

INTERRUPTED = 130  # the exit status after Ctrl-C
_LABEL_LENGTH = 24  # the longest name that a room takes by default


def printable(text: str) -> str:
    """`text` with control and bidirectional formatting characters replaced by spaces."""
    return "".join(" " if is_control(char) else char for char in text)


def bot_label(bot: str) -> str:
    """A short name for a bot, without its folders and arguments, which may be private."""
    if not bot.startswith("cmd:"):
        return bot.partition("(")[0].rpartition(":")[2][:_LABEL_LENGTH]
    words = [re.split(r"[/\\]", word)[-1] for word in re.findall(r"[^\s'\"]+", bot[4:])]
    script = next((word for word in words[1:] if re.fullmatch(r"\w[\w-]*\.[a-z]+", word)), None)
    return (script or "".join(words[:1])).partition(".")[0][:_LABEL_LENGTH] or "bot"
