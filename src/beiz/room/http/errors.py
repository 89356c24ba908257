"""How the room says no: a status, a code, and a sentence that a client can translate."""

import json
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from beiz.games.errors import N_, BeizError

ADVICE_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "2"},
    503: {"Retry-After": "1"},
}
LONGEST_FIELD_NAME = 80


class Refusal(Exception):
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


def no_table() -> Refusal:
    return Refusal(404, "no-table", N_("There is no such table. Check the link."))


def no_token() -> Refusal:
    return Refusal(401, "no-token", N_("That needs a token of this table. Take a seat first."))


def too_fast() -> Refusal:
    return Refusal(429, "too-fast", N_("Too many requests. Wait a moment, then try again."))


def too_many_connections(limit: int) -> Refusal:
    template = N_("Your network already has {limit} connections here. Close some tabs.")
    return Refusal(429, "too-many-connections", template, limit=limit)


def incomplete() -> Refusal:
    return Refusal(408, "incomplete", N_("The request did not arrive whole. Try again."))


def server_full() -> Refusal:
    return Refusal(503, "server-full", N_("The server is full. Try again later."))


def answer_refusals(app: FastAPI) -> None:
    """Gives every refusal one shape, whoever raised it."""
    for kind in (Refusal, BeizError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer)


async def _answer(_request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return error.response()
        case BeizError():
            return _response(422, error.to_json())
        case RequestValidationError():
            return _bad_body(error).response()
        case HTTPException(status_code=400):
            return _not_json().response()
        case HTTPException():
            template = N_("The server has no answer to that request: {reason}.")
            response = Refusal(
                error.status_code, "no-route", template, reason=error.detail
            ).response()
            response.headers.update(error.headers or {})
            return response
    return Refusal(500, "fault", N_("The server failed. Its log says where.")).response()


def _bad_body(error: RequestValidationError) -> Refusal:
    # Never echo the input: it may hold a token.
    first = error.errors()[0]
    if first["type"] == "json_invalid" or tuple(first["loc"]) == ("body",):
        return _not_json()
    field = ".".join(str(part) for part in first["loc"][1:])[:LONGEST_FIELD_NAME]
    template = N_("The field {field} is not valid: {reason}.")
    return Refusal(422, "bad-field", template, field=field, reason=first["msg"])


def _not_json() -> Refusal:
    return Refusal(422, "bad-body", N_("Send a JSON object, with Content-Type: application/json."))


def _response(status: int, body: dict[str, Any]) -> Response:
    # ASCII escapes carry whatever a client sent, half a surrogate pair included.
    text = json.dumps(body, default=str)
    return Response(text, status, ADVICE_HEADERS.get(status), media_type="application/json")
