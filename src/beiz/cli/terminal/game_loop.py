"""The loop of a terminal game: one person against bots, saved after every move."""

import shlex
import sys
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import typer
from platformdirs import user_data_path

from beiz.bots import Bot, levels
from beiz.cli import record_files
from beiz.cli.terminal import INTERRUPTED, printable
from beiz.cli.terminal.console import new_console, normalize_input, part_of, side_names, winner_line
from beiz.games import new_game
from beiz.games.base import AnyGame
from beiz.games.checks import listed, mapping, one_of, whole_number
from beiz.games.errors import BadOption, BeizError
from beiz.games.interfaces import View
from beiz.games.records import load
from beiz.i18n import _, pgettext, say
from beiz.i18n.names import level_name

PAUSE = 0.5  # seconds after a bot's move


@dataclass
class TerminalGame:
    """A game, who plays it, and where it is saved_table."""

    game: AnyGame
    seat: int
    bots: dict[int, Bot]
    path: Path
    pause: float

    def __post_init__(self) -> None:
        self.console = new_console()
        self.screen, self.move_parser = (
            part_of(self.game, "screen"),
            part_of(self.game, "move_parser"),
        )
        self.names = [
            f"{level_name(self.bots[seat].name)} {seat}"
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
                self._play(self.bots[seat].choose(self.game.view(seat)))
                time.sleep(self.pause)
        self.console.print(winner_line(self.game.result(), self.sides))

    def save(self) -> None:
        """Write the record, with the person's seat and the bots' levels added."""
        table = {"seat": self.seat, "bots": [bot.name for bot in self.bots.values()]}
        record_files.save(self.path, self.game.record() | {"terminal": table})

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
                self.console.print(printable(say(refusal)), style="red")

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
            table = hint_table(view)
        self.console.print(table)

    def _show_standing(self) -> None:
        self.console.print(self.screen.standing(self.game.standing, self.sides))


def play_game(
    name: str,
    rules: dict[str, Any],
    *,
    players: int | None,
    bots: str | None,
    seat: int | None,
    seed: int | None,
    first_dealer: int | None,
    pace: float,
    save: Path | None,
    resume: Path | None,
) -> None:
    """Play a new game of `name`, or the one saved in `resume`."""
    saved_table: Mapping[str, Any] = {}
    if resume is None:
        game = new_game(name, players=players, seed=seed, first_dealer=first_dealer, **rules)
    elif rules or players is not None or first_dealer is not None:
        raise BadOption("A saved game keeps its players, rules and dealer. Leave those flags out.")
    else:
        game, saved_table = _resumed(name, resume, seed)
    seat = whole_number(
        "seat", saved_table.get("seat", 0) if seat is None else seat, 0, game.players - 1
    )
    chosen = saved_table.get("bots", ["book"]) if bots is None else bots.replace(",", " ").split()
    pause = PAUSE * pace if sys.stdout.isatty() and pace > 0 else 0
    others = _bots(game, seat, chosen, seed)
    # Only a file that `beiz play` saved is overwritten: any other may hold more than this game.
    terminal_game = TerminalGame(
        game, seat, others, _save_path(name, save, resume if saved_table else None), pause
    )
    terminal_game.save()
    _run_or_save(terminal_game)


def _run_or_save(terminal_game: TerminalGame) -> None:
    with suppress(ImportError):
        import readline  # noqa: F401 - gives input() its arrow keys
    path = printable(shlex.quote(str(terminal_game.path)))
    try:
        terminal_game.run()
    except (EOFError, KeyboardInterrupt) as leaving:
        terminal_game.save()
        again = f"beiz play {terminal_game.game.name} --resume {path}"
        typer.echo("\n" + _("The game is saved. Go on with: {command}", command=again))
        raise typer.Exit(INTERRUPTED if isinstance(leaving, KeyboardInterrupt) else 0) from None
    typer.echo(_("The record is in {path}", path=path))


def _resumed(name: str, path: Path, seed: int | None) -> tuple[AnyGame, Mapping[str, Any]]:
    record = next(record_files.games_in(path)).record
    if record["game"] != name:
        raise BadOption("That file holds another game. Use: beiz play {game}", game=record["game"])
    return load(record, seed=seed), mapping("terminal", record.get("terminal", {}))


def _bots(game: AnyGame, seat: int, chosen: object, seed: int | None) -> dict[int, Bot]:
    seats = [other for other in range(game.players) if other != seat]
    named = list(listed("bots", chosen, 1, len(seats)))
    each = listed("bots", named * len(seats) if len(named) == 1 else named, len(seats), len(seats))
    return {
        other: Bot(one_of("bot", level, levels(game.name)), None if seed is None else seed + other)
        for other, level in zip(seats, each, strict=True)
    }


def _save_path(name: str, save: Path | None, resumed: Path | None) -> Path:
    if resumed and (save is None or save.resolve() == resumed.resolve()):
        return resumed
    if save is None:
        folder = user_data_path("beiz", appauthor=False) / "games"
        folder.mkdir(parents=True, exist_ok=True)
        prefix = f"{name}-{time.strftime('%Y-%m-%d')}-"
        with tempfile.NamedTemporaryFile(
            dir=folder, prefix=prefix, suffix=".json", delete=False
        ) as file:
            return Path(file.name)
    if save.exists() and (not save.is_file() or save.stat().st_size):
        raise BadOption(
            "{path} already exists. Go on with it by --resume, or save under another name.",
            path=str(save),
        )
    return save
