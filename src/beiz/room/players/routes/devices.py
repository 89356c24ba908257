"""A player's devices: adding one by link, revoking one, and the cookie that backs up its token."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from beiz.room.auth import store as auth
from beiz.room.db.database import Unavailable
from beiz.room.dependencies import PlayerDep, RoomDep, public_url
from beiz.room.http.clients import charge_storage, in_thread
from beiz.room.http.errors import ApiError
from beiz.room.invitations import qr_image
from beiz.room.players import cookie
from beiz.room.players.schemas import LinkCode, NewDevice

router = APIRouter()


@router.post("/api/me/links", status_code=201)
async def make_link(player: PlayerDep, request: Request, room: RoomDep) -> dict[str, Any]:
    code = await room.database.write(partial(auth.offer_link, device=player.device), player.id)
    url = f"{public_url(request, room)}/players/#link={code}"
    qr = await in_thread(partial(qr_image, url))
    return {"code": code, "url": url, "qr": qr, "seconds": auth.LINK_SECONDS}


@router.post("/api/links")
async def read_link(body: LinkCode, room: RoomDep) -> dict[str, str]:
    """Whose link it is. Asking does not use it up."""
    player = await room.database.read(partial(auth.read_link, code=body.code))
    return {"id": player.id, "name": player.name}


@router.post("/api/devices", status_code=201)
async def add_device(
    body: NewDevice, request: Request, response: Response, room: RoomDep
) -> dict[str, str]:
    key = body.key and f"{body.key} for {body.code}"
    charge_storage(auth.ROW_BYTES)

    def add(connection: Connection) -> str:
        return auth.token_for_retry(connection, key) or auth.add_device(
            connection, auth.read_link(connection, body.code, use_up=True).id, body.device, key
        )

    token = await room.database.write(add)
    player = await room.auth.player(token)
    cookie.remember(token, request, response, room.settings)
    return {"id": player.id, "name": player.name, "device": player.device, "token": token}


@router.delete("/api/me/devices/{device}", status_code=204)
async def revoke_device(device: str, player: PlayerDep, room: RoomDep) -> None:
    """Ends the device's player token, its seats' tokens and its link, and closes its sockets."""
    await room.database.write(partial(auth.revoke, player=player.id, device=device), player.id)
    room.auth.announce_change([device])


@router.put(cookie.PATH)
async def renew_cookie(
    player: PlayerDep, request: Request, response: Response, room: RoomDep
) -> dict[str, str]:
    await room.database.write(partial(auth.mark_seen, device=player.device), player.id)
    token = request.headers["authorization"].split()[-1]
    cookie.remember(token, request, response, room.settings)
    return {"id": player.id, "name": player.name}


@router.get(cookie.PATH)
async def read_cookie(request: Request, room: RoomDep) -> dict[str, str] | None:
    """The player whom this browser has been, or null."""
    if token := cookie.remembered(request):
        try:
            player = await room.auth.player(token)
        except Unavailable:
            raise  # null would have the browser make a new player in this one's place
        except ApiError:
            return None
        return {"id": player.id, "name": player.name, "token": token}
    return None
