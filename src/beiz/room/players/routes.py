"""Making a player."""

import time

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.room.auth import store as auth
from beiz.room.dependencies import RoomDep
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError
from beiz.room.http.rate_limits import client_of
from beiz.room.players.schemas import NewPlayer
from beiz.room.settings import DAY
from beiz.room.tables.changes.chatting import clean_name

router = APIRouter(prefix="/api")
PLAYERS_A_DAY = 5000  # from one address


@router.post("/players", status_code=201)
async def make_player(body: NewPlayer, request: Request, room: RoomDep) -> dict[str, str]:
    name = clean_name(body.name, room.settings.name_length)
    creator = tokens.creator(client_of(request.scope))
    key = body.key and f"{body.key} for {name}"

    def make(connection: Connection) -> str:
        if token := auth.token_for_retry(connection, key):
            return token
        if auth.count_players(connection, creator, time.time() - DAY) >= PLAYERS_A_DAY:
            template = N_("Your network has made {limit} players today. Try again tomorrow.")
            raise ApiError(429, "too-many-players", template, limit=PLAYERS_A_DAY)
        return auth.add_device(connection, auth.add_player(connection, name, creator), "", key)

    token = await room.database.write(make)
    return {"id": (await room.auth.player(token)).id, "token": token}
