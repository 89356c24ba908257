"""The SQL of kept reviews. Each function takes a connection from `Database`."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, true, update

from beiz.coach.interfaces import THEMES
from beiz.games.interfaces import Json
from beiz.room.db.schema import participants, reviewed_deals, reviews, tables
from beiz.room.practice.jobs import Losses, ReviewedDeal

GAMES_IN_FULL = 50  # older reviews keep their losses, and lose their decisions
GAMES_PLOTTED = 200
GAMES_OFFERED = 5


@dataclass(frozen=True)
class Review:
    """One player's review of one table. It outlasts the table."""

    player_id: str
    table_id: str
    game: str
    seat: int
    played_at: float
    deals: list[int] = field(default_factory=list)  # those reviewed, as the record counts them
    losses: Losses = field(default_factory=dict)
    is_whole: bool = False  # the game is over, and every deal is reviewed

    def plus(self, deal: int, losses: Losses) -> "Review":
        summed = dict(self.losses)
        for theme, (count, lost) in losses.items():
            before = summed.get(theme, (0, 0.0))
            summed[theme] = before[0] + count, round(before[1] + lost, 3)
        return replace(self, deals=sorted([*self.deals, deal]), losses=summed)


def find(connection: Connection, player: str, table: str) -> Review | None:
    row = connection.execute(select(reviews).where(*_key(reviews, player, table))).first()
    return _to_review(row) if row else None


def save(connection: Connection, review: Review) -> None:
    stored = update(reviews).where(*_key(reviews, review.player_id, review.table_id))
    if not connection.execute(stored, asdict(review)).rowcount:
        connection.execute(insert(reviews), asdict(review))
        _trim(connection, review.player_id)


def save_deal(connection: Connection, review: Review, deal: int, found: ReviewedDeal) -> None:
    key = {"player_id": review.player_id, "table_id": review.table_id, "deal": deal}
    connection.execute(insert(reviewed_deals), key | {"decisions": found.decisions})


def decisions(connection: Connection, player: str, table: str) -> list[Json]:
    own = select(reviewed_deals.c.deal, reviewed_deals.c.decisions).where(
        *_key(reviewed_deals, player, table)
    )
    return [dict(row) for row in connection.execute(own.order_by(reviewed_deals.c.deal)).mappings()]


def latest(connection: Connection, player: str, game: str) -> list[Review]:
    """The oldest comes first."""
    own = select(reviews).where(reviews.c.player_id == player, reviews.c.game == game)
    rows = connection.execute(own.order_by(reviews.c.played_at.desc()).limit(GAMES_PLOTTED))
    return [_to_review(row) for row in rows][::-1]


def unreviewed(connection: Connection, player: str) -> list[str]:
    """Of the player's last few finished tables, those that are not wholly reviewed."""
    last = connection.scalars(
        select(tables.c.id)
        .join_from(participants, tables, tables.c.id == participants.c.result_id)
        .where(participants.c.player_id == player, participants.c.game.in_(THEMES.games))
        .where(participants.c.has_won.is_not(None))
        .order_by(participants.c.played_at.desc())
        .limit(GAMES_OFFERED)
    ).all()
    whole = select(reviews.c.table_id).where(
        reviews.c.player_id == player, reviews.c.table_id.in_(last), reviews.c.is_whole == true()
    )
    done = set(connection.scalars(whole))
    return [table for table in last if table not in done]


def _trim(connection: Connection, player: str) -> None:
    own = select(reviews.c.table_id).where(reviews.c.player_id == player)
    newest = own.order_by(reviews.c.played_at.desc()).limit(GAMES_IN_FULL)
    older = (reviewed_deals.c.player_id == player, reviewed_deals.c.table_id.not_in(newest))
    connection.execute(delete(reviewed_deals).where(*older))


def _key(table: Any, player: str, table_id: str) -> tuple[Any, Any]:
    return table.c.player_id == player, table.c.table_id == table_id


def _to_review(row: Row[Any]) -> Review:
    return Review(**row._asdict())
