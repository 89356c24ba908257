"""A club and what belongs to it. Each class has the columns of its SQL table."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, TypedDict

from beiz.tournaments.ranking import RankBy

MOST_CLUBS = 50  # that one player runs
MOST_MEMBERS, MOST_ORGANISERS, MOST_LISTED_TABLES = 2_000, 20, 100
MOST_TOURNAMENTS, MOST_SEASONS = 1_000, 100
MOST_PLAYERS, MOST_ROUNDS = 500, 50
MOST_REPORTS, MOST_SLATE_REPORTS = 100, 20  # at one table
LONGEST_NAME, LONGEST_NOTE = 60, 200
TABLE_BOT = "club"  # the level of a drawn bot, unless an organiser chooses another

Source = Literal["typed", "slate", "online", "swap"]
Names = Mapping[str, str | None]  # by member id
SeatedRow = tuple[str, int, str, bool, str | None]
"""A table's tournament, round, seats, whether it had duplicate cards, and the totals that count.

Seats and totals are JSON.
"""


class SeatingRules(TypedDict):
    """How a table of one size is played."""

    players: int
    sides: int
    rules: dict[str, Any]


@dataclass(frozen=True)
class Club:
    id: str
    name: str
    house_rules: dict[str, list[SeatingRules]]  # by game
    secret: str  # the codes of links and table cards are derived from it
    creator: str
    created_at: float
    organiser_link: str | None = None  # the salt of the open link's code
    revision: int = 0  # rises with every change to the club, or to anything that belongs to it


@dataclass(frozen=True)
class Organiser:
    id: str
    club_id: str
    player_id: str
    since: float


@dataclass(frozen=True)
class Member:
    id: str
    club_id: str
    number: int  # the place on the roster
    name: str | None  # None once the member's player has been deleted
    guest: bool
    link: str  # the salt of the personal link's code, so a new one ends the old link
    active: bool = True
    player_id: str | None = None
    claimed_at: float | None = None


@dataclass(frozen=True)
class Tournament:
    id: str
    club_id: str
    name: str
    date: str
    game: str
    seatings: list[SeatingRules]
    rank_by: RankBy
    members: list[str]  # those who are there now
    pairs: list[list[str]]
    created_at: float
    drop: int = 0
    weight: float = 1
    final: bool = False
    finished: bool = False
    shared: bool = False

    @property
    def noon(self) -> float:
        """The Unix time that stands for its date."""
        return datetime.fromisoformat(f"{self.date}T12:00Z").timestamp()

    def seating_for(self, players: int) -> SeatingRules | None:
        return next((each for each in self.seatings if each["players"] == players), None)


@dataclass(frozen=True)
class Round:
    id: str
    tournament_id: str
    number: int
    byes: list[str]
    by_id: str | None  # the player who drew it
    by_name: str | None
    at: float
    revision: int = 0  # rises when people are reseated


@dataclass(frozen=True)
class DuplicateRound:
    """What a round has besides, if its online tables get the same cards."""

    id: str  # the round's
    seed: str  # never leaves the server
    dealt: dict[str, str]  # by member's and player's id, the online table that dealt them the cards
    is_over: bool = False  # until then, its cards and totals are secret


@dataclass(frozen=True)
class RoundTable:
    id: str
    tournament_id: str
    round: int
    number: int
    seats: list[str | None]  # None is a bot
    sides: int
    rules: dict[str, Any]
    online_id: str | None = None
    result_id: str | None = None  # of the result that counts

    def names(self, names: Names) -> list[str | None]:
        return [member and names[member] for member in self.seats]


@dataclass(frozen=True)
class Report:
    """What somebody has said of a table's result. It is never changed."""

    table_id: str
    number: int
    source: Source
    totals: list[int] | None  # None for a swap, and where an organiser took the result away
    at: float
    by_id: str | None = None
    by_name: str | None = None
    note: str | None = None
    slate: int | None = None  # the number of this slate's first report
    fingerprint: str | None = None  # of the game, so that it is not added twice


@dataclass(frozen=True)
class Season:
    id: str
    club_id: str
    name: str
    first_day: str
    last_day: str
    points: list[float]
    best: int | None
    guests: bool
    shared: bool = False
