"""A table at one moment. Nothing in it is ever changed in place, its game included."""

import time
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Self

from beiz.games.base import AnyGame
from beiz.games.interfaces import Json
from beiz.room.tables.model.chat import Chat
from beiz.room.tables.model.log import Entry, History, Setup
from beiz.room.tables.model.policy import TablePolicy
from beiz.room.tables.model.progress import Progress, Stage, Tally
from beiz.room.tables.model.seats import Seats
from beiz.room.tables.model.votes import Outcome, Votes

STAND_IN_BOT = "book"


@dataclass(frozen=True)
class ScheduledTask:
    """What the server must do at a table, unless a person acts first.

    It moves for a bot, makes a person's forced move, moves for a person whose clock has run out,
    or lets a vote lapse.
    """

    kind: Literal["bot", "forced", "clock", "lapse"]
    at: float
    version: int
    level: str = STAND_IN_BOT


@dataclass(frozen=True)
class TableState:
    id: str
    code: str  # the short one that people type
    setup: Setup
    host_hash: str  # of the host's token
    seats: Seats
    policy: TablePolicy
    earlier: Tally  # the games that this one is a rematch of
    progress: Progress
    history: History
    votes: Votes = field(default_factory=Votes)
    chat: Chat = ()
    rematch: str | None = None  # the id of the table that follows this one
    host_person: str | None = None  # the token hash of the seated person who hosts, if known
    paused_by: int | None = None  # the seat that asked for the pause
    is_unattended: bool = False  # the clock has stopped, because no person is there
    revision: int = 0  # counts all stored changes, where the version counts only the game's
    entry: Entry | None = None  # what the log gains, in a state that raises the version

    @property
    def game(self) -> AnyGame:
        return self.history.game

    @property
    def arrangements(self) -> tuple[object, ...]:
        """All that can change besides the game and the chat, for comparing two states."""
        hosts, holds = (self.host_hash, self.host_person), (self.paused_by, self.is_unattended)
        return self.seats, self.policy, self.votes, self.rematch, hosts, holds

    @property
    def allows_hints(self) -> bool:
        return self.policy.allows_hints(len(self.seats.people))

    def knows(self, token_hash: str | None) -> bool:
        """Whether this is a seat's token or the host's."""
        return self.seats.number_of(token_hash) is not None or token_hash == self.host_hash

    def help_used(self, seat: int) -> tuple[str, ...]:
        """What helped this seat's person: any of "hints", "take-backs", "stand-in" and "clock"."""
        assistance = self.history.assistance
        used = {
            "hints": self.seats[seat].hints,
            "take-backs": seat in assistance.take_backs,
            "stand-in": assistance.counts[seat, "stand-in"],
            "clock": assistance.counts[seat, "clock"],
        }
        return tuple(kind for kind, count in used.items() if count)

    @property
    def result(self) -> Json:
        result, winners = self.history.settled.result, list(self.progress.winners)
        return result if result["winners"] == winners else result | {"winners": winners}

    @property
    def tally(self) -> Tally:
        if self.progress.is_over and not self.progress.is_void:
            return self.earlier.plus(self.progress.totals, self.progress.winners)
        return self.earlier

    @cached_property
    def next_task(self) -> ScheduledTask | None:
        vote, version = self.votes.open, self.progress.version
        lapse = ScheduledTask("lapse", vote.lapses_at, version) if vote else None
        return min(filter(None, [lapse, self.server_move]), key=lambda task: task.at, default=None)

    @property
    def server_move(self) -> ScheduledTask | None:
        """The move that the server will make, for a bot or for a person."""
        progress, is_held = self.progress, self.votes.pause_play
        if progress.to_act is None or self.paused_by is not None:
            return None
        seat = self.seats[progress.to_act]
        if seat.bot or seat.stand_in:
            level = seat.bot or STAND_IN_BOT
            task = ScheduledTask("bot", progress.ready_at, progress.version, level)
            return None if is_held else task
        if seat.forced_moves and self.is_forced and not is_held:
            return ScheduledTask("forced", progress.ready_at, progress.version)
        if is_held and not self.policy.slow:  # there, asking for a take-back would buy days
            return None
        if self.policy.clock and not (self.is_unattended or seat.is_awaited):
            return ScheduledTask("clock", progress.ready_at + self.policy.clock, progress.version)
        return None

    @property
    def is_forced(self) -> bool:
        return len(self.game.legal_actions()) == 1

    def is_unchanged_from(self, before: "TableState") -> bool:
        return (
            self.progress is before.progress
            and self.chat is before.chat
            and self.arrangements == before.arrangements
        )

    def with_seat(self, number: int, **fields: Any) -> Self:
        return replace(self, seats=self.seats.updated(number, **fields))

    def with_vote_ended(self, outcome: Outcome) -> Self:
        return replace(self, votes=self.votes.ended(outcome))

    def with_clock_restarted(self) -> Self:
        """Whoever is to move gets the whole of their time again."""
        ready_at = max(self.progress.ready_at, time.time())
        return replace(self, progress=replace(self.progress, ready_at=ready_at))

    def with_entry(self, entry: Entry, history: History, stage: Stage) -> Self:
        """The next version of the game, and the log entry that leads to it."""
        progress = self.next_progress(history, stage)
        return replace(self, entry=entry, history=history, progress=progress)

    def next_progress(self, history: History, stage: Stage) -> Progress:
        return Progress.of(history, self.progress.version + 1, stage, self.policy.pace)
