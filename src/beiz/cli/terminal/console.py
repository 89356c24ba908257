"""What the screens of all games share."""

import unicodedata
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from beiz.games.base import AnyGame
from beiz.games.errors import BeizError
from beiz.games.interfaces import Json
from beiz.i18n import _, ngettext


class NotUnderstood(BeizError):
    """What was typed names no move, or several."""


def new_console() -> Console:
    """A console with markup turned off, because players choose their own names."""
    return Console(markup=False, highlight=False, emoji=False)


def side_names(game: AnyGame, names: Sequence[str]) -> list[str]:
    """A name for each side, from the names of the seats."""
    return [" + ".join(names[side :: game.sides]) for side in range(game.sides)]


def normalize_input(typed: str) -> str:
    """What was typed, in lower case, with plain digits and single spaces."""
    text = unicodedata.normalize("NFKC", typed).casefold().replace(",", " ")
    return " ".join("".join(str(unicodedata.digit(char, char)) for char in text).split())


def winner_line(result: Json, sides: Sequence[str]) -> Text:
    """Who has won, if anybody has yet."""
    winners = [sides[side] for side in result["winners"]]
    if not winners:
        return Text(_("The game is not finished."))
    line = ngettext("Winner: {names}", "Winners: {names}", len(winners), names=", ".join(winners))
    return Text(line, "bold")
