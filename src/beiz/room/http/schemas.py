"""The Pydantic types that the routes of several features share."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from beiz.games import GAMES

Word = Annotated[str, Field(max_length=200)]
# The enum is only for OpenAPI. The rules check the name, and suggest the nearest one.
GameName = Annotated[Word, Field(json_schema_extra={"enum": list(GAMES)})]
SeatNumber = Annotated[int, Field(ge=0, le=1000)]

_BYTES = {"schema": {"type": "string", "format": "binary"}}
FILE_BODY = {"requestBody": {"content": {"application/octet-stream": _BYTES}}}
"""The `openapi_extra` of a route whose body is an uploaded file."""


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class GameRules(Body):
    game: GameName
    players: int | None = None
    rules: dict[str, Any] = {}


class Refused(BaseModel):
    detail: str
    code: str
    template: str
    params: dict[str, JsonValue]
