"""The routes of a club itself, and of its list of online tables."""

import time
from functools import partial

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from beiz.games.interfaces import Json
from beiz.room.clubs import client_state, codes
from beiz.room.clubs.changes import online, organisers
from beiz.room.clubs.model import Club
from beiz.room.clubs.routes.dependencies import ROW_BYTES, TABLE_BYTES, ClubMember, ClubOrganiser
from beiz.room.clubs.routes.schemas import ClubChanges, NewClub, checked
from beiz.room.clubs.store.rows import CLUBS
from beiz.room.dependencies import PlayerDep, RoomDep
from beiz.room.http import tokens
from beiz.room.http.clients import charge_storage
from beiz.room.http.rate_limits import client_of

router = APIRouter(prefix="/api", tags=["clubs"])


@router.post("/clubs", status_code=201)
async def found_club(body: NewClub, player: PlayerDep, request: Request, room: RoomDep) -> Json:
    charge_storage(TABLE_BYTES)
    club = Club(
        id=codes.id_for(body.key, player.id, "club"),
        name=body.name,
        house_rules={},
        secret=tokens.new_token(),
        creator=tokens.creator(client_of(request.scope)),
        created_at=time.time(),
    )
    most = room.settings.tables_per_client
    job = partial(organisers.found, club=club, player=player.id, most_a_day=most)
    await room.database.write(job, club.id)
    return {"id": club.id}


@router.get("/me/clubs")
async def list_clubs(player: PlayerDep, room: RoomDep) -> Json:
    return await room.database.read(partial(client_state.clubs_of, player=player.id))


@router.get("/clubs/{club_id}")
async def show_club(caller: ClubMember) -> Json:
    job = partial(client_state.club_json, club_id=caller.club.id, player=caller.player.id)
    return await caller.read(job)


@router.patch("/clubs/{club_id}")
async def change_club(caller: ClubOrganiser, body: ClubChanges) -> Json:
    house_rules = {game: checked(game, seatings) for game, seatings in body.house_rules.items()}

    def change(connection: Connection, club: Club) -> None:
        kept = club.house_rules | house_rules
        CLUBS.change(connection, club, name=body.name or club.name, house_rules=kept)

    await caller.change(change)
    return await show_club(caller)


@router.delete("/clubs/{club_id}", status_code=204)
async def dissolve_club(caller: ClubOrganiser) -> None:
    await caller.change(organisers.dissolve)


@router.get("/clubs/{club_id}/tables")
async def show_listed_tables(caller: ClubMember) -> Json:
    return await caller.read(partial(client_state.listed_tables, club=caller.club.id))


@router.put("/clubs/{club_id}/tables/{table_id}", status_code=204)
async def list_table(caller: ClubMember, table_id: str) -> None:
    job = partial(online.list_table, table_id=table_id, player=caller.player.id)
    await caller.change(job, ROW_BYTES)


@router.delete("/clubs/{club_id}/tables/{table_id}", status_code=204)
async def unlist_table(caller: ClubMember, table_id: str) -> None:
    owner = None if caller.membership.is_organiser else caller.player.id
    await caller.change(partial(online.unlist_table, table_id=table_id, owner=owner))
