"""A device's subscription to notifications."""

import time
from functools import partial
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import APIRouter, Depends, Request
from pydantic import Field

from beiz.games.checks import one_of
from beiz.games.errors import N_
from beiz.i18n import LANGUAGES
from beiz.room.dependencies import PlayerDep, RoomDep, public_url
from beiz.room.http.clients import charge_storage
from beiz.room.http.errors import ApiError
from beiz.room.http.schemas import Body
from beiz.room.notifications import store
from beiz.room.notifications.model import Subscription
from beiz.room.notifications.service import NotificationService, load_libraries

router = APIRouter(prefix="/api/me/push", tags=["notifications"])
LONGEST_ENDPOINT, LONGEST_HOST = 2000, 253
ROW_BYTES = 500  # besides the endpoint

Base64Url = Annotated[str, Field(max_length=100, pattern=r"^[A-Za-z0-9_-]+=*$")]


class BrowserKeys(Body):
    p256dh: Base64Url
    auth: Base64Url


class NewSubscription(Body):
    """What a browser's `PushSubscription.toJSON()` gives, and the language to write in."""

    endpoint: Annotated[str, Field(max_length=LONGEST_ENDPOINT)]
    keys: BrowserKeys
    expires: Annotated[float | None, Field(alias="expirationTime")] = None  # not used
    language: Annotated[str, Field(max_length=10)] = "en"


async def _service(request: Request) -> NotificationService:
    service: NotificationService = request.app.state.notifications
    return service


ServiceDep = Annotated[NotificationService, Depends(_service)]


@router.get("")
async def show_subscription(
    player: PlayerDep, room: RoomDep, service: ServiceDep
) -> dict[str, str | None]:
    """`key` is null if the host has switched push off, and `endpoint` without a subscription."""
    key = await service.public_key() if room.settings.push_service_list else None
    endpoint = await room.database.read(partial(store.endpoint_of, device=player.device))
    return {"key": key, "endpoint": endpoint}


@router.put("", status_code=204)
async def subscribe(
    body: NewSubscription, player: PlayerDep, request: Request, room: RoomDep, service: ServiceDep
) -> None:
    language = one_of("language", body.language, LANGUAGES)
    if body.endpoint not in room.settings.push_service_list:
        template = N_("This server does not send to your browser's push service. Ask its host.")
        raise ApiError(422, "push-service", template)
    await load_libraries()
    from beiz.room.notifications.webpush import are_keys

    if not are_keys(body.keys.p256dh, body.keys.auth):
        raise ApiError(422, "push-keys", N_("The keys of this subscription are damaged."))
    charge_storage(ROW_BYTES + 2 * len(body.endpoint))
    subscription = Subscription(
        device_id=player.device,
        endpoint=body.endpoint,
        p256dh=body.keys.p256dh.rstrip("="),
        auth=body.keys.auth.rstrip("="),
        language=language,
        site=(urlsplit(public_url(request, room)).hostname or "")[:LONGEST_HOST],
        server_key=await service.public_key(),
        created_at=time.time(),
    )
    await room.database.write(partial(store.save, subscription=subscription), player.id)


@router.delete("", status_code=204)
async def unsubscribe(player: PlayerDep, room: RoomDep) -> None:
    await room.database.write(partial(store.forget, device=player.device), player.id)
