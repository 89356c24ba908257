"""Keeping a file to one process. The system ends the lock with the process, however that ends."""

import errno
import sys
from typing import IO

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_LOCKED_BYTE = 2**40  # Windows lets nobody else read a locked byte, so it lies beyond the data


def try_lock(file: IO[bytes]) -> bool:
    """Lock `file` until it is closed. False if another has it locked."""
    try:
        if sys.platform == "win32":
            file.seek(_LOCKED_BYTE)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:  # some network drives have no locks, and must still work
        return error.errno not in (errno.EACCES, errno.EAGAIN)
    finally:
        file.seek(0)
    return True
