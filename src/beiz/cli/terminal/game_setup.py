"""From the flags of `beiz play` to a terminal game: its cards, its bots and its file."""

import re
import sys
import tempfile
import time
from collections.abc import Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from beiz.bots import LEVELS, Bot, levels
from beiz.cli import record_files
from beiz.cli.terminal.game_loop import Opponent, TerminalGame, run_or_save
from beiz.games import new_game
from beiz.games.base import AnyGame
from beiz.games.checks import listed, mapping, one_of, whole_number
from beiz.games.errors import BadOption
from beiz.games.records import load
from beiz.room.games.pacing import shared_pauses

# Where the next bot begins, as opposed to a comma inside a command or among a factory's arguments.
_LEVEL_OR_NAME = rf"(?:{'|'.join(LEVELS)})\s*(?:,|$)|[^\s,='\"]+:"
_BETWEEN_BOTS = re.compile(rf"\s*,\s*(?={_LEVEL_OR_NAME})(?![^(]*\))")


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
    chosen = _saved_bots(saved_table) if bots is None else split_bots(bots)
    pause = shared_pauses()["terminal"] * pace if sys.stdout.isatty() and pace > 0 else 0
    with ExitStack() as running:
        others = {
            other: _bot(game, bot, None if seed is None else seed + other, running)
            for other, bot in _by_seat(game, seat, chosen).items()
        }
        # Only a file that `beiz play` saved is overwritten: any other may hold more than this game.
        terminal_game = TerminalGame(
            game, seat, others, _save_path(name, save, resume if saved_table else None), pause
        )
        terminal_game.save()
        run_or_save(terminal_game)


def split_bots(typed: str) -> list[str]:
    """The bots that `--bots` names."""
    return _BETWEEN_BOTS.split(typed.strip()) if ":" in typed else typed.replace(",", " ").split()


def _saved_bots(saved_table: Mapping[str, Any]) -> object:
    bots = saved_table.get("bots", ["book"])
    # The file may be a stranger's, and must not be able to start a program.
    if isinstance(bots, list) and any(":" in str(bot) for bot in bots):
        raise BadOption(
            "This game was played against a bot of your own. Name it again with --bots."
        )
    return bots


def _resumed(name: str, path: Path, seed: int | None) -> tuple[AnyGame, Mapping[str, Any]]:
    record = next(record_files.games_in(path)).record
    if record["game"] != name:
        raise BadOption("That file holds another game. Use: beiz play {game}", game=record["game"])
    return load(record, seed=seed), mapping("terminal", record.get("terminal", {}))


def _by_seat(game: AnyGame, seat: int, chosen: object) -> dict[int, object]:
    seats = [other for other in range(game.players) if other != seat]
    named = list(listed("bots", chosen, 1, len(seats)))
    each = listed("bots", named * len(seats) if len(named) == 1 else named, len(seats), len(seats))
    return dict(zip(seats, each, strict=True))


def _bot(game: AnyGame, name: object, seed: int | None, running: ExitStack) -> Opponent:
    if not (isinstance(name, str) and ":" in name):
        return Bot(one_of("bot", name, levels(game.name)), seed)
    from beiz.lab.arena.live_bot import LiveBot

    return running.enter_context(closing(LiveBot(game.name, name, seed)))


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
