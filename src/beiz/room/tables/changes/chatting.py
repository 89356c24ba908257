"""Adding to the chat, and cleaning what people type: their messages and names."""

import time
import unicodedata
from dataclasses import replace

from beiz.games.errors import N_
from beiz.room.http.errors import ApiError
from beiz.room.tables.model.chat import MESSAGES_KEPT, ChatMessage, last_id
from beiz.room.tables.model.state import TableState

# These would reverse the text around them. The joiners that Persian and emoji need are kept.
DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(typed: str, limit: int) -> str:
    name = _one_line(typed)
    if not 0 < len(name) <= limit:
        raise ApiError(422, "bad-name", N_("A name needs 1 to {limit} characters."), limit=limit)
    return name


def clean_message(typed: str, limit: int) -> str:
    text = _one_line(typed)
    if not 0 < len(text) <= limit:
        raise ApiError(
            422, "bad-message", N_("A message needs 1 to {limit} characters."), limit=limit
        )
    return text


def say(state: TableState, seat: int, text: str | None, phrase: str | None) -> TableState:
    name = state.seats[seat].name or ""
    message = ChatMessage(last_id(state.chat) + 1, seat, name, text, phrase, int(time.time()))
    return replace(state, chat=(*state.chat, message)[-MESSAGES_KEPT:])


def _one_line(typed: str) -> str:
    """The text on one line, without control characters. Empty if none of it would show."""
    kept = (letter for letter in typed if letter.isspace() or not _is_control(letter))
    text = " ".join("".join(kept).split())
    return text if any(unicodedata.category(letter) not in ("Cf", "Zs") for letter in text) else ""


def _is_control(letter: str) -> bool:
    return letter in DIRECTION_OVERRIDES or unicodedata.category(letter) in ("Cc", "Cs")
