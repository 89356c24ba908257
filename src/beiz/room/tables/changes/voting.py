"""What needs the others' consent: a take-back, a pause, an early stop, a stand-in."""

import time
from dataclasses import replace

from beiz.games.errors import N_
from beiz.room.http.errors import ApiError
from beiz.room.settings import Settings
from beiz.room.tables.changes import playing
from beiz.room.tables.model.attendance import Attendance
from beiz.room.tables.model.policy import LONGEST_CLOCK
from beiz.room.tables.model.state import TableState
from beiz.room.tables.model.votes import Outcome, Vote, VoteKind

OBJECTION_SECONDS = 10  # to say "I'm here", once all the others have agreed on a stand-in


def propose(
    state: TableState,
    by: int,
    kind: VoteKind,
    seat: int | None,
    attendance: Attendance,
    settings: Settings,
) -> TableState:
    """Opens a vote, which passes at once if nobody else has to agree.

    `seat` is the one that is to get a stand-in.
    """
    playing.check_playing(state)
    if kind == "stand-in":
        _check_stand_in(state, by, seat, attendance, settings.patience_seconds)
        if state.votes.waits_for(seat) and not state.votes.is_about(seat):
            state = end(state, "lapsed")  # that answer will not come
    else:
        seat = None
    if state.votes.open:
        raise ApiError(409, "vote-open", N_("Another vote is still open."))
    if kind == "take-back":
        _check_take_back(state, by, attendance)
    voters = tuple(
        voter
        for voter in state.seats.people
        if voter != by and _is_asked(state, voter, kind, attendance)
    )
    is_slow = state.policy.slow and kind != "stand-in"
    seconds = (state.policy.clock or LONGEST_CLOCK) if is_slow else settings.vote_seconds
    lapses_at = time.time() + seconds
    return _record(state, Vote(state.votes.next_id, kind, by, seat, voters, lapses_at))


def answer(state: TableState, number: int, seat: int, *, agree: bool) -> TableState:
    vote = state.votes.open
    if vote is None or vote.id != number:
        raise ApiError(409, "vote-over", N_("That vote is over."))
    if not agree:
        refused = end(state, "refused")
        # Who says "I'm here" gets the table's patience anew, but no more time on a clock.
        is_here = vote.seat == seat == state.progress.to_act and not state.policy.clock
        return refused.with_clock_restarted() if is_here else refused
    if seat not in vote.waiting:
        return state
    return _record(state, replace(vote.without(seat), agreed=(*vote.agreed, seat)))


def include(state: TableState, seat: int) -> TableState:
    """Somebody who arrives during a vote has a say in it."""
    vote = state.votes.open
    if vote is None or seat in (vote.by, *vote.waiting, *vote.agreed):
        return state
    return _record(state, replace(vote, waiting=tuple(sorted((*vote.waiting, seat)))))


def go_on_without(state: TableState, seat: int) -> TableState:
    """Somebody has left, so the vote waits for them no longer."""
    vote = state.votes.open
    if vote is None or seat not in vote.waiting:
        return state
    if vote.kind == "stand-in" or state.seats[seat].stand_in:
        return _record(state, vote.without(seat))
    if state.policy.slow:
        return state
    return end(state, "lapsed") if vote.kind == "take-back" else _record(state, vote.without(seat))


def time_out(state: TableState) -> TableState:
    """The vote lapses, unless only the one who is to get a stand-in has not answered.

    Silence also stops a slow game without a clock, which nothing else would ever end.
    """
    vote, is_endless = state.votes.open, state.policy.slow and not state.policy.clock
    if vote and (vote.waiting == (vote.seat,) or (vote.kind == "stop" and is_endless)):
        return _record(state, replace(vote, waiting=()))
    return end(state, "lapsed")


def end(state: TableState, outcome: Outcome) -> TableState:
    ended = state.with_vote_ended(outcome)
    has_held_clock = state.votes.pause_play and not state.policy.slow
    return ended.with_clock_restarted() if has_held_clock else ended


def _is_asked(state: TableState, voter: int, kind: VoteKind, attendance: Attendance) -> bool:
    seat = state.seats[voter]
    if kind == "stand-in":
        return seat.token_hash in attendance.online
    is_needed = state.policy.slow and not seat.stand_in
    return is_needed or seat.token_hash in attendance.there


def _record(state: TableState, vote: Vote) -> TableState:
    """Records the open vote, and carries it out once everybody has agreed."""
    if vote.waiting == (vote.seat,):
        vote = replace(vote, lapses_at=min(vote.lapses_at, time.time() + OBJECTION_SECONDS))
    state = replace(state, votes=replace(state.votes, open=vote))
    if vote.waiting:
        return state
    state = end(state, "agreed")
    if vote.seat is not None:
        return state.with_seat(vote.seat, stand_in="voted")
    if vote.kind == "pause":
        return replace(state, paused_by=vote.by)
    return playing.take_back(state, vote.by) if vote.kind == "take-back" else playing.stop(state)


def _check_take_back(state: TableState, by: int, attendance: Attendance) -> None:
    """A take-back could be used to peek, so nobody's consent is taken for granted."""
    if not state.policy.take_backs:
        raise ApiError(403, "take-backs-off", N_("No move is taken back at this table."))
    if not playing.can_take_back(state, by):
        raise ApiError(
            422, "no-take-back", N_("You have made no move since the last deal or reveal.")
        )
    for voter in state.seats.people:
        seat = state.seats[voter]
        if (
            voter != by
            and not seat.stand_in
            and not _is_asked(state, voter, "take-back", attendance)
        ):
            template = N_("{name} is offline, and cannot agree to a take-back.")
            raise ApiError(422, "voter-absent", template, name=seat.name)


def _check_stand_in(
    state: TableState, by: int, seat: int | None, attendance: Attendance, patience: float
) -> None:
    if not state.policy.stand_ins:
        raise ApiError(403, "stand-ins-off", N_("No bot can be voted into a seat at this table."))
    if seat is None or seat == by or seat not in state.seats.people or state.seats[seat].stand_in:
        raise ApiError(
            422, "no-stand-in", N_("Name the seat of another person who is still playing.")
        )
    is_overdue = (
        state.progress.to_act == seat
        and state.paused_by is None
        and time.time() - state.progress.ready_at >= patience
    )
    if state.seats[seat].token_hash in attendance.online and not is_overdue:
        template = N_(
            "{name} is still here. A bot can stand in once the table has waited {seconds} seconds."
        )
        raise ApiError(
            422, "still-here", template, name=state.seats[seat].name, seconds=round(patience)
        )
