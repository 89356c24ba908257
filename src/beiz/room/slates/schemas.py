"""The bodies of the requests about a shared slate."""

import json
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, WithJsonSchema, model_validator

from beiz.games.records import check_bulk
from beiz.room.slates.model import MAX_ENTRIES

LONGEST_NAME = 100


def _check_entries(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    check_bulk(entries)
    json.dumps(entries, allow_nan=False)  # no browser could read NaN back
    return entries


def _check_name(name: str) -> str:
    # Pydantic's own length check refuses half a surrogate pair, which a page can hold.
    if not 0 < len(name) <= LONGEST_NAME:
        raise ValueError(f"a name has 1 to {LONGEST_NAME} characters")
    return name


_NAME_SCHEMA = WithJsonSchema({"type": "string", "minLength": 1, "maxLength": LONGEST_NAME})
Names = list[Annotated[str, AfterValidator(_check_name), _NAME_SCHEMA]]
Entries = Annotated[list[dict[str, Any]], AfterValidator(_check_entries)]
Count = Annotated[int, Field(ge=0, le=MAX_ENTRIES)]
EveningId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Time = Annotated[int, Field(ge=0, lt=10**13)]


class _Body(BaseModel):
    # Unlike the other routes' bodies, these may have unknown fields, which are ignored.
    model_config = ConfigDict(strict=True)


class Evening(_Body):
    format: Literal[1, 2]
    id: EveningId | None = None
    game: str
    players: int
    rules: dict[str, Any]
    names: Names
    first_dealer: Annotated[int, Field(ge=0, lt=100)]
    started: Time
    renamed: Time = 0
    entries: Entries

    @model_validator(mode="after")
    def _check_identity(self) -> Self:
        if self.format > 1 and self.id is None:
            raise ValueError("from format 2 on, an evening needs an id")
        return self


class Identity(_Body):
    evening: EveningId


class NewEntries(_Body):
    after: Count
    entries: Entries
    names: Names


class Offer(_Body):
    count: Count


class Code(_Body):
    code: str
