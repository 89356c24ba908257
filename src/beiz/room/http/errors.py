"""The errors that a client gets: a status, a code, and a sentence that it can translate."""

import json
from contextlib import suppress
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.websockets import WebSocket, WebSocketDisconnect

from beiz.games.errors import N_, BeizError

HEADERS_BY_STATUS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "2"},
    503: {"Retry-After": "1"},
}
LONGEST_FIELD_NAME = 80


class ApiError(Exception):
    """A request that changed nothing, and why. `template` has `{name}` places for `params`."""

    def __init__(self, status: int, code: str, template: str, /, **params: object) -> None:
        super().__init__(template.format(**params))
        self.status = status
        self.code = code
        self.template = template
        self.params = params

    def to_json(self) -> dict[str, Any]:
        return {
            "detail": str(self),
            "code": self.code,
            "template": self.template,
            "params": self.params,
        }

    def response(self) -> Response:
        return _response(self.status, self.to_json())


def no_table() -> ApiError:
    return ApiError(404, "no-table", N_("There is no such table. Check the link."))


def no_token() -> ApiError:
    return ApiError(401, "no-token", N_("That needs a token of this table. Take a seat first."))


def too_fast() -> ApiError:
    return ApiError(429, "too-fast", N_("Too many requests. Wait a moment, then try again."))


def too_many_connections(limit: int) -> ApiError:
    template = N_("Your network already has {limit} connections here. Close some tabs.")
    return ApiError(429, "too-many-connections", template, limit=limit)


def incomplete() -> ApiError:
    return ApiError(408, "incomplete", N_("The request did not arrive whole. Try again."))


def server_full() -> ApiError:
    return ApiError(503, "server-full", N_("The server is full. Try again later."))


def fault() -> ApiError:
    return ApiError(500, "fault", N_("The server failed. Its log says where."))


async def close_with_error(socket: WebSocket, error: ApiError) -> None:
    """Sends the error on an accepted WebSocket, and closes it with code 4000 + the status."""
    with suppress(WebSocketDisconnect, RuntimeError):  # the client has left already
        await socket.send_text(json.dumps({"error": error.to_json()}))
        await socket.close(4000 + error.status, error.code)


def add_error_handlers(app: FastAPI) -> None:
    """Gives every error the same JSON shape, whatever raised it."""
    for kind in (ApiError, BeizError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _handle)


async def _handle(_request: Request, error: Exception) -> Response:
    return error_response(error)


def error_response(error: Exception) -> Response:
    match error:
        case ApiError():
            return error.response()
        case BeizError():
            return _response(422, error.to_json())
        case RequestValidationError():
            return _bad_body(error).response()
        case HTTPException(status_code=400):
            return _not_json().response()
        case HTTPException():
            template = N_("The server has no answer to that request: {reason}.")
            response = ApiError(
                error.status_code, "no-route", template, reason=error.detail
            ).response()
            response.headers.update(error.headers or {})
            return response
    return fault().response()


def _bad_body(error: RequestValidationError) -> ApiError:
    # Never echo the input: it may hold a token.
    first = error.errors()[0]
    if first["type"] == "json_invalid" or tuple(first["loc"]) == ("body",):
        return _not_json()
    field = ".".join(str(part) for part in first["loc"][1:])[:LONGEST_FIELD_NAME]
    template = N_("The field {field} is not valid: {reason}.")
    return ApiError(422, "bad-field", template, field=field, reason=first["msg"])


def _not_json() -> ApiError:
    return ApiError(422, "bad-body", N_("Send a JSON object, with Content-Type: application/json."))


def _response(status: int, body: dict[str, Any]) -> Response:
    # ASCII escapes can hold any text that a client sent, even half a surrogate pair.
    text = json.dumps(body, default=str)
    return Response(text, status, HEADERS_BY_STATUS.get(status), media_type="application/json")
