"""The routes that need no table: health, games, rules and QR codes."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import Field

from beiz.bots import levels
from beiz.games import game_class
from beiz.room.dependencies import RoomDep, charge
from beiz.room.games.interfaces import TABLE_PLAY
from beiz.room.http.clients import in_thread
from beiz.room.http.schemas import Body, GameRules
from beiz.room.invitations import LONGEST_QR_TEXT, qr_image
from beiz.room.tables.model.chat import PHRASES

router = APIRouter()
QR_COST = 50  # toward the rate limit


class QrText(Body):
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_QR_TEXT)]


@router.get("/healthz")
async def health(room: RoomDep) -> dict[str, str]:
    """Answers 503 while the database is locked or out of reach."""
    await room.database.check()
    return {"status": "ok"}


@router.get("/api/games")
async def list_games(room: RoomDep) -> dict[str, Any]:
    settings = room.settings
    return {
        "games": {
            game: {"bots": levels(game), "catalogue": game_class(game).catalogue()}
            for game in TABLE_PLAY.games
        },
        "phrases": PHRASES,
        "limits": {"name_length": settings.name_length, "chat_length": settings.chat_length},
    }


@router.post("/api/rules")
async def spell_out_rules(body: GameRules) -> dict[str, Any]:
    rules = game_class(body.game).read_rules_for_scoring(body.players, body.rules)
    return {
        "game": body.game,
        "players": rules.players,
        "sides": rules.sides,
        "rules": rules.to_json(),
    }


@router.post("/api/qr")
async def draw_qr(body: QrText, request: Request, room: RoomDep) -> dict[str, str]:
    charge(request, room, QR_COST)
    return {"qr": await in_thread(partial(qr_image, body.text))}
