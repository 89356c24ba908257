"""Changes to who sits where."""

from collections.abc import Mapping
from dataclasses import replace

from beiz.bots import levels
from beiz.games.errors import N_
from beiz.room.http.errors import ApiError, no_token
from beiz.room.tables.changes import playing
from beiz.room.tables.model.seats import Seat, Seats
from beiz.room.tables.model.state import TableState


def seat_of(state: TableState, token_hash: str | None) -> int:
    """The seat that this token holds. Raises 401 or 403."""
    seat = state.seats.number_of(token_hash)
    if seat is not None:
        return seat
    if token_hash == state.host_hash:
        raise ApiError(403, "no-seat", N_("That needs a seat's token, not the host's."))
    raise no_token()


def check_host(state: TableState, token_hash: str | None) -> None:
    if token_hash is None or token_hash not in (state.host_hash, state.host_person):
        seat_of(state, token_hash)
        raise ApiError(403, "not-host", N_("Only the host can do that."))


def check_not_fixed(state: TableState) -> None:
    if state.policy.is_fixed:
        raise ApiError(403, "fixed", N_("The seats and settings of this table are fixed."))


def may_follow(state: TableState, token_hash: str | None) -> bool:
    """Everybody sees a table before its start, so that they can sit down."""
    return state.policy.watching or state.progress.stage == "seating" or state.knows(token_hash)


def no_watching() -> ApiError:
    return ApiError(403, "no-watching", N_("Only its players can follow this game."))


def join(
    state: TableState,
    token_hash: str,
    name: str,
    wanted: int | None,
    player: str | None = None,
    *,
    is_bot: bool = False,
) -> TableState:
    """Takes the wanted seat, or the first free one. Joining twice changes nothing."""
    seats = state.seats
    if seats.number_of(token_hash) is not None or seats.of_player(player) is not None:
        return state
    if wanted is None:
        wanted = next((number for number, seat in enumerate(seats) if seat.is_free), None)
        if wanted is None:
            raise ApiError(409, "table-full", N_("Every seat is taken. You can still watch."))
    _check_free(seats, wanted)
    seat = Seat(name, token_hash, player=player, is_connected_bot=is_bot)
    return _with_seats(state, seats.replaced(wanted, seat))


def change_seat(state: TableState, seat: int, wanted: int) -> TableState:
    if wanted == seat:
        return state
    _check_not_started(state)
    check_not_fixed(state)
    _check_free(state.seats, wanted)
    return _with_seats(
        state, state.seats.replaced(wanted, state.seats[seat]).replaced(seat, Seat())
    )


def free_seat(state: TableState, seat: int) -> TableState:
    _check_exists(state.seats, seat)
    _check_not_started(state)
    check_not_fixed(state)
    return _with_seats(state, state.seats.replaced(seat, Seat()))


def set_bots(state: TableState, bots: Mapping[int, str | None]) -> TableState:
    """Gives each seat a bot of that level. None frees the seat."""
    seats = state.seats
    for seat, level in bots.items():
        _check_exists(seats, seat)
        if seats[seat].token_hash:
            raise _seat_taken(seat)
        if level is None:
            _check_not_started(state)
        elif level not in (offered := levels(state.setup.game)):
            template = N_("There is no bot called {name}. Choose from: {choices}.")
            raise ApiError(422, "no-bot", template, name=level, choices=", ".join(offered))
        seats = seats.replaced(seat, Seat(bot=level))
    return _with_seats(state, seats)


def step_out(state: TableState, seat: int) -> TableState:
    """`ask_for_stand_in`, where the table allows it."""
    if not state.policy.stepping_out:
        raise ApiError(403, "stand-ins-off", N_("No bot can play for you at this table."))
    return ask_for_stand_in(state, seat)


def ask_for_stand_in(state: TableState, seat: int) -> TableState:
    playing.check_playing(state)
    if state.votes.is_about(seat):
        state = state.with_vote_ended("agreed")
    return state.with_seat(seat, stand_in="asked")


def take_seat_back(state: TableState, seat: int) -> TableState:
    if not state.seats[seat].stand_in:
        return state
    back = state.with_seat(seat, stand_in=None, substitute=None)
    gets_new_clock = state.progress.to_act == seat and not state.policy.slow
    return back.with_clock_restarted() if gets_new_clock else back


def reconnect(state: TableState, token_hash: str | None) -> TableState:
    """Ends a stand-in that the others voted for, or their vote, but not one that was asked for."""
    seat = state.seats.number_of(token_hash)
    if seat is None:
        return state
    if state.votes.is_about(seat):
        return state.with_vote_ended("lapsed")
    return take_seat_back(state, seat) if state.seats[seat].stand_in == "voted" else state


def count_hint(state: TableState, seat: int) -> TableState:
    """Shows the others that this seat took a hint. Raises 403 where hints are off."""
    if not state.allows_hints:
        raise ApiError(403, "hints-off", N_("The host has not allowed hints at this table."))
    return state.with_seat(seat, hints=state.seats[seat].hints + 1)


def _with_seats(state: TableState, seats: Seats) -> TableState:
    if state.setup.practice and sum(seat.bot is None for seat in seats) != 1:
        raise ApiError(
            422, "practice", N_("A practice table seats one person. Give bots the other seats.")
        )
    return playing.start_if_full(replace(state, seats=seats))


def _check_not_started(state: TableState) -> None:
    if state.progress.stage != "seating":
        raise ApiError(409, "started", N_("The game has started, so the seats are fixed."))


def _check_exists(seats: Seats, seat: int) -> None:
    if not 0 <= seat < len(seats):
        raise ApiError(
            422, "no-such-seat", N_("The seats here are 0 to {last}."), last=len(seats) - 1
        )


def _check_free(seats: Seats, seat: int) -> None:
    _check_exists(seats, seat)
    if not seats[seat].is_free:
        raise _seat_taken(seat)


def _seat_taken(seat: int) -> ApiError:
    return ApiError(409, "seat-taken", N_("That seat is taken."), seat=seat)
