"""A whole game, printed deal by deal."""

from beiz.cli.terminal.console import new_console, side_names, winner_line
from beiz.cli.terminal.interfaces import SCREEN
from beiz.games.base import AnyGame
from beiz.games.events import Dealt
from beiz.i18n import _


def seat_names(game: AnyGame) -> list[str]:
    """Names for a record's seats, which count from 0."""
    return [_("Seat {seat}", seat=seat) for seat in range(game.players)]


def print_game(game: AnyGame, deals: int) -> None:
    """Print the first `deals` deals of `game`, and its standing."""
    console, screen, names = new_console(), SCREEN.load(game.name), seat_names(game)
    replay, begun = game.rewound(), 0
    for event in game.events():
        begun += isinstance(event, Dealt)
        if begun > deals:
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
