"""Finding tables: by the short code that people type, or from a browser's list of its tables."""

from functools import partial
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter
from fastapi.responses import RedirectResponse

from beiz.room.dependencies import RoomDep
from beiz.room.http import tokens
from beiz.room.tables import client_state
from beiz.room.tables.routes.schemas import Tickets
from beiz.room.tables.store import queries

router = APIRouter()


@router.post("/api/summaries")
async def summarise_tables(body: Tickets, room: RoomDep) -> dict[str, Any]:
    held = {ticket.id: ticket.token for ticket in body.tables if tokens.is_id(ticket.id)}
    found = await room.database.read(partial(queries.summaries, ids=list(held)))
    return {
        "tables": [
            client_state.summary(found[table], token)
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
