"""Making a table, and arranging who sits at it."""

from functools import partial

from fastapi import APIRouter, Request, Response

from beiz.games.errors import N_
from beiz.room.auth import store as auth
from beiz.room.auth.model import Player, seat_token
from beiz.room.dependencies import OptionalPlayerDep, PlayerDep, RoomDep, public_url
from beiz.room.http import tokens
from beiz.room.http.clients import check_storage, in_thread
from beiz.room.http.errors import ApiError, no_token
from beiz.room.http.rate_limits import client_of
from beiz.room.invitations import qr_image
from beiz.room.tables.changes import attending, creation, hosting, seating
from beiz.room.tables.changes.chatting import clean_name
from beiz.room.tables.model.policy import LONGEST_LIVE_CLOCK, TablePolicy
from beiz.room.tables.model.state import TableState
from beiz.room.tables.routes.dependencies import Anyone, Host, Seated, TableDep
from beiz.room.tables.routes.schemas import (
    HostSettings,
    NewSeat,
    NewTable,
    SeatChanges,
    State,
    TableChanges,
)

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201)
async def make_table(body: NewTable, request: Request, room: RoomDep) -> dict[str, str]:
    host_token, client = tokens.new_token(), client_of(request.scope)
    if body.practice is None:
        state = _new_table(body, host_token)
    else:
        # A record takes a while to replay, so the limits come first, and then it gets a thread.
        check_storage(len(await request.body()))
        await room.tables.check_practice_quotas(client)
        state = await in_thread(partial(_new_table, body, host_token))
    table = await room.tables.create(state, client)
    return {"id": table.state.id, "host_token": host_token, "code": table.state.code}


@router.patch("/{table_id}", response_model=State)
async def change_table(body: TableChanges, caller: Host) -> Response:
    settings = body.model_dump(exclude={"bots"}, exclude_unset=True)

    def change(state: TableState) -> TableState:
        changed = hosting.change_policy(state, settings, caller.table.attendance)
        return seating.set_bots(changed, body.bots)

    await caller.table.change(change)
    return caller.state_response()


@router.get("/{table_id}/invitation")
async def invite(table: TableDep, request: Request, room: RoomDep) -> dict[str, str]:
    url = f"{public_url(request, room)}/t/{table.state.id}"
    return {"url": url, "code": table.state.code, "qr": await in_thread(partial(qr_image, url))}


@router.post("/{table_id}/seats", status_code=201)
async def take_seat(
    body: NewSeat, table: TableDep, player: OptionalPlayerDep, room: RoomDep
) -> dict[str, int | str]:
    typed = player.name if player and body.name is None else body.name
    name = clean_name(typed or "", room.settings.name_length)
    if player and not body.bot:
        unheld = tokens.digest(tokens.new_token())  # the seat opens only to the player's devices
        state = await table.change(
            lambda state: seating.join(state, unheld, name, body.seat, player.id),
            also=lambda connection: auth.lock(connection, player.id),
        )
        if state.knows(unheld):
            table.expect(unheld)
        return _seat_for_device(state, player)
    secret = table.state.setup.secret
    token = tokens.derive(secret, f"token for {body.key}") if body.key else tokens.new_token()
    token_hash = tokens.digest(token)
    state = await table.change(
        lambda state: seating.join(state, token_hash, name, body.seat, is_bot=body.bot)
    )
    table.expect(token_hash)
    return {"seat": seating.seat_of(state, token_hash), "token": token}


@router.get("/{table_id}/seats/me")
async def show_seat(table: TableDep, player: PlayerDep) -> dict[str, int | str | None]:
    """The player's seat and its token, for a device that did not take it. Both may be null."""
    if table.state.seats.of_player(player.id) is None:
        return {"seat": None, "token": None}
    return {**_seat_for_device(table.state, player)}


@router.patch("/{table_id}/seats/me", response_model=State)
async def change_seat(body: SeatChanges, caller: Seated, room: RoomDep) -> Response:
    def change(state: TableState) -> TableState:
        seat = caller.seat(state)
        if body.here:
            state = seating.reconnect(state, caller.token_hash)
        if body.name is not None:
            name = clean_name(body.name, room.settings.name_length)
            state = state.with_seat(seat, name=name)
        if body.forced_moves is not None:
            state = state.with_seat(seat, forced_moves=body.forced_moves)
        if body.seen is not None:
            state = attending.look(state, seat, body.seen)
        if body.stand_in is not None:
            state = (seating.step_out if body.stand_in else seating.take_seat_back)(state, seat)
        return state if body.seat is None else seating.change_seat(state, seat, body.seat)

    await caller.table.change(change)
    return caller.state_response()


@router.delete("/{table_id}/seats/me", response_model=State)
async def leave_seat(caller: Seated) -> Response:
    await caller.table.change(lambda state: seating.free_seat(state, caller.seat(state)))
    return caller.state_response()


@router.delete("/{table_id}/seats/{seat}", response_model=State)
async def free_seat(seat: int, caller: Host) -> Response:
    await caller.table.change(lambda state: seating.free_seat(state, seat))
    return caller.state_response()


@router.post("/{table_id}/rematch", status_code=201)
async def rematch(caller: Anyone, request: Request, room: RoomDep) -> dict[str, str]:
    if caller.token_hash is None:
        raise no_token()
    return {"id": await room.tables.rematch(caller.table, client_of(request.scope))}


def _seat_for_device(state: TableState, player: Player) -> dict[str, int | str]:
    seat = state.seats.of_player(player.id)
    assert seat is not None
    return {"seat": seat, "token": seat_token(player.device, str(state.seats[seat].token_hash))}


def _policy(body: NewTable) -> TablePolicy:
    settings = body.model_dump(include=set(HostSettings.model_fields))
    if "slow" not in body.model_fields_set:
        has_time = body.clock is None or body.clock >= LONGEST_LIVE_CLOCK
        settings["slow"] = has_time and not body.stand_ins
    return TablePolicy(**settings)


def _new_table(body: NewTable, host_token: str) -> TableState:
    policy, practice = _policy(body), body.practice
    if practice is None:
        game = creation.new_game(body.game, body.players, body.rules)
        return creation.new_table(game, host_token, body.bots, policy)
    if practice.record is None:
        game = creation.new_game(
            body.game, body.players, body.rules, **practice.model_dump(exclude={"record"})
        )
    elif practice.hands is None and practice.first_dealer is None:
        game = creation.resume_game(body.game, practice.record, practice.seed)
    else:
        raise ApiError(422, "practice", N_("A record brings its own hands and first dealer."))
    later_deals = {"seed": practice.seed, "hands": practice.hands}
    return creation.new_table(game, host_token, body.bots, policy, later_deals)
