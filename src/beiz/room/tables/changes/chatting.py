"""What people type: their names, and the chat."""

import time
import unicodedata
from dataclasses import replace
from typing import Literal, get_args

from beiz.games.errors import N_
from beiz.room.http.errors import Refusal
from beiz.room.tables.model.session import Line
from beiz.room.tables.model.snapshot import Snapshot

Phrase = Literal[
    "hello", "good-luck", "well-played", "thanks", "oops", "your-turn", "one-moment", "good-game"
]
PHRASES = get_args(Phrase)
LINES_KEPT = 50
# These would turn the text round them back to front. The joiners that Persian and emoji need stay.
DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(typed: str, limit: int) -> str:
    name = _one_line(typed)
    if not 0 < len(name) <= limit:
        raise Refusal(422, "bad-name", N_("A name needs 1 to {limit} characters."), limit=limit)
    return name


def clean_message(typed: str, limit: int) -> str:
    text = _one_line(typed)
    if not 0 < len(text) <= limit:
        raise Refusal(
            422, "bad-message", N_("A message needs 1 to {limit} characters."), limit=limit
        )
    return text


def say(now: Snapshot, seat: int, text: str | None, phrase: str | None) -> Snapshot:
    chat = now.company.chat
    number = chat[-1].id + 1 if chat else 1
    line = Line(number, seat, now.company.seats[seat].name or "", text, phrase, int(time.time()))
    return now.with_company(replace(now.company, chat=(*chat, line)[-LINES_KEPT:]))


def _one_line(typed: str) -> str:
    """Without control characters; empty if nothing of it would show."""
    kept = (letter for letter in typed if letter.isspace() or not _is_control(letter))
    text = " ".join("".join(kept).split())
    return text if any(unicodedata.category(letter) not in ("Cf", "Zs") for letter in text) else ""


def _is_control(letter: str) -> bool:
    return letter in DIRECTION_OVERRIDES or unicodedata.category(letter) in ("Cc", "Cs")
