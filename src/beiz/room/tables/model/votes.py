"""A table's votes: the open one, and the last one that ended."""

from dataclasses import dataclass, replace
from typing import Literal

VoteKind = Literal["take-back", "stop", "stand-in", "pause"]
Outcome = Literal["agreed", "refused", "lapsed"]


@dataclass(frozen=True)
class Vote:
    id: int
    kind: VoteKind
    by: int  # the seat that proposed it
    seat: int | None  # the seat that is to get a stand-in
    waiting: tuple[int, ...]  # the seats that have yet to agree
    lapses_at: float
    outcome: Outcome | None = None
    agreed: tuple[int, ...] = ()  # the seats that have, besides the proposer's

    def without(self, seat: int) -> "Vote":
        return replace(self, waiting=tuple(voter for voter in self.waiting if voter != seat))


@dataclass(frozen=True)
class Votes:
    open: Vote | None = None
    last: Vote | None = None

    def ended(self, outcome: Outcome) -> "Votes":
        """With the open vote ended, if there is one."""
        return self if self.open is None else Votes(last=replace(self.open, outcome=outcome))

    def waits_for(self, seat: int | None) -> bool:
        return self.open is not None and seat in self.open.waiting

    def is_about(self, seat: int | None) -> bool:
        """Whether the open vote would give this seat a stand-in."""
        return self.open is not None and self.open.seat == seat

    @property
    def next_id(self) -> int:
        return self.last.id + 1 if self.last else 1

    @property
    def pause_play(self) -> bool:
        """Bots and the clock wait while people decide on a take-back."""
        return self.open is not None and self.open.kind == "take-back"
