"""The bodies of the requests about a shared slate."""

import json
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, WithJsonSchema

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


class _Body(BaseModel):
    # Unlike the other routes' bodies, these may have unknown fields, which are ignored.
    model_config = ConfigDict(strict=True)


class Evening(_Body):
    format: Literal[1]
    game: str
    players: int
    rules: dict[str, Any]
    names: Names
    first_dealer: Annotated[int, Field(ge=0, lt=100)]
    started: Annotated[int, Field(ge=0, lt=10**13)]
    entries: Entries


class NewEntries(_Body):
    after: Count
    entries: Entries
    names: Names


class Offer(_Body):
    count: Count


class Code(_Body):
    code: str
