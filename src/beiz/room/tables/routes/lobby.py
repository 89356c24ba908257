"""Making a table, and arranging who sits at it."""

import asyncio
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from beiz.games.errors import N_
from beiz.room.http import tokens
from beiz.room.http.errors import Refusal, no_token
from beiz.room.http.rate_limits import client_of
from beiz.room.invitations import qr_image
from beiz.room.tables.changes import creation, seating
from beiz.room.tables.changes.chatting import clean_name
from beiz.room.tables.model.snapshot import Snapshot
from beiz.room.tables.routes.dependencies import Anyone, Host, RoomDep, Seated, TableDep, public_url
from beiz.room.tables.routes.schemas import (
    NewSeat,
    NewTable,
    SeatChanges,
    State,
    TableChanges,
)

router = APIRouter(prefix="/api/tables")


@router.post("", status_code=201)
async def make_table(body: NewTable, request: Request, room: RoomDep) -> dict[str, str]:
    host_token = tokens.new_token()
    # A record takes a while to replay.
    first = await asyncio.to_thread(_first_moment, body, host_token)
    table = await room.hall.open(first, client_of(request.scope))
    return {"id": table.now.id, "host_token": host_token, "code": table.now.code}


@router.patch("/{table_id}", response_model=State)
async def change_table(body: TableChanges, caller: Host) -> Response:
    options = body.model_dump(exclude={"bots"}, exclude_unset=True)

    def change(now: Snapshot) -> Snapshot:
        changed = now.with_company(replace(now.company, **options))
        if changed.company.clock != now.company.clock:
            changed = changed.with_fresh_turn()
        return seating.set_bots(changed, body.bots)

    await caller.table.change(change)
    return caller.state()


@router.get("/{table_id}/invitation")
async def invite(table: TableDep, request: Request, room: RoomDep) -> dict[str, str]:
    url = f"{public_url(request, room)}/t/{table.now.id}"
    return {"url": url, "code": table.now.code, "qr": await asyncio.to_thread(qr_image, url)}


@router.post("/{table_id}/seats", status_code=201)
async def take_seat(body: NewSeat, table: TableDep, room: RoomDep) -> dict[str, int | str]:
    name = clean_name(body.name, room.settings.name_length)
    secret = table.now.setup.secret
    token = tokens.derive(secret, f"token for {body.key}") if body.key else tokens.new_token()
    person = tokens.digest(token)
    now = await table.change(lambda now: seating.join(now, person, name, body.seat))
    return {"seat": seating.seat_of(now, person), "token": token}


@router.patch("/{table_id}/seats/me", response_model=State)
async def change_seat(body: SeatChanges, caller: Seated, room: RoomDep) -> Response:
    def change(now: Snapshot) -> Snapshot:
        seat = caller.seat(now)
        if body.name is not None:
            name = clean_name(body.name, room.settings.name_length)
            now = now.with_company(now.company.with_seat(seat, name=name))
        if body.stand_in is not None:
            now = (seating.ask_for_stand_in if body.stand_in else seating.take_seat_back)(now, seat)
        return now if body.seat is None else seating.change_seat(now, seat, body.seat)

    await caller.table.change(change)
    return caller.state()


@router.delete("/{table_id}/seats/me", response_model=State)
async def leave_seat(caller: Seated) -> Response:
    await caller.table.change(lambda now: seating.free_seat(now, caller.seat(now)))
    return caller.state()


@router.delete("/{table_id}/seats/{seat}", response_model=State)
async def free_seat(seat: int, caller: Host) -> Response:
    await caller.table.change(lambda now: seating.free_seat(now, seat))
    return caller.state()


@router.post("/{table_id}/rematch", status_code=201)
async def rematch(caller: Anyone, request: Request, room: RoomDep) -> dict[str, str]:
    if caller.person is None:
        raise no_token()
    return {"id": await room.hall.rematch(caller.table, client_of(request.scope))}


def _first_moment(body: NewTable, host_token: str) -> Snapshot:
    options = body.model_dump(include={"pace", "clock", "aids", "hints"})
    practice = body.practice
    if practice is None:
        game = creation.deal(body.game, body.players, body.rules)
        return creation.new_table(game, host_token, body.bots, options)
    if practice.record is None:
        game = creation.deal(
            body.game, body.players, body.rules, **practice.model_dump(exclude={"record"})
        )
    elif practice.hands is None and practice.first_dealer is None:
        game = creation.resume(body.game, practice.record, practice.seed)
    else:
        raise Refusal(422, "practice", N_("A record brings its own hands and first dealer."))
    later_deals = {"seed": practice.seed, "hands": practice.hands}
    return creation.new_table(game, host_token, body.bots, options, later_deals)
