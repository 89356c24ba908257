"""The bodies of the table routes' requests and answers. OpenAPI publishes the class names."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from beiz.room.http.schemas import Body, GameRules, SeatNumber, Word
from beiz.room.tables.model.chat import Phrase
from beiz.room.tables.model.policy import LONGEST_CLOCK
from beiz.room.tables.model.votes import VoteKind

SeatKey = Annotated[int, Field(strict=False, ge=0, le=1000)]  # JSON keys are strings
Pace = Annotated[float, Field(ge=0, le=10, allow_inf_nan=False)]
Clock = Annotated[float, Field(ge=5, le=LONGEST_CLOCK, allow_inf_nan=False)]
Key = Annotated[str, Field(min_length=16, max_length=200)]


class Practice(Body):
    seed: int | Word | None = None
    first_dealer: int | None = None
    hands: list[Any] | None = None
    record: dict[str, Any] | None = None


class HostSettings(Body):
    """The fields of `TablePolicy` that a host sets."""

    pace: Pace = 1
    clock: Clock | None = None
    aids: bool = True
    hints: bool = False
    take_backs: bool = True
    stand_ins: bool = True
    watching: bool = True
    slow: bool = False


class NewTable(GameRules, HostSettings):
    bots: dict[SeatKey, Word] = Field(default={})
    practice: Practice | None = None


class TableChanges(HostSettings):
    """A field that is left out stays as it is."""

    bots: dict[SeatKey, Word | None] = Field(default={})


class NewSeat(Body):
    name: str | None = None  # a player may leave it out
    seat: SeatNumber | None = None
    key: Key | None = None
    bot: bool = False


class NewLink(Body):
    key: Key | None = None


class HostClaim(Body):
    host_token: Word | None = None


class SeatChanges(Body):
    name: str | None = None
    seat: SeatNumber | None = None
    stand_in: bool | None = None
    here: bool = False
    forced_moves: bool | None = None
    seen: int | None = None  # a version


class Move(Body):
    action: str
    version: int


class Message(Body):
    text: str | None = None
    phrase: Phrase | None = None


class Proposal(Body):
    kind: VoteKind
    seat: SeatNumber | None = None


class Ballot(Body):
    agree: bool


class Ticket(Body):
    id: Word
    token: Word | None = None


class Tickets(Body):
    tables: Annotated[list[Ticket], Field(max_length=100)]


class State(BaseModel):
    version: int
    seat: int | None
    to_act: int | None
    is_over: bool
    legal_actions: list[str]
    view: dict[str, Any]
    result: dict[str, Any]
    can_take_back: bool
    own: dict[str, Any] | None
    table: dict[str, Any]
