"""The WebSockets that say when a club has changed. They carry nothing but its revision."""

import asyncio
import json
import time
from contextlib import suppress

from fastapi import APIRouter, WebSocket

from beiz.room.clubs.access import Kind
from beiz.room.clubs.routes.dependencies import READER, admitted
from beiz.room.push import accepted, push, receive_token

router = APIRouter(prefix="/api")
# A page cannot tell a quiet socket from a dead one. So often, too, its right to read is checked.
HEARTBEAT_SECONDS = 15


@router.websocket("/clubs/{club_id}/events")
async def follow_club(socket: WebSocket) -> None:
    await _serve(socket, "club")


@router.websocket("/tournaments/{tournament_id}/events")
async def follow_tournament(socket: WebSocket) -> None:
    await _serve(socket, "tournament")


@router.websocket("/seasons/{season_id}/events")
async def follow_season(socket: WebSocket) -> None:
    await _serve(socket, "season")


async def _serve(socket: WebSocket, kind: Kind) -> None:
    async with accepted(socket):
        token = await receive_token(socket)
        caller = await admitted(socket, kind, token, READER)
        admitted_at = time.monotonic()

        async def next_message() -> str:
            nonlocal admitted_at
            with suppress(TimeoutError):
                await asyncio.wait_for(follower.changed.wait(), HEARTBEAT_SECONDS)
            follower.changed.clear()
            if follower.revision is None or time.monotonic() > admitted_at + HEARTBEAT_SECONDS:
                await admitted(socket, kind, token, READER)
                admitted_at = time.monotonic()
            return json.dumps({"revision": follower.revision})

        with caller.service.followers.following(caller.club.id, caller.club.revision) as follower:
            follower.changed.set()
            await push(socket, next_message, socket.receive())  # a follower sends only its close
