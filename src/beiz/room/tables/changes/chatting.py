"""Adding to the chat, and cleaning what people type: their messages and names."""

import time
from dataclasses import replace

from beiz.games.checks import one_line
from beiz.games.errors import N_
from beiz.room.http.errors import ApiError
from beiz.room.tables.model.chat import MESSAGES_KEPT, ChatMessage, last_id
from beiz.room.tables.model.state import TableState


def clean_name(typed: str, limit: int) -> str:
    name = one_line(typed)
    if not 0 < len(name) <= limit:
        raise ApiError(422, "bad-name", N_("A name needs 1 to {limit} characters."), limit=limit)
    return name


def clean_message(typed: str, limit: int) -> str:
    text = one_line(typed)
    if not 0 < len(text) <= limit:
        raise ApiError(
            422, "bad-message", N_("A message needs 1 to {limit} characters."), limit=limit
        )
    return text


def say(state: TableState, seat: int, text: str | None, phrase: str | None) -> TableState:
    name = state.seats[seat].name or ""
    message = ChatMessage(last_id(state.chat) + 1, seat, name, text, phrase, int(time.time()))
    return replace(state, chat=(*state.chat, message)[-MESSAGES_KEPT:])
