"""The loop of a terminal game: one person against bots, saved after every move."""

import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import typer

from beiz.cli import record_files
from beiz.cli.terminal import INTERRUPTED, bot_label, printable
from beiz.cli.terminal.console import new_console, normalize_input, side_names, winner_line
from beiz.cli.terminal.interfaces import MOVE_PARSER, SCREEN
from beiz.cli.terminal.shell import shell_word
from beiz.games.base import AnyGame
from beiz.games.errors import BeizError, quoted
from beiz.games.interfaces import View
from beiz.i18n import _, message_text, pgettext
from beiz.i18n.names import level_name


class Opponent(Protocol):
    """One of our levels, or a user's own bot."""

    name: str

    def choose(self, view: View) -> str:
        """Its action."""


@dataclass
class TerminalGame:
    """A game, who plays it, and where it is saved."""

    game: AnyGame
    seat: int
    bots: dict[int, Opponent]
    path: Path
    pause: float

    def __post_init__(self) -> None:
        self.console = new_console()
        self.screen = SCREEN.load(self.game.name)
        self.move_parser = MOVE_PARSER.load(self.game.name)
        self.names = [
            f"{level_name(bot_label(self.bots[seat].name))} {seat}"
            if seat in self.bots
            else pgettext("name", "You")
            for seat in range(self.game.players)
        ]
        self.sides = side_names(self.game, self.names)

    def run(self) -> None:
        """Play to the end. Raises EOFError if the person leaves."""
        self.console.print(
            _("Type ? for help, s for the score, h for a hint, q to stop."), style="dim"
        )
        while (seat := self.game.to_act) is not None:
            if seat == self.seat:
                self._take_turn()
            else:
                self._let_move(self.bots[seat], seat)
                time.sleep(self.pause)
        self.console.print(winner_line(self.game.result(), self.sides))

    def save(self) -> None:
        """Write the record, with the person's seat and the bots' levels added."""
        table = {"seat": self.seat, "bots": [bot.name for bot in self.bots.values()]}
        record_files.save(self.path, self.game.record() | {"terminal": table})

    def resume_command(self) -> str:
        """What goes on with the saved game. A user's own bots must be named in it."""
        words = ["beiz", "play", self.game.name, "--resume", str(self.path)]
        names = [bot.name for bot in self.bots.values()]
        if any(":" in name for name in names):
            words += ["--bots", ",".join(names if len(set(names)) > 1 else names[:1])]
        return printable(" ".join(map(shell_word, words)))

    def _let_move(self, bot: Opponent, seat: int) -> None:
        action = bot.choose(self.game.view(seat))
        try:
            self._play(action)
        except BeizError as cause:
            raise BeizError(
                "{name} chose {action}: {cause}", name=bot.name, action=quoted(action), cause=cause
            ) from None

    def _take_turn(self) -> None:
        view = self.game.view(self.seat)
        self.console.print(self.screen.position(view, self.game.standing, self.names, self.sides))
        while True:
            typed = normalize_input(input("> ")[:200])
            if typed in ("q", "quit", "exit"):
                raise EOFError
            try:
                if typed in ("s", "score", "scores", "slate"):
                    self._show_standing()
                elif typed in ("h", "hint"):
                    self._show_hint(view)
                elif typed in ("?", "؟", "help"):
                    self.console.print(self.move_parser.help_text())
                else:
                    return self._play(self.move_parser.read_action(typed, view))
            except BeizError as refusal:
                self.console.print(printable(message_text(refusal)), style="red")

    def _play(self, action: str) -> None:
        before = self.game.view(self.seat)
        # On a copy, so that Ctrl-C can never catch the game halfway through a move.
        game = self.game.copy()
        game.play(action)
        finished = game.deals_finished > self.game.deals_finished
        self.game = game
        self.save()
        after = game.view(self.seat)
        deal = after["previous"] if finished else after["deal"]
        for line in self.screen.move_lines(before["to_act"], before["deal"], deal, self.names):
            self.console.print(line)
        if finished:
            self.console.print(self.screen.whole_deal(deal, self.names))
            self._show_standing()

    def _show_hint(self, view: View) -> None:
        from beiz.cli.terminal.hint import hint_table  # a game against `book` needs no NumPy

        with self.console.status(_("The expert is thinking…")):
            table = hint_table(view, self.names)
        self.console.print(table)

    def _show_standing(self) -> None:
        self.console.print(self.screen.standing(self.game.standing, self.sides))


def run_or_save(terminal_game: TerminalGame) -> None:
    """Play to the end. If the person leaves, save the game and print how to resume it."""
    with suppress(ImportError):
        import readline  # noqa: F401 - gives input() its arrow keys
    path = printable(shell_word(str(terminal_game.path)))
    try:
        terminal_game.run()
    except (EOFError, KeyboardInterrupt, BeizError) as leaving:
        terminal_game.save()
        again = terminal_game.resume_command()
        typer.echo("\n" + _("The game is saved. Go on with: {command}", command=again))
        if isinstance(leaving, BeizError):  # a user's bot has failed
            raise
        raise typer.Exit(INTERRUPTED if isinstance(leaving, KeyboardInterrupt) else 0) from None
    typer.echo(_("The record is in {path}", path=path))
