"""What a game supplies so that messages can name its cards and contracts."""

from typing import Any, Protocol

from beiz.plugins import Plugin


class Names(Protocol):
    """The names of a game's ids, in the current language."""

    def name_of(self, parameter: str, value: Any, /) -> Any:
        """The name for a message's parameter, or `value` unchanged if it is no id of this game."""


NAMES = Plugin[Names]("beiz.i18n.{game}.names")
