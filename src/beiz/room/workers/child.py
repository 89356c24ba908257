"""The program of a child process: it reads pickled calls from stdin, and runs each on a thread.

It ends when its input does, so it never outlives the server, however that dies.
"""

import os
import pickle
import signal
import struct
import sys
import threading
import time
from importlib import import_module
from typing import BinaryIO

from beiz.games.errors import BeizError
from beiz.room.logs import describe

# The call's number, the CPU seconds that it took, and the length of the pickle that follows.
HEADER = struct.Struct("!QdI")


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    # A job takes the GIL back after each kernel, and would wait 5 ms for another job each time.
    sys.setswitchinterval(0.0005)
    calls, answers = _take_pipes()
    import_module("numpy")  # on Windows this hangs once any thread waits for standard input
    lock = threading.Lock()
    while len(header := calls.read(HEADER.size)) == HEADER.size:
        number, _, length = HEADER.unpack(header)
        call = calls.read(length)
        threading.Thread(target=_answer, args=(number, call, answers, lock), daemon=True).start()
    os._exit(0)


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves both pipes off the standard streams, so that no library or stray print meets them."""
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return calls, answers


def _answer(number: int, call: bytes, answers: BinaryIO, lock: threading.Lock) -> None:
    began = time.thread_time()
    try:
        answer = pickle.dumps((True, _result(call)))
    except BaseException as error:
        answer = pickle.dumps((False, describe(error)))
    with lock:
        try:
            answers.write(HEADER.pack(number, time.thread_time() - began, len(answer)) + answer)
            answers.flush()
        except OSError:
            os._exit(0)


def _result(call: bytes) -> object:
    """What the call returns, or what it found wrong with its input."""
    function, arguments = pickle.loads(call)
    try:
        return function(*arguments)
    except BeizError as error:
        return error


if __name__ == "__main__":
    main(int(sys.argv[1]))
