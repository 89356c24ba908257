"""What needs everybody's consent: a take-back, an early stop, a stand-in."""

import time
from collections.abc import Collection
from dataclasses import replace

from beiz.games.errors import N_
from beiz.room.http.errors import ApiError
from beiz.room.settings import Settings
from beiz.room.tables.changes import playing
from beiz.room.tables.model.state import TableState
from beiz.room.tables.model.votes import Outcome, Vote, VoteKind


def propose(
    state: TableState,
    by: int,
    kind: VoteKind,
    seat: int | None,
    online: Collection[int],
    settings: Settings,
) -> TableState:
    """Opens a vote, which passes at once if nobody else has to agree.

    `seat` is the one that is to get a stand-in, and `online` are the seats that are connected.
    """
    playing.check_playing(state)
    if kind == "take-back" and not state.policy.take_backs:
        raise ApiError(403, "take-backs-off", N_("No move is taken back at this table."))
    if kind == "stand-in" and not state.policy.stand_ins:
        raise ApiError(403, "stand-ins-off", N_("No bot can be voted into a seat at this table."))
    if state.votes.open:
        raise ApiError(409, "vote-open", N_("Another vote is still open."))
    voters = [
        voter for voter in state.seats.people if voter != by and not state.seats[voter].stand_in
    ]
    if kind == "stand-in":
        _check_absent(state, by, seat, online, settings.patience_seconds)
        voters = [voter for voter in voters if voter in online and voter != seat]
    else:
        seat = None
    if kind == "take-back" and not playing.can_take_back(state, by):
        raise ApiError(
            422, "no-take-back", N_("You have made no move since the last deal or reveal.")
        )
    lapses_at = time.time() + settings.vote_seconds
    vote = Vote(state.votes.next_id, kind, by, seat, tuple(voters), lapses_at)
    return _record(state, vote)


def answer(state: TableState, number: int, seat: int, *, agree: bool) -> TableState:
    vote = state.votes.open
    if vote is None or vote.id != number:
        raise ApiError(409, "vote-over", N_("That vote is over."))
    return stop_waiting_for(state, seat) if agree else end(state, "refused")


def stop_waiting_for(state: TableState, seat: int) -> TableState:
    vote = state.votes.open
    if vote is None or seat not in vote.waiting:
        return state
    return _record(
        state, replace(vote, waiting=tuple(voter for voter in vote.waiting if voter != seat))
    )


def end(state: TableState, outcome: Outcome) -> TableState:
    ended = state.with_vote_ended(outcome)
    return ended.with_clock_restarted() if state.votes.pause_play else ended


def _record(state: TableState, vote: Vote) -> TableState:
    """Records the open vote, and carries it out once everybody has agreed."""
    state = replace(state, votes=replace(state.votes, open=vote))
    if vote.waiting:
        return state
    state = end(state, "agreed")
    if vote.seat is not None:
        return state.with_seat(vote.seat, stand_in="voted")
    return playing.take_back(state, vote.by) if vote.kind == "take-back" else playing.stop(state)


def _check_absent(
    state: TableState, by: int, seat: int | None, online: Collection[int], patience: float
) -> None:
    if seat is None or seat == by or seat not in state.seats.people or state.seats[seat].stand_in:
        raise ApiError(
            422, "no-stand-in", N_("Name the seat of another person who is still playing.")
        )
    is_overdue = state.progress.to_act == seat and time.time() - state.progress.ready_at >= patience
    if seat in online and not is_overdue:
        template = N_(
            "{name} is still here. A bot can stand in once the table has waited {seconds} seconds."
        )
        raise ApiError(
            422, "still-here", template, name=state.seats[seat].name, seconds=round(patience)
        )
