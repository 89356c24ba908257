"""A table at one moment. Nothing in it is ever changed in place, its game included."""

import time
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from pydantic import TypeAdapter

from beiz.games.base import AnyGame
from beiz.games.interfaces import Json, leaders
from beiz.plugins import module_for
from beiz.room.games import CUSTOMS
from beiz.room.tables.model.log import Entry, Play, Setup, fold
from beiz.room.tables.model.session import Company, Tally
from beiz.room.tables.store import Row

Stage = Literal["seating", "playing", "over", "stopped"]
STAND_IN = "book"


@dataclass(frozen=True)
class Progress:
    """Where the game stands. Stored beside the log, so that a list of tables replays none."""

    version: int
    stage: Stage
    to_act: int | None
    ready_at: float  # when people have had time to read the last move
    deals: int
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    reveals: int  # in the running deal

    @classmethod
    def of(cls, play: Play, version: int, stage: Stage, pace: float = 0) -> "Progress":
        game, seen = play.game, play.view(None)
        customs = module_for(CUSTOMS, game.name)
        totals, winners = tuple(seen["standing"]["totals"]), tuple(seen["standing"]["winners"])
        if stage == "stopped":
            winners = tuple(leaders(totals))
        to_act = game.to_act if stage == "playing" else None
        ready_at, reveals = time.time(), 0
        if to_act is not None:
            ready_at, reveals = ready_at + pace * customs.rest(seen), customs.reveals(seen)
        return cls(version, stage, to_act, ready_at, game.deals_finished, totals, winners, reveals)

    @property
    def is_over(self) -> bool:
        return self.stage in ("over", "stopped")


SETUP = TypeAdapter(Setup)
COMPANY = TypeAdapter(Company)
PROGRESS = TypeAdapter(Progress)


@dataclass(frozen=True)
class Duty:
    """Something that the server must do at a table, unless a person acts first."""

    kind: Literal["bot", "clock", "lapse"]
    at: float
    version: int
    level: str = STAND_IN


@dataclass(frozen=True)
class Snapshot:
    id: str
    code: str
    setup: Setup
    company: Company
    progress: Progress
    play: Play
    revision: int = 0
    entry: Entry | None = None  # what the log gains, in a snapshot that raises the version

    @classmethod
    def from_row(cls, row: Row, log: list[str], before: "Snapshot | None" = None) -> "Snapshot":
        """`log` is the whole of it, or what has come since `before`."""
        setup = before.setup if before else SETUP.validate_json(row.setup)
        play = fold(setup, log, before.play if before else None)
        company, progress = COMPANY.validate_json(row.company), PROGRESS.validate_json(row.progress)
        return cls(row.id, row.code, setup, company, progress, play, row.revision)

    def columns(self, before: "Snapshot | None" = None) -> dict[str, Any]:
        """The row's changing columns, but for those that are as `before`."""
        columns: dict[str, Any] = {"updated_at": time.time()}
        # Naming an indexed column writes a page of its index, even if the value is the same.
        if before is None or before.duty != self.duty:
            columns["due_at"] = self.duty.at if self.duty else None
        if before is None or before.progress.is_over != self.progress.is_over:
            columns["is_over"] = self.progress.is_over
        if before is None or before.company is not self.company:
            columns["company"] = COMPANY.dump_json(self.company).decode()
        if before is None or before.progress is not self.progress:
            columns["progress"] = PROGRESS.dump_json(self.progress).decode()
        return columns

    def new_row(self, creator: str) -> Row:
        setup = SETUP.dump_json(self.setup).decode()
        return Row(self.id, self.code, creator, setup, revision=self.revision, **self.columns())

    def with_company(self, company: Company) -> "Snapshot":
        return self if company == self.company else replace(self, company=company)

    def with_fresh_turn(self) -> "Snapshot":
        """Whoever is to move gets the whole of the clock again."""
        ready_at = max(self.progress.ready_at, time.time())
        return replace(self, progress=replace(self.progress, ready_at=ready_at))

    def logged(self, entry: Entry, play: Play, stage: Stage) -> "Snapshot":
        """The next version of the game."""
        return replace(self, entry=entry, play=play, progress=self.progress_to(play, stage))

    def progress_to(self, play: Play, stage: Stage) -> Progress:
        return Progress.of(play, self.progress.version + 1, stage, self.company.pace)

    @property
    def game(self) -> AnyGame:
        return self.play.game

    @cached_property
    def result(self) -> Json:
        return self.game.result() | {"winners": list(self.progress.winners)}

    @property
    def tally(self) -> Tally:
        if self.progress.is_over:
            return self.company.earlier.plus(self.progress.totals, self.progress.winners)
        return self.company.earlier

    @cached_property
    def duty(self) -> Duty | None:
        vote, version = self.company.vote, self.progress.version
        lapse = Duty("lapse", vote.lapses_at, version) if vote else None
        return min(filter(None, [lapse, self.forced_move]), key=lambda duty: duty.at, default=None)

    @property
    def forced_move(self) -> Duty | None:
        """The move that the server will make, for a bot or for a person whose clock runs out."""
        company, progress = self.company, self.progress
        if progress.to_act is None or company.is_paused:
            return None
        seat = company.seats[progress.to_act]
        if seat.bot or seat.stand_in:
            return Duty("bot", progress.ready_at, progress.version, seat.bot or STAND_IN)
        if company.clock:
            return Duty("clock", progress.ready_at + company.clock, progress.version)
        return None
