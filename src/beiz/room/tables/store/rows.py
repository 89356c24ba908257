"""A table's state as a database row, and back. The JSON in the columns is a released format."""

import time
from dataclasses import dataclass, fields, replace
from typing import Any

from pydantic import TypeAdapter

from beiz.room.tables.model.chat import Chat
from beiz.room.tables.model.log import Setup, replay
from beiz.room.tables.model.policy import TablePolicy
from beiz.room.tables.model.progress import Progress, Tally
from beiz.room.tables.model.seats import Seat, Seats
from beiz.room.tables.model.state import TableState
from beiz.room.tables.model.votes import Vote, Votes


@dataclass(frozen=True)
class Row:
    """The columns of `schema.tables`."""

    id: str
    code: str
    creator: str
    setup: str
    company: str
    progress: str
    revision: int
    is_over: bool
    due_at: float | None
    updated_at: float


@dataclass(frozen=True)
class Summary:
    """What a row says of its table, without a replay of the log."""

    id: str
    setup: Setup
    seats: Seats
    progress: Progress
    rematch: str | None
    updated_at: float
    chat: Chat
    policy: TablePolicy
    votes: Votes
    is_paused: bool

    def waits_for_move_of(self, seat: int | None) -> bool:
        if seat is None or seat != self.progress.to_act or self.is_paused:
            return False
        return not (self.seats[seat].bot or self.seats[seat].stand_in)

    @property
    def deadline(self) -> float | None:
        """When a slow game's clock runs out, if it runs."""
        seat, clock = self.progress.to_act, self.policy.clock
        if seat is None or not (clock and self.policy.slow and self.waits_for_move_of(seat)):
            return None
        return None if self.seats[seat].is_awaited else self.progress.ready_at + clock


@dataclass(frozen=True, kw_only=True)
class _CompanyColumn(TablePolicy):
    """The policy, seats, votes and chat, which share one column. A new field needs a default."""

    host: str
    seats: tuple[Seat, ...]
    earlier: Tally
    vote: Vote | None
    last_vote: Vote | None
    chat: Chat
    rematch: str | None
    host_person: str | None = None
    paused_by: int | None = None
    is_unattended: bool = False


_SETUP = TypeAdapter(Setup)
_COMPANY = TypeAdapter(_CompanyColumn)
_PROGRESS = TypeAdapter(Progress)


def new_row(state: TableState, creator: str) -> Row:
    setup = _SETUP.dump_json(state.setup).decode()
    columns = changed_columns(None, state)
    return Row(state.id, state.code, creator, setup, revision=state.revision, **columns)


def changed_columns(before: TableState | None, after: TableState) -> dict[str, Any]:
    """The columns to write for a change. With no state before, all that can ever change."""
    columns: dict[str, Any] = {}
    if before is None or not after.seats.are_adopted_from(before.seats):
        columns["updated_at"] = time.time()
    # Setting an indexed column writes a page of its index, even if the value is the same.
    if before is None or before.next_task != after.next_task:
        columns["due_at"] = after.next_task.at if after.next_task else None
    if before is None or before.progress.is_over != after.progress.is_over:
        columns["is_over"] = after.progress.is_over
    if before is None or before.arrangements != after.arrangements or before.chat != after.chat:
        columns["company"] = _company_json(after)
    if before is None or before.progress is not after.progress:
        columns["progress"] = _PROGRESS.dump_json(after.progress).decode()
    return columns


def to_state(row: Row, entries: list[str], before: TableState | None = None) -> TableState:
    """`entries` are the whole log, or those that have come since `before`."""
    setup = before.setup if before else _SETUP.validate_json(row.setup)
    company = _COMPANY.validate_json(row.company)
    return TableState(
        id=row.id,
        code=row.code,
        setup=setup,
        host_hash=company.host,
        seats=Seats(company.seats),
        policy=_policy(company),
        earlier=company.earlier,
        progress=_progress(row),
        history=replay(setup, entries, before.history if before else None),
        votes=Votes(company.vote, company.last_vote),
        chat=company.chat,
        rematch=company.rematch,
        host_person=company.host_person,
        paused_by=company.paused_by,
        is_unattended=company.is_unattended,
        revision=row.revision,
    )


def to_summary(row: Row) -> Summary:
    setup, company = _SETUP.validate_json(row.setup), _COMPANY.validate_json(row.company)
    return Summary(
        id=row.id,
        setup=setup,
        seats=Seats(company.seats),
        progress=_progress(row),
        rematch=company.rematch,
        updated_at=row.updated_at,
        chat=company.chat,
        policy=_policy(company),
        votes=Votes(company.vote, company.last_vote),
        is_paused=company.paused_by is not None,
    )


def company_with(row: Row, seats: Seats, chat: Chat) -> dict[str, Any]:
    """The columns to write so that a finished table has these seats and this chat."""
    company = replace(_COMPANY.validate_json(row.company), seats=tuple(seats), chat=chat)
    return {"company": _COMPANY.dump_json(company, by_alias=True).decode()}


def _policy(company: _CompanyColumn) -> TablePolicy:
    return TablePolicy(**{each.name: getattr(company, each.name) for each in fields(TablePolicy)})


def _progress(row: Row) -> Progress:
    progress = _PROGRESS.validate_json(row.progress)
    # The first release stored every side as the winner of a void game.
    return replace(progress, winners=()) if progress.is_void else progress


def _company_json(state: TableState) -> str:
    company = _CompanyColumn(
        host=state.host_hash,
        seats=tuple(state.seats),
        earlier=state.earlier,
        **vars(state.policy),
        vote=state.votes.open,
        last_vote=state.votes.last,
        chat=state.chat,
        rematch=state.rematch,
        host_person=state.host_person,
        paused_by=state.paused_by,
        is_unattended=state.is_unattended,
    )
    return _COMPANY.dump_json(company, by_alias=True).decode()
