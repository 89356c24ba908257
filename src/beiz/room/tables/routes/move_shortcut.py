"""ASGI middleware that answers moves itself. FastAPI's way to a route is a tenth of their time."""

import re

from fastapi.exceptions import RequestValidationError
from fastapi.security.utils import get_authorization_scheme_param
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from beiz.games.errors import BeizError
from beiz.room.http.errors import ApiError, error_response
from beiz.room.room import Room
from beiz.room.tables.routes.dependencies import authenticate_mover
from beiz.room.tables.routes.play import play_move
from beiz.room.tables.routes.schemas import Move

_PATH = re.compile("/api/tables/([^/]+)/actions")


class MoveShortcut:
    """It must lie inside `LimitsMiddleware`, which hands on a body in one piece."""

    def __init__(self, app: ASGIApp, room: Room) -> None:
        self._app = app
        self._room = room

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not (path := _PATH.fullmatch(scope["path"])):
            await self._app(scope, receive, send)
            return
        try:
            caller = await authenticate_mover.caller(self._room, path[1], _bearer_token(scope))
            await play_move(_read_move((await receive())["body"]), caller)
        except (ApiError, BeizError, RequestValidationError) as error:
            await error_response(error)(scope, receive, send)
            return
        body = caller.table.json_for(caller.token_hash).encode()
        headers = [(b"content-length", b"%d" % len(body)), (b"content-type", b"application/json")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})


def _bearer_token(scope: Scope) -> str | None:
    for name, value in scope["headers"]:
        if name == b"authorization":
            scheme, token = get_authorization_scheme_param(value.decode("latin-1"))
            return token if token and scheme.lower() == "bearer" else None
    return None


def _read_move(body: bytes) -> Move:
    try:
        return Move.model_validate_json(body)
    except ValidationError as error:
        faults = [fault | {"loc": ("body", *fault["loc"])} for fault in error.errors()]
        raise RequestValidationError(faults) from None
