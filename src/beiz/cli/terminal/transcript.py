"""A whole game, printed deal by deal."""

from beiz.cli.terminal.console import new_console, part_of, side_names, verdict
from beiz.games.base import AnyGame
from beiz.games.events import Dealt
from beiz.i18n import _


def seat_names(game: AnyGame) -> list[str]:
    """Names for a record's seats, which count from 0."""
    return [_("Seat {seat}", seat=seat) for seat in range(game.players)]


def print_game(game: AnyGame, deals: int) -> None:
    """Print the first `deals` deals of `game`, and its standing."""
    console, screen, names = new_console(), part_of(game, "screen"), seat_names(game)
    again, begun = game.rewound(), 0
    for event in game.events():
        begun += isinstance(event, Dealt)
        if begun > deals:
            break
        finished = again.deals_finished
        again.apply(event)
        if again.deals_finished > finished:
            console.print(screen.whole_deal(again.view(None)["previous"], names))
    if running := again.view(None)["deal"]:
        console.print(screen.whole_deal(running, names))
    sides = side_names(game, names)
    console.print(screen.standing(game.standing, sides))
    console.print(verdict(game.result(), sides))
