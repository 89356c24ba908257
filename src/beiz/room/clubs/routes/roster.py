"""The routes of a club's members and organisers, and of their personal links."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request
from sqlalchemy import Connection

from beiz.games.interfaces import Json
from beiz.room.auth.model import no_player
from beiz.room.clubs import client_state, codes
from beiz.room.clubs.changes import organisers, roster
from beiz.room.clubs.model import LONGEST_NAME, MOST_MEMBERS, Club
from beiz.room.clubs.routes.dependencies import (
    ROW_BYTES,
    AnyPlayer,
    Caller,
    ClubOrganiser,
    Invited,
    page_url,
)
from beiz.room.clubs.routes.schemas import (
    Appointment,
    LinkCode,
    MemberChanges,
    Merger,
    NewMembers,
    Retried,
)
from beiz.room.clubs.store import queries
from beiz.room.clubs.store.rows import CLUBS, MEMBERS
from beiz.room.http.schemas import FILE_BODY
from beiz.room.workers.job_queue import JobKind
from beiz.sheets.roster import name_key, read_names

router = APIRouter(prefix="/api/clubs/{club_id}", tags=["clubs"])


@router.post("/roster", openapi_extra=FILE_BODY)
async def read_roster(
    caller: ClubOrganiser,
    request: Request,
    column: Annotated[list[str] | None, Query(max_length=5)] = None,
) -> Json:
    """The names in a pasted text or a spreadsheet. Nothing is stored."""
    arguments = await request.body(), column or (), LONGEST_NAME, MOST_MEMBERS
    names = await caller.room.jobs.ask(JobKind.GENERAL, read_names, *arguments)
    on_roster = await caller.read(partial(queries.names, club=caller.club.id))
    known = {name_key(name or "") for name in on_roster.values()}
    found = []
    for name in names:
        found.append({"name": name, "known": name_key(name) in known})
        known.add(name_key(name))
    return {"names": found}


@router.post("/members", status_code=201)
async def add_members(caller: ClubOrganiser, body: NewMembers) -> Json:
    job = partial(roster.add, names=body.names, guest=body.guest, key=body.key)
    members = await caller.change(job, ROW_BYTES * len(body.names))
    return {"members": [{"id": member.id, "name": member.name} for member in members]}


@router.patch("/members/{member_id}")
async def change_member(caller: ClubOrganiser, member_id: str, body: MemberChanges) -> Json:
    def change(connection: Connection, club: Club) -> Json:
        member = MEMBERS.get(connection, member_id, club_id=club.id)
        changed = roster.change(connection, member, **body.model_dump(exclude_unset=True))
        return client_state.member_json(connection, changed)

    return await caller.change(change)


@router.delete("/members/{member_id}", status_code=204)
async def remove_member(caller: ClubOrganiser, member_id: str) -> None:
    def remove(connection: Connection, club: Club) -> None:
        roster.remove(connection, MEMBERS.get(connection, member_id, club_id=club.id))

    await caller.change(remove)


@router.post("/members/{member_id}/merge")
async def merge_members(caller: ClubOrganiser, member_id: str, body: Merger) -> Json:
    def merge(connection: Connection, club: Club) -> Json:
        member = MEMBERS.get(connection, member_id, club_id=club.id)
        return client_state.member_json(connection, roster.merge(connection, member, body.into))

    return await caller.change(merge)


@router.get("/links")
async def show_links(caller: ClubOrganiser, request: Request) -> Json:
    club = caller.club
    waiting = await caller.read(partial(MEMBERS.all, club_id=club.id, active=True, player_id=None))
    links = [
        {"member": it.id, "name": it.name} | _link(request, caller, codes.member_code(club, it))
        for it in waiting
    ]
    return {"links": links}


@router.post("/members/{member_id}/link", status_code=201)
async def renew_link(
    caller: ClubOrganiser, member_id: str, request: Request, body: Retried | None = None
) -> Json:
    def renew(connection: Connection, club: Club) -> str:
        member = MEMBERS.get(connection, member_id, club_id=club.id)
        renewed = roster.renew_link(connection, member, body.key if body else None)
        return codes.member_code(club, renewed)

    return _link(request, caller, await caller.change(renew))


@router.post("/organisers/link", status_code=201)
async def invite_organiser(
    caller: ClubOrganiser, request: Request, body: Retried | None = None
) -> Json:
    salt = codes.id_for(body.key if body else None, caller.club.id, "organiser")
    club = await caller.change(partial(CLUBS.change, organiser_link=salt))
    return _link(request, caller, codes.organiser_code(club))


@router.get("/invitation")
async def show_invitation(caller: Invited) -> Json:
    """What a personal link offers. Its code is the token."""
    if caller.shown.token is None:
        raise no_player()
    member = await caller.read(
        partial(roster.invited_by, club=caller.club, code=caller.shown.token)
    )
    return {
        "club": caller.club.name,
        "name": member and member.name,
        "organiser": member is None,
        "claimed": bool(member and member.player_id),
    }


@router.post("/claims")
async def claim(caller: AnyPlayer, body: LinkCode) -> Json:
    def take(connection: Connection, club: Club) -> Json:
        roster.claim(connection, club, body.code, caller.player.id)
        clubs = client_state.clubs_of(connection, caller.player.id)["clubs"]
        own = next(each for each in clubs if each["id"] == club.id)
        return {"member": own["member"], "organiser": own["organiser"]}

    return await caller.change(take)


@router.post("/organisers", status_code=204)
async def appoint_organiser(caller: ClubOrganiser, body: Appointment) -> None:
    await caller.change(partial(organisers.appoint_member, member_id=body.member))


@router.delete("/organisers/{organiser_id}", status_code=204)
async def dismiss_organiser(caller: ClubOrganiser, organiser_id: str) -> None:
    await caller.change(partial(organisers.dismiss, organiser_id=organiser_id))


def _link(request: Request, caller: Caller, code: str | None) -> Json:
    fragment = f"club={caller.club.id}&claim={code}"
    return {"code": code, "url": page_url(request, caller.room, fragment)}
