"""When a puzzle comes back. Days are the host's, written as 2026-12-25."""

from dataclasses import dataclass
from typing import Self

DAYS_TO_LEARN = 2


@dataclass(frozen=True)
class Progress:
    """`days_left` says on how many more days the puzzle must be solved."""

    days_left: int = DAYS_TO_LEARN
    answered_on: str = ""

    def is_due(self, today: str) -> bool:
        """Only a day's first answer counts, since the coach then shows the right one."""
        return self.days_left > 0 and self.answered_on < today

    def after(self, today: str, *, is_right: bool) -> Self:
        """A wrong answer starts the count again."""
        if not self.is_due(today):
            return self
        return type(self)(self.days_left - 1 if is_right else DAYS_TO_LEARN, today)

    def status(self, today: str) -> str:
        if not self.days_left:
            return "learned"
        return "due" if self.is_due(today) else "waiting"


# A shipped puzzle that is solved at first sight was no mistake, and need not come back.
UNSEEN = Progress(days_left=1)
