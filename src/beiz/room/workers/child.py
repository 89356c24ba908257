"""The program of a child process: it reads pickled calls from stdin, and runs each on a thread.

It ends when its input does, so it never outlives the server, however that dies.
"""

import os
import pickle
import signal
import struct
import sys
import threading
from typing import BinaryIO

from beiz.room.logs import describe

HEADER = struct.Struct("!QI")  # the call's number, and the length of the pickle that follows


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a stray print must not land among the answers
    lock = threading.Lock()
    while len(header := sys.stdin.buffer.read(HEADER.size)) == HEADER.size:
        number, length = HEADER.unpack(header)
        call = sys.stdin.buffer.read(length)
        threading.Thread(target=_answer, args=(number, call, answers, lock), daemon=True).start()
    os._exit(0)


def _answer(number: int, call: bytes, answers: BinaryIO, lock: threading.Lock) -> None:
    try:
        function, arguments = pickle.loads(call)
        answer = pickle.dumps((True, function(*arguments)))
    except BaseException as error:
        answer = pickle.dumps((False, describe(error)))
    with lock:
        try:
            answers.write(HEADER.pack(number, len(answer)) + answer)
            answers.flush()
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
