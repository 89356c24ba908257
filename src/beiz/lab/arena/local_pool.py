"""Worker processes on this computer, forked or spawned.

A standard pool cannot say which worker died, or in which position. So each worker here has a pipe
of its own, and notes its moves in a file, where they outlast a crash.
"""

import faulthandler
import json
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections import deque
from contextlib import closing, suppress
from functools import partial
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

from beiz.games.errors import BeizError
from beiz.lab.arena.entrants import BotFailed
from beiz.lab.arena.failures import exit_after, position
from beiz.lab.arena.match import Match
from beiz.lab.arena.playing import Failure, Played, play_game
from beiz.lab.arena.runner import BotRunner, too_slow

_MAX_WINDOWS_WORKERS = 61  # Windows waits for at most 64 handles at once
_EXIT_SECONDS = 5


class LocalPool:
    """Plays batches of games, one at a time in each of `size` processes. Close it after use."""

    def __init__(self, match: Match, size: int) -> None:
        self.size = min(size, _MAX_WINDOWS_WORKERS) if sys.platform == "win32" else size
        self._match = match
        self._folder = tempfile.TemporaryDirectory(prefix="beiz-", ignore_cleanup_errors=True)
        self._stop_receiver, self._stop = multiprocessing.Pipe(duplex=False)
        self._workers: list[_Worker] = []

    @property
    def has_room(self) -> bool:
        """Whether another batch would begin at once."""
        return sum(bool(worker.numbers) for worker in self._workers) < self.size

    def submit(self, numbers: range) -> None:
        """Hand a batch to an idle worker."""
        worker = next((each for each in self._workers if not each.numbers), None)
        if worker is None:
            notes = Path(self._folder.name) / str(len(self._workers))
            self._workers.append(worker := _Worker(self._match, notes, self._stop_receiver))
        worker.numbers.extend(numbers)
        with suppress(OSError):  # `collect` finds a worker that has died
            worker.pipe.send(numbers)

    def collect(self) -> dict[int, Played | BeizError]:
        """Wait for games to end, and return them by number."""
        busy = [worker for worker in self._workers if worker.numbers]
        # With a time limit, so that Ctrl-C is heard on Windows.
        ready = wait([worker.pipe for worker in busy], timeout=1)
        return dict(
            worker.receive(self._match)
            for worker in busy
            if worker.pipe in ready or not worker.process.is_alive()
        )

    def close(self) -> None:
        """Let the idle workers end, and stop those that are playing: a game can take minutes."""
        idle = [worker for worker in self._workers if not worker.numbers]
        for worker in idle:
            with suppress(OSError):
                worker.pipe.send(None)
        with self._stop, self._stop_receiver, self._folder:
            try:
                for worker in idle:
                    worker.process.join(_EXIT_SECONDS)
            finally:
                self._stop.send("stop")
                for worker in self._workers:
                    worker.end()


class _Worker:
    """The parent's side of one worker."""

    def __init__(self, match: Match, notes: Path, stop: Any) -> None:
        self.numbers: deque[int] = deque()  # the games that it has yet to send
        self._moves, self._stack = notes.with_suffix(".moves"), notes.with_suffix(".stack")
        self._moves.touch()
        self._stack.touch()
        self.pipe, theirs = multiprocessing.Pipe()
        start = (match, theirs, stop, self._moves, self._stack, sys.stdout is sys.stderr)
        self.process = multiprocessing.Process(target=_work, args=start)
        with theirs:
            self.process.start()

    def receive(self, match: Match) -> tuple[int, Played | BeizError]:
        number = self.numbers.popleft()
        played: Played | BeizError | None = None
        with suppress(EOFError, OSError):
            played = self.pipe.recv() if self.pipe.poll() else None
        if played is None:
            self.end()
            played = self._cause_of_death(match, number)
        if not isinstance(played, dict):
            self.numbers.clear()
        return number, played

    def end(self) -> None:
        self.process.join(_EXIT_SECONDS)
        self.process.kill()
        self.process.join()
        self.pipe.close()

    def _cause_of_death(self, match: Match, number: int) -> Failure | BotFailed:
        stack, status = self._stack.read_text(errors="replace"), self.process.exitcode
        noted = [json.loads(line) for line in self._moves.read_bytes().split(b"\n")[:-1]]
        if noted[:1] == [number]:
            seating, _ = position(match, number, noted[1:])
            if not match.episode.is_over(game := seating.game):
                name = seating.mover(game.view(game.to_act)).name
                if match.move_seconds and stack.startswith("Timeout"):
                    return Failure(noted[1:], too_slow(name, match.move_seconds, stack))
                template = "A worker process died with exit status {status} in a move of {name}."
                died = BotFailed(template, name=name, status=status)
                return Failure(noted[1:], died.with_trace(stack))
        return BotFailed(
            "A worker process died with exit status {status}, outside a bot's move.", status=status
        )


def _work(
    match: Match, pipe: Any, stop: Any, moves: Path, stack: Path, prints_to_stderr: bool
) -> None:
    if prints_to_stderr:  # only a forked worker would inherit that
        sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    with (
        moves.open("ab", buffering=0) as notes,
        stack.open("wb") as stacks,
        closing(BotRunner(match.move_seconds, partial(exit_after, file=stacks.fileno()))) as runner,
        suppress(EOFError, ConnectionError),
    ):
        faulthandler.enable(stacks)
        threading.Thread(target=_exit_on_stop, args=(stop, runner), daemon=True).start()

        def note(fact: object) -> None:
            notes.write(json.dumps(fact).encode() + b"\n")

        is_guarded = match.needs_guard
        while numbers := pipe.recv():
            for number in numbers:
                if is_guarded:
                    notes.truncate(0)
                try:
                    played = play_game(match, number, runner, note if is_guarded else None)
                except BeizError as error:
                    pipe.send(error)
                    break
                pipe.send(played)
                if isinstance(played, Failure):
                    break


def _exit_on_stop(stop: Any, runner: BotRunner) -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    wait([stop, parent.sentinel])
    try:
        runner.close()
    finally:
        os._exit(0)
