"""A bot in any language: a program that reads a line of JSON for each move, and writes a line."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from collections import deque
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from beiz.games.interfaces import View

PREFIX = "cmd:"
MAX_ANSWER_BYTES = 1000
_ERROR_LINES_KEPT = 200
_EXIT_SECONDS = 2  # to end by itself, once its input is closed


class ProgramEnded(Exception):
    """The program ended, or closed its output, before it answered."""


def command_words(command: str) -> list[str]:
    """The program's full path and its arguments. Quotes group words; no shell is involved."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":  # where both of these are ordinary letters of a path
        words.escape, words.quotes = "", '"'
    name, *arguments = list(words) or [""]
    if not (program := shutil.which(name)):
        raise FileNotFoundError(f"there is no program {name!r}, or it is not executable")
    return [program, *arguments]


class Program:
    """A running program. What it writes to standard error is shown, and the last of it kept."""

    def __init__(self, command: str) -> None:
        # In a group of its own, Ctrl-C passes it by, and it can be ended with all its children.
        self._process = subprocess.Popen(
            command_words(command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "1"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._errors: deque[str] = deque(maxlen=_ERROR_LINES_KEPT)
        self._is_asked = False
        # Threads, because Windows cannot wait for a pipe with a time limit.
        pipes = (self._process.stdin, self._process.stdout)
        Thread(target=self._converse, args=pipes, daemon=True).start()
        self._echo = Thread(target=self._echo_errors, args=[self._process.stderr], daemon=True)
        self._echo.start()

    @property
    def errors(self) -> str:
        """The last lines of its standard error."""
        return "".join(self._errors.copy())

    def ask(self, view: View, seed: int, seconds: float | None) -> str:
        """Its answer. Raises `TimeoutError` after `seconds`, or `ProgramEnded`."""
        self._is_asked = True
        self._questions.put(json.dumps({"view": view, "seed": seed}).encode() + b"\n")
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            raise TimeoutError from None
        self._is_asked = False
        if not answer:
            self.close()
            raise ProgramEnded(f"the program ended with exit status {self._process.returncode}")
        return answer.decode("utf-8-sig", "replace").strip().strip('"')

    def close(self) -> None:
        """End it: by closing its input, or by force if it is busy or stays."""
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0 if self._is_asked else _EXIT_SECONDS)
        if self._process.poll() is None:
            self._kill()
        self._echo.join(_EXIT_SECONDS)

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                tree = ["taskkill", "/f", "/t", "/pid", str(self._process.pid)]
                subprocess.run(tree, capture_output=True, check=False)
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()

    def _converse(self, to_program: IO[bytes], from_program: IO[bytes]) -> None:
        with from_program:
            with suppress(OSError), to_program:
                while question := self._questions.get():
                    to_program.write(question)
                    to_program.flush()
                    self._answers.put(from_program.readline(MAX_ANSWER_BYTES))
            self._answers.put(b"")
            while from_program.read(MAX_ANSWER_BYTES):  # its last words must not break its pipe
                pass

    def _echo_errors(self, stream: IO[bytes]) -> None:
        with stream:
            while line := stream.readline(MAX_ANSWER_BYTES).decode(errors="replace"):
                self._errors.append(line)
                with suppress(OSError, ValueError):
                    sys.stderr.write(line)
