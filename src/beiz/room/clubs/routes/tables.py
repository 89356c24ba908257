"""The routes of a round's table: its three ways of being played, and its reports."""

import json
from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from sqlalchemy import Connection

from beiz.games.interfaces import Json
from beiz.room.auth import store as auth
from beiz.room.clubs import client_state, jobs
from beiz.room.clubs.changes import duplicates, online, reporting, slates
from beiz.room.clubs.model import Club, RoundTable, Tournament
from beiz.room.clubs.routes.dependencies import (
    ROW_BYTES,
    Caller,
    TableMember,
    TableMemberOrCard,
    TableOrganiser,
    TableOrganiserOrCard,
)
from beiz.room.clubs.routes.opening import open_table
from beiz.room.clubs.routes.schemas import OnlineSettings, TypedResult
from beiz.room.clubs.store import queries
from beiz.room.slates.schemas import Evening
from beiz.room.workers.job_queue import JobKind

router = APIRouter(
    prefix="/api/tournaments/{tournament_id}/tables/{table_id}", tags=["tournaments"]
)


@router.get("")
async def show_table(caller: TableMemberOrCard) -> Json:
    return await caller.read(partial(client_state.table_json, table_id=str(caller.shown.table)))


@router.put("/result")
async def type_result(caller: TableOrganiser, body: TypedResult) -> Json:
    job = partial(
        reporting.type_in,
        totals=body.totals,
        by=caller.player,
        note=body.note or None,
        seen=body.seen,
    )
    return await _change(caller, job, ROW_BYTES)


@router.put("/slate")
async def report_slate(caller: TableOrganiserOrCard, body: Evening, request: Request) -> Json:
    [scored] = await caller.room.jobs.ask(JobKind.GENERAL, jobs.score_evenings, [body.model_dump()])
    return await _change(caller, partial(slates.report, scored=scored), len(await request.body()))


@router.get("/reports/{number}")
async def show_slate(caller: TableMember, number: Annotated[int, Path(ge=0, le=1000)]) -> Response:
    def read(connection: Connection) -> Json:
        table = caller.table(connection)
        evening = queries.find_slate(connection, table.id, number)
        names = dict(enumerate(table.names(queries.names(connection, caller.club.id))))
        return evening | {"names": [names.get(seat) or "?" for seat in evening["names"]]}

    # ASCII escapes can hold any text that a page wrote, even half a surrogate pair.
    return Response(json.dumps(await caller.read(read)), media_type="application/json")


@router.put("/online")
async def open_online(
    caller: TableOrganiser, request: Request, body: OnlineSettings | None = None
) -> Json:
    await open_table(caller, request, str(caller.shown.table), body or OnlineSettings())
    return await show_table(caller)


@router.delete("/online")
async def give_up_online(caller: TableOrganiser) -> Json:
    return await _change(caller, lambda connection, _, table: online.give_up(connection, table))


@router.post("/seat")
async def take_reserved_seat(caller: TableMember) -> Json:
    table, member, player = await caller.read(caller.table), caller.membership.member, caller.player
    if member is None or member.id not in table.seats:
        raise online.no_seat()
    if table.online_id is None:
        raise online.not_online()
    seat = table.seats.index(member.id)

    def admit(connection: Connection) -> None:
        auth.lock(connection, player.id)
        caller.lock(connection)
        duplicates.admit_player(connection, table, player.id)

    state = await (await caller.room.tables.find(table.online_id)).change(
        partial(online.give_seat, seat=seat, player=player.id),
        also=admit,
    )
    return {"table": state.id, "seat": state.seats.of_player(player.id)}


async def _change(
    caller: Caller, job: Callable[[Connection, Tournament, RoundTable], None], stores: int = 0
) -> Json:
    def change(connection: Connection, _club: Club) -> None:
        job(connection, caller.tournament(connection), caller.table(connection))

    await caller.change(change, stores)
    return await show_table(caller)
