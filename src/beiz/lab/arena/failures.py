"""The file that a failing bot leaves, and replaying it.

It is the game's record up to the failure, with a field `failure` that holds all else.
"""

import faulthandler
import json
import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from beiz.games.base import AnyGame
from beiz.games.checks import listed, whole_number
from beiz.games.errors import BadRecord, quoted
from beiz.games.interfaces import Json, View
from beiz.games.records import MAX_RECORD_BYTES, load, parse_json
from beiz.lab.arena.entrants import BotFailed, bot_id, warmed_entrants
from beiz.lab.arena.match import Match, Seating
from beiz.lab.arena.playing import Failure
from beiz.lab.arena.runner import SEED_LIMIT, BotRunner, check_action, check_move_seconds

FAILURE_FORMAT = 1
_MAX_VIEWS = 1000


def position(match: Match, number: int, actions: list[str]) -> tuple[Seating, list[View]]:
    """The game after `actions`, and each view of its running deal in which a bot had a choice."""
    seating = Seating(match, number)
    game = seating.game
    views: list[View] = []
    for action in actions:
        finished = game.deals_finished
        if len(game.legal_actions()) > 1:
            views.append(game.view(game.to_act))
        game.play(action)
        if game.deals_finished > finished:
            views.clear()
    return seating, views


def save(match: Match, number: int, failure: Failure, folder: Path | None) -> BotFailed:
    """Write the file into `folder`, or else a temporary one. Returns the error that names it."""
    seating, earlier = position(match, number, failure.actions)
    game, error = seating.game, failure.error
    view, record = game.view(game.to_act), game.record()
    seat, name = view["seat"], seating.mover(view).name
    place = {
        "game": number + 1,
        "deal": len(record["deals"]),
        "move": len(record["deals"][-1]["actions"]) + 1,
        "seat": seat,
    }
    own = [each for each in earlier if each["seat"] == seat and seating.mover(each).name == name]
    details = {
        "format": FAILURE_FORMAT,
        "error": str(error),
        "traceback": error.trace.splitlines(),
        "bot": name,
        "match_seed": match.seed,
        **place,
        "seed": seating.seed(seat),
        "move_seconds": match.move_seconds,
        "folder": str(Path.cwd()),
        "view": view,
        "earlier_views": own,
    }
    file = _write({"failure": details} | record, folder)
    saved = BotFailed(
        "{cause} The traceback, seed and position (game {game}, deal {deal}, move {move}, seat"
        " {seat}) are saved. Replay it with: beiz arena --replay {file}",
        cause=str(error).removesuffix(".") + ".",
        file=f'"{file}"' if " " in str(file) else str(file),
        **place,
    )
    saved.file, saved.__cause__ = file, error.__cause__
    return saved.with_trace(error.trace)


def replay(file: Path) -> str:
    """Ask the bot again, in this process, and return its action if that is now legal.

    It first gets its earlier views of the deal, in case it remembers them. Raises `BotFailed`.
    A bot that crashes or hangs ends this process, with its stack on standard error.
    """
    game, details = _read(file)
    seconds = details.get("move_seconds")
    if seconds is not None:
        check_move_seconds(seconds)
    seed = whole_number("seed", details.get("seed"), 0, SEED_LIMIT)
    earlier = listed("earlier_views", details.get("earlier_views"), 0, _MAX_VIEWS)
    with suppress(OSError):  # on another computer, the bot is looked for where the user stands
        os.chdir(str(details.get("folder")))
    sys.path.append(str(Path.cwd()))
    entrant = warmed_entrants(game.name, bot_id(game.name, details.get("bot", "")))[0]
    faulthandler.enable()
    with closing(BotRunner(seconds, exit_after)) as runner:
        choose = runner.start(entrant, seed)
        for view in earlier:
            choose(view)
        action = choose(game.view(game.to_act)).action
    check_action(game, entrant.name, action)
    return action


def exit_after(call: Callable[[], Any], seconds: float, file: int = 2) -> Any:
    """The time limit that also stops compiled code: it writes the stack, and ends the process."""
    faulthandler.dump_traceback_later(seconds, exit=True, file=file)
    try:
        return call()
    finally:
        faulthandler.cancel_dump_traceback_later()


def _write(data: Json, folder: Path | None) -> Path:
    try:
        handle, name = tempfile.mkstemp(".json", "beiz-failure-", folder)
    except OSError:
        if folder is None:
            raise
        return _write(data, None)
    with os.fdopen(handle, "w", encoding="utf-8") as file:
        json.dump(data, file, indent=1)
    return Path(name) if folder is None else folder / Path(name).name


def _read(file: Path) -> tuple[AnyGame, Json]:
    with file.open("rb") as opened:
        record = parse_json(opened.read(MAX_RECORD_BYTES + 1))
    details = record.get("failure") if isinstance(record, dict) else None
    if not isinstance(details, dict) or details.get("format") != FAILURE_FORMAT:
        raise BadRecord("{file} holds no bot's failure.", file=quoted(file.name))
    game = load(record, seed=0)
    if game.is_over:
        raise BadRecord("The game in {file} is over.", file=quoted(file.name))
    return game, details
