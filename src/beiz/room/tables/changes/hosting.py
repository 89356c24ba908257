"""Who hosts a table, and what the host does."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf
from typing import Any

from beiz.games.errors import N_
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError
from beiz.room.tables.changes import seating
from beiz.room.tables.model.attendance import Attendance
from beiz.room.tables.model.policy import TablePolicy
from beiz.room.tables.model.seats import Seats
from beiz.room.tables.model.state import TableState


def change_policy(
    state: TableState, settings: Mapping[str, Any], attendance: Attendance
) -> TableState:
    """A new clock of an hour or less ends a slow game's slowness, unless `slow` is given too."""
    seating.check_not_fixed(state)
    before = state.policy
    stays_slow = before.slow and settings.get("clock") in (None, before.clock)
    policy = replace(before, **{"slow": stays_slow, **settings})
    # Or whoever is left alone at the table could become its host, and allow them.
    if policy.stand_ins and not before.stand_ins and state.progress.stage != "seating":
        raise ApiError(409, "started", N_("Stand-ins can only be allowed before the game starts."))
    _check_not_hurried(state, policy, attendance)
    changed = replace(state, policy=policy)
    if policy.slow and not before.slow and state.progress.stage != "seating":
        seats = Seats(replace(seat, seen=state.history.played) for seat in state.seats)
        changed = replace(changed, seats=seats, is_unattended=False)
    keeps_clock = (policy.clock, policy.slow) == (before.clock, before.slow)
    return changed if keeps_clock else changed.with_clock_restarted()


def may_replace_host(state: TableState, attendance: Attendance) -> bool:
    """Not where people are away as a rule, as in a game of several days."""
    return not (
        state.policy.is_fixed
        or state.policy.slow
        or state.host_hash in attendance.there
        or state.host_person in attendance.there
    )


def become_host(
    state: TableState, seat: int, host_hash: str | None, attendance: Attendance
) -> TableState:
    """Makes this seat's person the host: by the host's token, or in place of one who is gone."""
    person = state.seats[seat].token_hash
    if state.host_hash == host_hash or state.host_person == person:
        return replace(state, host_person=person)
    if host_hash is not None:
        raise ApiError(403, "not-host", N_("Only the host can do that."))
    seating.check_not_fixed(state)
    if not may_replace_host(state, attendance):
        raise ApiError(409, "host-here", N_("The host is still here."))
    # There is one host at a time, so the old token is replaced by one that nobody has.
    return replace(state, host_person=person, host_hash=tokens.digest(tokens.new_token()))


def give_new_link(
    state: TableState, number: int, token_hash: str, attendance: Attendance
) -> TableState:
    """Gives a person's seat a new token, and ends the old one. Doing it twice changes nothing."""
    if number not in state.seats.people:
        raise ApiError(422, "no-person", N_("No person holds that seat."))
    seat = state.seats[number]
    if seat.token_hash == token_hash:
        return state
    if state.progress.is_over:
        raise ApiError(422, "game-over", N_("The game is over."))
    if seat.token_hash in attendance.online:
        template = N_("{name} is online, and needs no new link.")
        raise ApiError(409, "still-here", template, name=seat.name)
    if state.host_person == seat.token_hash:
        state = replace(state, host_person=token_hash)
    ownerless = state.with_seat(number, player=None, adopted_by=None)  # or the lost phone opens it
    return ownerless.with_seat(number, token_hash=token_hash, new_links=seat.new_links + 1)


def _check_not_hurried(state: TableState, policy: TablePolicy, attendance: Attendance) -> None:
    """Or the host could have bots play out the others' hands while they sleep."""
    before = state.policy
    is_faster = not policy.slow or (policy.clock or inf) < (before.clock or inf)
    if not (before.slow and is_faster and state.progress.stage == "playing"):
        return
    for seat in (state.seats[number] for number in state.seats.people):
        if not seat.stand_in and seat.token_hash not in attendance.there:
            template = N_("{name} is offline. A slow game gets faster only when everybody is here.")
            raise ApiError(409, "not-all-here", template, name=seat.name)
