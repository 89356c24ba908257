"""Asking bots for their moves, within a time limit. Whatever goes wrong becomes a `BotFailed`."""

import sys
import traceback
from collections.abc import Callable, Hashable
from concurrent.futures import Future, wait
from functools import partial
from threading import Thread
from time import perf_counter, thread_time
from typing import Any, NamedTuple

from beiz.bots import view_seed
from beiz.games.base import AnyGame
from beiz.games.chance import Source
from beiz.games.errors import BadOption, BeizError, quoted
from beiz.games.interfaces import View
from beiz.lab.arena.entrants import BotFailed, Entrant
from beiz.lab.arena.programs import Program, ProgramEnded

SEED_LIMIT = 2**31  # some libraries take no larger seed
START_SECONDS = 5  # on top of the limit, for a factory or for a program's first move
MAX_MOVE_SECONDS = 86_400

TimeLimit = Callable[[Callable[[], Any], float], Any]
"""Calls a function, and gives up on it after so many seconds."""


class Answer(NamedTuple):
    """A bot's action, which may be illegal, and how long it thought."""

    action: str
    seconds: float


Chooser = Callable[[View], Answer]


class _TooSlow(BaseException):
    """Holds the stack of a bot that is past its limit. No bot's own error can be taken for it."""


def check_move_seconds(seconds: object) -> None:
    """Raise `BadOption` unless this is a usable limit for a move."""
    if not (isinstance(seconds, int | float) and 0.001 <= seconds <= MAX_MOVE_SECONDS):
        raise BadOption(
            "move_seconds must be from 0.001 to {high}, not {value}.",
            high=MAX_MOVE_SECONDS,
            value=quoted(seconds),
        )


def too_slow(name: str, seconds: float, trace: str) -> BotFailed:
    """The failure of a bot that is past its limit."""
    template = "{name} took longer than {seconds} seconds for a move."
    return BotFailed(template, name=name, seconds=f"{seconds:g}").with_trace(trace)


def check_action(game: AnyGame, name: str, action: str) -> None:
    """Raise `BotFailed`, with the rule that it breaks, unless `action` can be played."""
    try:
        game.after(action)
    except BeizError as cause:
        raise BotFailed(
            "{name} chose {action}: {cause}", name=name, action=quoted(action), cause=cause
        ) from None


def in_thread(call: Callable[[], Any], seconds: float) -> Any:
    """The time limit for a process that must live on. A bot that hangs keeps its thread."""
    result: Future[Any] = Future()

    def work() -> None:
        try:
            result.set_result(call())
        except BaseException as error:
            result.set_exception(error)

    thread = Thread(target=work, daemon=True)
    thread.start()
    if wait([result], seconds).done:
        return result.result()
    frame = sys._current_frames().get(thread.ident or 0)
    raise _TooSlow("".join(traceback.format_stack(frame)) if frame else "")


class BotRunner:
    """Makes bots and asks them. Programs keep running between deals, until `close`."""

    def __init__(self, move_seconds: float | None = None, limit: TimeLimit = in_thread) -> None:
        self._move_seconds, self._limit = move_seconds, limit
        self._programs: dict[tuple[str, Hashable], Program] = {}

    def start(self, entrant: Entrant, seed: int, copy: Hashable = 0) -> Chooser:
        """A bot for one seat and deal. Each `copy` of a program has a process of its own."""
        if entrant.command is not None:
            return partial(self._ask_program, entrant, (entrant.command, copy), Source(seed))
        choose = self._call(entrant, partial(entrant.new_chooser, seed), START_SECONDS)

        def timed(view: View) -> Answer:
            began = thread_time()
            return Answer(choose(view), thread_time() - began)

        return lambda view: self._call(entrant, partial(timed, view))

    def close(self) -> None:
        """End the programs."""
        for key in list(self._programs):
            self._end(key)

    def _end(self, key: tuple[str, Hashable]) -> None:
        # It stays listed until it is gone, since a stopped worker calls `close` and exits at once.
        if program := self._programs.get(key):
            program.close()
            self._programs.pop(key, None)

    def _call(self, entrant: Entrant, call: Callable[[], Any], extra: float = 0) -> Any:
        seconds = self._move_seconds
        try:
            return call() if seconds is None else self._limit(call, seconds + extra)
        except _TooSlow as stack:
            raise too_slow(entrant.name, seconds or 0, str(stack)) from None
        except (Exception, SystemExit) as error:
            raise entrant.failure(error) from error

    def _ask_program(
        self, entrant: Entrant, key: tuple[str, Hashable], source: Source, view: View
    ) -> Answer:
        seconds = self._move_seconds
        if key not in self._programs:
            seconds = seconds and seconds + START_SECONDS
            try:
                self._programs[key] = Program(key[0])
            except OSError as error:
                raise entrant.failure(error) from error
        program, began = self._programs[key], perf_counter()
        try:
            action = program.ask(view, view_seed(source, view) % SEED_LIMIT, seconds)
        except TimeoutError:
            self._end(key)
            raise too_slow(entrant.name, self._move_seconds or 0, program.errors) from None
        except ProgramEnded as ending:
            self._end(key)
            failed = BotFailed("{name} failed: {cause}.", name=entrant.name, cause=str(ending))
            raise failed.with_trace(program.errors) from None
        answer = Answer(action, perf_counter() - began)
        verb = action.partition(" ")[0].lower()
        if not any(legal.partition(" ")[0] == verb for legal in view["legal_actions"]):
            # Probably a stray line, after which each answer would belong to an earlier move.
            self._end(key)
        return answer
