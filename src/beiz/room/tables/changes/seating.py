"""Changes to who sits where."""

from collections.abc import Mapping

from beiz.bots import levels
from beiz.games.errors import N_
from beiz.room.http.errors import Refusal, no_token
from beiz.room.tables.changes import playing, voting
from beiz.room.tables.model.session import Company, Seat
from beiz.room.tables.model.snapshot import Snapshot


def seat_of(now: Snapshot, person: str | None) -> int:
    """The seat that this token's digest holds. Raises 401 or 403."""
    seat = now.company.seat_of(person)
    if seat is not None:
        return seat
    if person == now.company.host:
        raise Refusal(403, "no-seat", N_("That needs a seat's token, not the host's."))
    raise no_token()


def check_host(now: Snapshot, person: str | None) -> None:
    if person != now.company.host:
        seat_of(now, person)
        raise Refusal(403, "not-host", N_("Only the host can do that."))


def join(now: Snapshot, person: str, name: str, wanted: int | None) -> Snapshot:
    company = now.company
    if company.seat_of(person) is not None:
        return now
    if wanted is None:
        wanted = next((number for number, seat in enumerate(company.seats) if seat.is_free), None)
        if wanted is None:
            raise Refusal(409, "table-full", N_("Every seat is taken. You can still watch."))
    _check_free(company, wanted)
    return _seated(now, company.with_seat(wanted, Seat(name, person)))


def change_seat(now: Snapshot, seat: int, wanted: int) -> Snapshot:
    if wanted == seat:
        return now
    _check_seating(now)
    _check_free(now.company, wanted)
    return _seated(
        now, now.company.with_seat(wanted, now.company.seats[seat]).with_seat(seat, Seat())
    )


def free_seat(now: Snapshot, seat: int) -> Snapshot:
    _check_seat(now.company, seat)
    _check_seating(now)
    return _seated(now, now.company.with_seat(seat, Seat()))


def set_bots(now: Snapshot, bots: Mapping[int, str | None]) -> Snapshot:
    company = now.company
    for seat, level in bots.items():
        _check_seat(company, seat)
        if company.seats[seat].person:
            raise _taken(seat)
        if level is None:
            _check_seating(now)
        elif level not in (offered := levels(now.setup.game)):
            template = N_("There is no bot called {name}. Choose from: {choices}.")
            raise Refusal(422, "no-bot", template, name=level, choices=", ".join(offered))
        company = company.with_seat(seat, Seat(bot=level))
    return _seated(now, company)


def ask_for_stand_in(now: Snapshot, seat: int) -> Snapshot:
    playing.check_playing(now)
    away = now.with_company(now.company.with_seat(seat, stand_in="asked"))
    return voting.stop_waiting_for(away, seat)


def take_seat_back(now: Snapshot, seat: int) -> Snapshot:
    if not now.company.seats[seat].stand_in:
        return now
    back = now.with_company(now.company.with_seat(seat, stand_in=None, substitute=None))
    return back.with_fresh_turn() if now.progress.to_act == seat else back


def come_back(now: Snapshot, person: str | None) -> Snapshot:
    """Connecting dismisses a stand-in that the others chose, not one that the player did."""
    seat = now.company.seat_of(person)
    if seat is None:
        return now
    if now.company.vote and now.company.vote.seat == seat:
        return now.with_company(now.company.with_vote_ended("lapsed"))
    return take_seat_back(now, seat) if now.company.seats[seat].stand_in == "voted" else now


def count_hint(now: Snapshot, seat: int) -> Snapshot:
    """Shows the others that this seat took a hint. Raises 403 where hints are off."""
    if not now.company.allows_hints:
        raise Refusal(403, "hints-off", N_("The host has not allowed hints at this table."))
    return now.with_company(now.company.with_seat(seat, hints=now.company.seats[seat].hints + 1))


def _seated(now: Snapshot, company: Company) -> Snapshot:
    if now.setup.practice and sum(seat.bot is None for seat in company.seats) != 1:
        raise Refusal(
            422, "practice", N_("A practice table seats one person. Give bots the other seats.")
        )
    return playing.start_if_full(now.with_company(company))


def _check_seating(now: Snapshot) -> None:
    if now.progress.stage != "seating":
        raise Refusal(409, "started", N_("The game has started, so the seats are fixed."))


def _check_seat(company: Company, seat: int) -> None:
    if not 0 <= seat < len(company.seats):
        raise Refusal(
            422, "no-such-seat", N_("The seats here are 0 to {last}."), last=len(company.seats) - 1
        )


def _check_free(company: Company, seat: int) -> None:
    _check_seat(company, seat)
    if not company.seats[seat].is_free:
        raise _taken(seat)


def _taken(seat: int) -> Refusal:
    return Refusal(409, "seat-taken", N_("That seat is taken."), seat=seat)
