"""The bodies of the requests about clubs. In a change, a default only marks a field as optional."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from beiz.games.checks import one_line
from beiz.games.errors import N_
from beiz.room.clubs.model import (
    LONGEST_NAME,
    LONGEST_NOTE,
    MOST_MEMBERS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    MOST_TOURNAMENTS,
    TABLE_BOT,
    SeatingRules,
)
from beiz.room.clubs.seatings import read_seatings
from beiz.room.http.errors import ApiError
from beiz.room.http.schemas import Body, GameName, Word
from beiz.room.slates.schemas import Evening
from beiz.room.tables.routes.schemas import Clock, Pace
from beiz.tournaments.draw import Fill
from beiz.tournaments.ranking import RankBy

MOST_SEATS = 10
MOST_KEPT_GAMES = 100  # in one request


def _clean_name(typed: str) -> str:
    if not 0 < len(name := one_line(typed)) <= LONGEST_NAME:
        template = N_("A name needs 1 to {limit} characters.")
        raise ApiError(422, "bad-name", template, limit=LONGEST_NAME)
    return name


def _check_date(text: str) -> str:
    return date.fromisoformat(text).isoformat()


def _in_thousandths(number: float) -> float:
    return int(number) if number == int(number) else round(number, 3)


Name = Annotated[str, Field(max_length=1000), AfterValidator(_clean_name)]
Id = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,40}$")]
Ids = Annotated[list[Id], Field(max_length=MOST_MEMBERS)]
Date = Annotated[
    str,
    Field(pattern=r"^(19|20|21)[0-9]{2}-[0-9]{2}-[0-9]{2}$", json_schema_extra={"format": "date"}),
    AfterValidator(_check_date),
]
Weight = Annotated[float, Field(ge=0, le=100), AfterValidator(_in_thousandths)]
Point = Annotated[float, Field(ge=0, le=100_000), AfterValidator(_in_thousandths)]
Points = Annotated[list[Point], Field(min_length=1, max_length=MOST_PLAYERS)]
Best = Annotated[int, Field(ge=1, le=MOST_TOURNAMENTS)]
Drop = Annotated[int, Field(ge=0, le=1000)]
Pair = Annotated[list[Id], Field(min_length=2, max_length=2)]
Pairs = Annotated[list[Pair], Field(max_length=MOST_PLAYERS)]
Total = Annotated[int, Field(ge=-(10**9), le=10**9)]
Totals = Annotated[list[Total], Field(max_length=MOST_SEATS)]


class Retried(Body):
    key: Annotated[str, Field(min_length=16, max_length=200)] | None = None


class Seating(Body):
    players: int
    rules: dict[str, Any] = Field(default={})


Seatings = Annotated[list[Seating], Field(min_length=1, max_length=MOST_SEATS)]


def checked(game: str, seatings: list[Seating]) -> list[SeatingRules]:
    return read_seatings(game, [(seating.players, seating.rules) for seating in seatings])


class NewClub(Retried):
    name: Name


class ClubChanges(Body):
    name: Name = ""
    house_rules: Annotated[dict[Word, Seatings], Field(max_length=20)] = Field(default={})


class NewMembers(Retried):
    names: Annotated[list[Name], Field(max_length=MOST_MEMBERS)]
    guest: bool = False


class MemberChanges(Body):
    name: Name = ""
    guest: bool = False
    active: bool = True


class Merger(Body):
    into: Id


class Appointment(Body):
    member: Id


class LinkCode(Body):
    code: Word


class _TournamentFields(Body):
    members: Ids = Field(default=[])
    drop: Drop = 0
    pairs: Pairs = Field(default=[])
    weight: Weight = 1
    final: bool = False


class NewTournament(_TournamentFields, Retried):
    name: Name
    date: Date
    game: GameName
    seatings: Seatings | None = None
    rank_by: RankBy | None = None


class TournamentChanges(_TournamentFields):
    name: Name = ""
    date: Date = ""
    seatings: Seatings = Field(default=[])
    rank_by: RankBy = "points"
    arrive: Ids = Field(default=[])
    leave: Ids = Field(default=[])
    finished: bool = False
    shared: bool = False


class NewRound(Retried):
    number: Annotated[int, Field(ge=1, le=MOST_ROUNDS + 1)] | None = None
    fill: Fill | None = None


class TableSeats(Body):
    id: Id | None = None
    seats: Annotated[list[Id | None], Field(max_length=MOST_SEATS)]


class RoundChanges(Body):
    tables: Annotated[list[TableSeats], Field(max_length=MOST_PLAYERS)]
    revision: int | None = None


class TypedResult(Body):
    totals: Totals | None
    note: Annotated[str, Field(max_length=LONGEST_NOTE), AfterValidator(one_line)] | None = None
    seen: int | None = None


class OnlineSettings(Body):
    clock: Clock | None = None
    pace: Pace = 1
    level: Word = TABLE_BOT


class KeptGame(Body):
    members: Annotated[list[Id], Field(max_length=MOST_SEATS)]
    evening: Evening | None = None
    rules: dict[str, Any] = Field(default={})
    totals: Totals = Field(default=[])


class KeptGames(Retried):
    games: Annotated[list[KeptGame], Field(min_length=1, max_length=MOST_KEPT_GAMES)]


class NewSeason(Retried):
    name: Name
    first_day: Annotated[Date, Field(alias="from")]
    last_day: Annotated[Date, Field(alias="to")]
    points: Points
    best: Best | None = None
    guests: bool = False


class SeasonChanges(Body):
    name: Name = ""
    first_day: Annotated[Date, Field(alias="from")] = ""
    last_day: Annotated[Date, Field(alias="to")] = ""
    points: Points = Field(default=[])
    best: Best | None = None
    guests: bool = False
    shared: bool = False


FileType = Literal["csv", "xlsx"]
