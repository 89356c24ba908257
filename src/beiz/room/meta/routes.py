"""What a client asks before it has a table."""

import asyncio
from functools import partial
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse

from beiz.bots import levels
from beiz.games import game_class
from beiz.plugins import games_with
from beiz.room.games import CUSTOMS
from beiz.room.http import tokens
from beiz.room.http.errors import too_fast
from beiz.room.http.rate_limits import client_of
from beiz.room.invitations import qr_image
from beiz.room.tables import client_state, store
from beiz.room.tables.changes.chatting import PHRASES
from beiz.room.tables.routes.dependencies import RoomDep
from beiz.room.tables.routes.schemas import GameRules, QrText, Tickets

router = APIRouter()
QR_COST = 50  # in requests


@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/api/games")
async def list_games(room: RoomDep) -> dict[str, Any]:
    settings = room.settings
    return {
        "games": {
            game: {"bots": levels(game), "catalogue": game_class(game).catalogue()}
            for game in games_with(CUSTOMS)
        },
        "phrases": PHRASES,
        "limits": {"name_length": settings.name_length, "chat_length": settings.chat_length},
    }


@router.post("/api/rules")
async def spell_out_rules(body: GameRules) -> dict[str, Any]:
    rules = game_class(body.game).read_rules(body.players, body.rules)
    return {
        "game": body.game,
        "players": rules.players,
        "sides": rules.sides,
        "rules": rules.to_json(),
    }


@router.post("/api/summaries")
async def summarise_tables(body: Tickets, room: RoomDep) -> dict[str, Any]:
    held = {ticket.id: ticket.token for ticket in body.tables if tokens.is_id(ticket.id)}
    found = {
        row.id: row for row in await room.database.read(partial(store.several, ids=list(held)))
    }
    return {
        "tables": [
            client_state.summary(found[table], token)
            for table, token in held.items()
            if table in found
        ]
    }


@router.post("/api/qr")
async def draw_qr(body: QrText, request: Request, room: RoomDep) -> dict[str, str]:
    if not room.rate_limiter.spend(client_of(request.scope), QR_COST):
        raise too_fast()
    return {"qr": await asyncio.to_thread(qr_image, body.text)}


@router.get("/j/{typed}", include_in_schema=False)
async def follow_code(typed: str, room: RoomDep) -> RedirectResponse:
    code = tokens.read_code(typed)
    if code and (table := await room.database.read(partial(store.id_of_code, code=code))):
        return RedirectResponse(f"/t/{table}", 302)
    return RedirectResponse(f"/?unknown={quote(typed[: 2 * tokens.CODE_LENGTH], safe='')}", 302)
