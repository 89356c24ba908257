"""A table's chat."""

from dataclasses import dataclass
from typing import Literal, get_args

Phrase = Literal[
    "hello", "good-luck", "well-played", "thanks", "oops", "your-turn", "one-moment", "good-game"
]
"""A set phrase, which each reader sees in their own language."""
PHRASES = get_args(Phrase)
MESSAGES_KEPT = 50


@dataclass(frozen=True)
class ChatMessage:
    """Has either a text or a phrase."""

    id: int
    seat: int
    name: str
    text: str | None
    phrase: str | None
    at: int  # Unix time

    def is_from(self, seat: int | None, name: str) -> bool:
        """Either is enough, because a person can change their seat and their name."""
        return self.seat == seat or self.name == name


Chat = tuple[ChatMessage, ...]


def last_id(chat: Chat) -> int:
    return chat[-1].id if chat else 0
