"""Finding tables: by the short code that people type, or from a browser's list of its tables."""

from functools import partial
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter
from fastapi.responses import RedirectResponse

from beiz.room.auth.model import device_of
from beiz.room.dependencies import RoomDep
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError
from beiz.room.room import Room
from beiz.room.tables import client_state
from beiz.room.tables.routes.dependencies import players_seat
from beiz.room.tables.routes.schemas import Tickets
from beiz.room.tables.store import queries
from beiz.room.tables.store.rows import Summary

router = APIRouter()


@router.post("/api/summaries")
async def summarise_tables(body: Tickets, room: RoomDep) -> dict[str, Any]:
    held = {ticket.id: ticket.token for ticket in body.tables if tokens.is_id(ticket.id)}
    found = await room.database.read(partial(queries.summaries, ids=list(held)))
    return {
        "tables": [
            client_state.summary(found[table], await _token_hash(found[table], token, room))
            for table, token in held.items()
            if table in found
        ]
    }


@router.get("/j/{typed}", include_in_schema=False)
async def follow_code(typed: str, room: RoomDep) -> RedirectResponse:
    code = tokens.read_code(typed)
    if code and (table := await room.database.read(partial(queries.id_of_code, code=code))):
        return RedirectResponse(f"/t/{table}", 302)
    return RedirectResponse(f"/?unknown={quote(typed[: 2 * tokens.CODE_LENGTH], safe='')}", 302)


async def _token_hash(table: Summary, token: str | None, room: Room) -> str | None:
    if token and device_of(token):
        try:
            return await players_seat(table.seats, token, room.auth, fresh=False)
        except ApiError:
            return None
    return token and tokens.digest(token)
