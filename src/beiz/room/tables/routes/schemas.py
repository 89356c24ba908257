"""The shapes of requests and answers."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from beiz.games import GAMES
from beiz.room.invitations import LONGEST_QR_TEXT
from beiz.room.tables.changes.chatting import Phrase
from beiz.room.tables.model.session import VoteKind

Word = Annotated[str, Field(max_length=200)]
GameName = Annotated[Word, Field(json_schema_extra={"enum": list(GAMES)})]  # the rules check it
SeatKey = Annotated[int, Field(strict=False, ge=0, le=1000)]  # a JSON key is a text
SeatNumber = Annotated[int, Field(ge=0, le=1000)]
Pace = Annotated[float, Field(ge=0, le=10, allow_inf_nan=False)]
Clock = Annotated[float, Field(ge=5, le=3600, allow_inf_nan=False)]

_BYTES = {"schema": {"type": "string", "format": "binary"}}
A_FILE = {"requestBody": {"content": {"application/octet-stream": _BYTES}}}  # for OpenAPI


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class GameRules(Body):
    game: GameName
    players: int | None = None
    rules: dict[str, Any] = {}


class Practice(Body):
    seed: int | Word | None = None
    first_dealer: int | None = None
    hands: list[Any] | None = None
    record: dict[str, Any] | None = None


class NewTable(GameRules):
    bots: dict[SeatKey, Word] = {}
    pace: Pace = 1
    clock: Clock | None = None
    aids: bool = True
    hints: bool = False
    practice: Practice | None = None


class TableChanges(Body):
    """What is left out stays as it is."""

    bots: dict[SeatKey, Word | None] = {}
    pace: Pace = 1
    clock: Clock | None = None
    aids: bool = True
    hints: bool = False


class NewSeat(Body):
    name: str
    seat: SeatNumber | None = None
    key: Annotated[str, Field(min_length=16, max_length=200)] | None = None


class SeatChanges(Body):
    name: str | None = None
    seat: SeatNumber | None = None
    stand_in: bool | None = None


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


class QrText(Body):
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_QR_TEXT)]


class Refused(BaseModel):
    detail: str
    code: str
    template: str
    params: dict[str, JsonValue]


class State(BaseModel):
    version: int
    seat: int | None
    to_act: int | None
    is_over: bool
    legal_actions: list[str]
    view: dict[str, Any]
    result: dict[str, Any]
    can_take_back: bool
    table: dict[str, Any]
