"""Making, renaming, merging, exporting and deleting a player."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from beiz.room.auth import store as auth
from beiz.room.dependencies import PlayerDep, RoomDep
from beiz.room.http.clients import charge_storage
from beiz.room.players import cookie, removal
from beiz.room.players.export import export_json
from beiz.room.players.schemas import NewPlayer, OtherPlayer, PlayerChanges
from beiz.room.results import ratings
from beiz.room.tables.changes.chatting import clean_name

router = APIRouter(prefix="/api")


@router.post("/players", status_code=201)
async def make_player(
    body: NewPlayer, request: Request, response: Response, room: RoomDep
) -> dict[str, str]:
    name = clean_name(body.name, room.settings.name_length)
    key = body.key and f"{body.key} for {name}"
    charge_storage(2 * auth.ROW_BYTES)

    def make(connection: Connection) -> str:
        return auth.token_for_retry(connection, key) or auth.add_device(
            connection, auth.add_player(connection, name), body.device, key
        )

    token = await room.database.write(make)
    cookie.remember(token, request, response, room.settings)
    return {"id": (await room.auth.player(token)).id, "token": token}


@router.get("/me")
async def show_player(player: PlayerDep, room: RoomDep) -> dict[str, Any]:
    devices = await room.database.read(partial(auth.devices_of, player=player.id))
    return {"id": player.id, "name": player.name, "device": player.device, "devices": devices}


@router.patch("/me")
async def rename_player(body: PlayerChanges, player: PlayerDep, room: RoomDep) -> dict[str, str]:
    """The tables at which the player sits keep the name that they have."""
    name = clean_name(body.name, room.settings.name_length)
    renaming = partial(auth.rename, player=player.id, name=name)
    room.auth.announce_change(await room.database.write(renaming, player.id))
    return {"id": player.id, "name": name}


@router.post("/me/merge", status_code=204)
async def merge_player(
    body: OtherPlayer, player: PlayerDep, request: Request, room: RoomDep
) -> None:
    """Takes over the games and devices of the player whose token is in the body."""
    other = await room.auth.player(body.token)
    if other.id != player.id:
        await removal.merge(room, other.id, player.id, request.app.state.personal_data)


@router.get("/me/export")
async def export_player(player: PlayerDep, request: Request, room: RoomDep) -> Response:
    await ratings.catch_up(room.database, ratings.BATCHES_FOR_A_READER)
    parts = request.app.state.personal_data
    stored = await room.database.read(partial(export_json, player=player, parts=parts))
    headers = {"Content-Disposition": 'attachment; filename="beiz-player.json"'}
    return Response(stored, headers=headers, media_type="application/json")


@router.delete("/me", status_code=204)
async def delete_player(
    player: PlayerDep, request: Request, response: Response, room: RoomDep
) -> None:
    await removal.erase(room, player.id, request.app.state.personal_data)
    cookie.remember(None, request, response, room.settings)
