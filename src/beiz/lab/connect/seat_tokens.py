"""Taking a seat, and finding it again after a restart.

Each seat's token is kept in a file, which is locked while a process plays that seat. So the same
command goes back to its seat, and seats another copy of the bot while the first is running.
"""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from platformdirs import user_data_path

from beiz.lab.arena.file_locks import try_lock
from beiz.lab.connect.remote_table import Refused, RemoteTable

_TOKENS_KEPT = 50  # for each server and bot


@contextmanager
def seated(table: RemoteTable, bot: str, name: str, seat: int | None) -> Iterator[RemoteTable]:
    """The table with the token of this bot's seat, which it takes unless it has one."""
    key = sha256(repr((table.server, bot, name)).encode()).hexdigest()[:24]
    folder = user_data_path("beiz", appauthor=False) / "seats" / key
    folder.mkdir(parents=True, exist_ok=True)
    for number, path in enumerate(sorted(folder.iterdir(), key=_age)):
        with path.open("a+b") as file:
            if not try_lock(file):
                continue
            own = replace(table, token=file.read(200).decode(errors="ignore"))
            if number < _TOKENS_KEPT and _holds_seat(own, seat):
                yield own
                return
        if number >= _TOKENS_KEPT:
            with suppress(OSError):
                path.unlink()
    wish = {"name": name, "seat": seat, "bot": True}
    token = str(table.ask("POST", "/seats", wish)["token"])
    with open(folder / secrets.token_hex(8), "xb", opener=_for_this_user) as file:
        try_lock(file)
        file.write(token.encode())
        file.flush()
        yield replace(table, token=token)


def _age(path: Path) -> float:
    return -path.stat().st_mtime


def _for_this_user(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _holds_seat(table: RemoteTable, wanted: int | None) -> bool:
    try:
        return bool(table.token) and wanted in (None, table.ask("GET")["seat"])
    except Refused as refused:
        if refused.status != 401:
            raise
        return False
