"""The texts of `--help`. They are written where each command is, and translated here."""

from collections.abc import Iterator
from typing import Any

from beiz.i18n import _


def _explained(command: Any) -> Iterator[Any]:
    """The command, its flags and its sub-commands, where they have a text."""
    yield from (part for part in (command, *command.params) if part.help)
    for below in getattr(command, "commands", {}).values():
        yield from _explained(below)


def help_texts(command: Any) -> list[str]:
    """Every text, in English."""
    return [part.help for part in _explained(command)]


def translate_help(command: Any) -> None:
    """Put every text into the language being spoken."""
    for part in _explained(command):
        part.help = _(part.help)
