"""A whole game, printed deal by deal."""

from beiz.cli.terminal import printable
from beiz.cli.terminal.console import new_console, side_names, winner_line
from beiz.cli.terminal.interfaces import SCREEN
from beiz.games.base import AnyGame
from beiz.games.events import Dealt
from beiz.games.interfaces import Json
from beiz.i18n import _

_MAX_SHOWN = 100  # characters of a name or date


def seat_names(game: AnyGame, record: Json) -> list[str]:
    """The names in the record. A seat without one is called by its number, counted from 0."""
    given = record.get("names")
    names = given if isinstance(given, list) and len(given) == game.players else []
    return [
        printable(name[:_MAX_SHOWN])
        if name and isinstance(name, str)
        else _("Seat {seat}", seat=seat)
        for seat, name in enumerate(names or [None] * game.players)
    ]


def print_game(game: AnyGame, record: Json) -> None:
    """Print the deals of `record`, which replays to `game`, and the standing."""
    console, screen, names = new_console(), SCREEN.load(game.name), seat_names(game, record)
    if isinstance(date := record.get("date"), str):
        console.print(printable(date[:_MAX_SHOWN]))
    replay, begun = game.rewound(), 0
    for event in game.events():
        begun += isinstance(event, Dealt)
        if begun > len(record["deals"]):
            break
        finished = replay.deals_finished
        replay.apply(event)
        if replay.deals_finished > finished:
            console.print(screen.whole_deal(replay.view(None)["previous"], names))
    if running := replay.view(None)["deal"]:
        console.print(screen.whole_deal(running, names))
    sides = side_names(game, names)
    console.print(screen.standing(game.standing, sides))
    console.print(winner_line(game.result(), sides))
