"""What follows when people come and go, and when a table pauses."""

from dataclasses import replace

from beiz.room.tables.changes import voting
from beiz.room.tables.model.attendance import Attendance
from beiz.room.tables.model.state import TableState


def attend(state: TableState, attendance: Attendance, gone: str | None = None) -> TableState:
    """Brings the table in line with who is there.

    Votes give up only on somebody who was seen to go, named in `gone`, and not on whoever is
    missing: after a restart, or when nodes lose touch, everybody is missing for a moment.
    """
    if state.progress.stage != "playing":
        return state
    people = {seat: state.seats[seat].token_hash for seat in state.seats.people}
    for seat, token_hash in people.items():
        if token_hash in attendance.online:
            state = voting.include(_stop_awaiting(state, seat), seat)
    if (leaver := state.seats.number_of(gone)) is not None and gone not in attendance.there:
        state = voting.go_on_without(state, leaver)
    is_unattended = (
        state.policy.clock is not None
        and not state.policy.slow
        and attendance.there.isdisjoint(
            seat.token_hash for seat in state.seats if not seat.shown_bot
        )
    )
    if is_unattended == state.is_unattended:
        return state
    return replace(state, is_unattended=is_unattended).with_clock_restarted()


def resume(state: TableState) -> TableState:
    """Ends a pause."""
    if state.paused_by is None:
        return state
    return replace(state, paused_by=None).with_clock_restarted()


def look(state: TableState, seat: int, version: int) -> TableState:
    """The person has seen a slow game as it is now. An earlier version changes nothing."""
    if not state.policy.slow or version != state.progress.version:
        return state
    if state.progress.stage == "seating":
        return state
    return state.with_seat(seat, seen=state.history.played)


def _stop_awaiting(state: TableState, seat: int) -> TableState:
    if not state.seats[seat].is_awaited:
        return state
    joined = state.with_seat(seat, is_awaited=False)
    return joined.with_clock_restarted() if state.progress.to_act == seat else joined
