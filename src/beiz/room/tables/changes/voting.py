"""What needs everybody's consent: a take-back, an early stop, a stand-in."""

import time
from collections.abc import Collection
from dataclasses import replace

from beiz.games.errors import N_
from beiz.room.http.errors import Refusal
from beiz.room.settings import Settings
from beiz.room.tables.changes import playing
from beiz.room.tables.model.session import Outcome, Vote, VoteKind
from beiz.room.tables.model.snapshot import Snapshot


def propose(
    now: Snapshot,
    by: int,
    kind: VoteKind,
    seat: int | None,
    online: Collection[int],
    settings: Settings,
) -> Snapshot:
    playing.check_playing(now)
    company = now.company
    if company.vote:
        raise Refusal(409, "vote-open", N_("Another vote is still open."))
    voters = [
        voter for voter in company.people if voter != by and not company.seats[voter].stand_in
    ]
    if kind == "stand-in":
        _check_absent(now, by, seat, online, settings.patience_seconds)
        voters = [voter for voter in voters if voter in online and voter != seat]
    else:
        seat = None
    if kind == "take-back" and not playing.can_take_back(now, by):
        raise Refusal(
            422, "no-take-back", N_("You have made no move since the last deal or reveal.")
        )
    number = company.last_vote.id + 1 if company.last_vote else 1
    vote = Vote(number, kind, by, seat, tuple(voters), time.time() + settings.vote_seconds)
    return _counted(now, vote)


def answer(now: Snapshot, number: int, seat: int, *, agree: bool) -> Snapshot:
    vote = now.company.vote
    if vote is None or vote.id != number:
        raise Refusal(409, "vote-over", N_("That vote is over."))
    return stop_waiting_for(now, seat) if agree else end(now, "refused")


def stop_waiting_for(now: Snapshot, seat: int) -> Snapshot:
    vote = now.company.vote
    if vote is None or seat not in vote.waiting:
        return now
    return _counted(
        now, replace(vote, waiting=tuple(voter for voter in vote.waiting if voter != seat))
    )


def end(now: Snapshot, outcome: Outcome) -> Snapshot:
    ended = now.with_company(now.company.with_vote_ended(outcome))
    return ended.with_fresh_turn() if now.company.is_paused else ended


def _counted(now: Snapshot, vote: Vote) -> Snapshot:
    now = now.with_company(replace(now.company, vote=vote))
    if vote.waiting:
        return now
    now = end(now, "agreed")
    if vote.seat is not None:
        return now.with_company(now.company.with_seat(vote.seat, stand_in="voted"))
    return playing.take_back(now, vote.by) if vote.kind == "take-back" else playing.stop(now)


def _check_absent(
    now: Snapshot, by: int, seat: int | None, online: Collection[int], patience: float
) -> None:
    if (
        seat is None
        or seat == by
        or seat not in now.company.people
        or now.company.seats[seat].stand_in
    ):
        raise Refusal(
            422, "no-stand-in", N_("Name the seat of another person who is still playing.")
        )
    is_dawdling = now.progress.to_act == seat and time.time() - now.progress.ready_at >= patience
    if seat in online and not is_dawdling:
        template = N_(
            "{name} is still here. A bot can stand in once the table has waited {seconds} seconds."
        )
        raise Refusal(
            422, "still-here", template, name=now.company.seats[seat].name, seconds=round(patience)
        )
