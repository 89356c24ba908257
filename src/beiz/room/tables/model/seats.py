"""The people and bots round a table, and what they have agreed. Stored as JSON."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

VoteKind = Literal["take-back", "stop", "stand-in"]
Outcome = Literal["agreed", "refused", "lapsed"]


@dataclass(frozen=True)
class Seat:
    """A person, a bot, or neither."""

    name: str | None = None
    person: str | None = None  # the digest of the seat's token
    bot: str | None = None
    stand_in: Literal["asked", "voted"] | None = None
    hints: int = 0
    substitute: str | None = None

    @property
    def is_free(self) -> bool:
        return self.person is None and self.bot is None


@dataclass(frozen=True)
class Vote:
    id: int
    kind: VoteKind
    by: int
    seat: int | None
    waiting: tuple[int, ...]
    lapses_at: float
    outcome: Outcome | None = None


@dataclass(frozen=True)
class Line:
    """One message in the chat."""

    id: int
    seat: int
    name: str
    text: str | None
    phrase: str | None
    at: int


@dataclass(frozen=True)
class Tally:
    """Finished games, by side."""

    games: int
    wins: tuple[int, ...]
    totals: tuple[int, ...]

    @classmethod
    def empty(cls, sides: int) -> Self:
        return cls(0, (0,) * sides, (0,) * sides)

    def plus(self, totals: tuple[int, ...], winners: tuple[int, ...]) -> "Tally":
        return Tally(
            self.games + 1,
            tuple(wins + (side in winners) for side, wins in enumerate(self.wins)),
            tuple(before + now for before, now in zip(self.totals, totals, strict=True)),
        )


@dataclass(frozen=True)
class Company:
    host: str  # the digest of the host's token
    seats: tuple[Seat, ...]
    earlier: Tally
    pace: float = 1
    clock: float | None = None
    aids: bool = True
    hints: bool = False
    vote: Vote | None = None
    last_vote: Vote | None = None
    chat: tuple[Line, ...] = ()
    rematch: str | None = None

    def seat_of(self, person: str | None) -> int | None:
        if person is not None:
            for number, seat in enumerate(self.seats):
                if seat.person == person:
                    return number
        return None

    def with_seat(self, number: int, seat: Seat | None = None, /, **changes: Any) -> Self:
        changed = replace(seat or self.seats[number], **changes)
        return replace(self, seats=(*self.seats[:number], changed, *self.seats[number + 1 :]))

    def with_vote_ended(self, outcome: Outcome) -> Self:
        if self.vote is None:
            return self
        return replace(self, vote=None, last_vote=replace(self.vote, outcome=outcome))

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.person]

    @property
    def is_full(self) -> bool:
        return not any(seat.is_free for seat in self.seats)

    @property
    def is_attended(self) -> bool:
        return any(seat.person and not seat.stand_in for seat in self.seats)

    @property
    def allows_hints(self) -> bool:
        return self.hints or len(self.people) <= 1

    @property
    def is_paused(self) -> bool:
        """Nothing moves by itself while people decide on a take-back."""
        return self.vote is not None and self.vote.kind == "take-back"
