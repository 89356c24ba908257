"""The texts of `--help`. They are written where each command is, and translated here."""

from collections.abc import Iterator
from typing import Any

from beiz.i18n import _


def _with_help(command: Any) -> Iterator[Any]:
    """The command, its flags and its sub-commands, if they have a help text."""
    yield from (part for part in (command, *command.params) if part.help)
    for subcommand in getattr(command, "commands", {}).values():
        yield from _with_help(subcommand)


def help_texts(command: Any) -> list[str]:
    """Every text, in English."""
    return [part.help for part in _with_help(command)]


def translate_help(command: Any) -> None:
    """Translate every help text into the current language."""
    for part in _with_help(command):
        part.help = _(part.help)
