"""Deriving ratings from results, in the order of play.

A result that is new or has changed waits in a queue. Rating it queues its players' next games, if
they have any. So a late result, a correction and a rebuild are one mechanism, and all end alike.
"""

import json
import time
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, delete, func, select, true, tuple_, update
from sqlalchemy.dialects import postgresql, sqlite

from beiz.room.db.database import Database
from beiz.room.db.engines import is_shared, writing
from beiz.room.db.schema import participants, rating_queue, results
from beiz.tournaments.ratings import NEWCOMER, Rating, rate

BATCH_SIZE = 10  # small, because moves may share the transaction
BATCHES_FOR_A_READER = 3  # a page waits for the latest games, but not for a rebuild
RATINGS_LOCK = int.from_bytes(b"rate")
WRITE_KEY = "~ratings"  # sorts after every id, so this lock is taken last

_ORDER = (participants.c.played_at, participants.c.result_id)
_POSITION = tuple_(
    bindparam("at", type_=participants.c.played_at.type),
    bindparam("result", type_=participants.c.result_id.type),
)
_RATED = (
    participants.c.player_id == bindparam("player"),
    participants.c.game == bindparam("game"),
    participants.c.is_rated == true(),
)
_BEFORE = (
    select(*participants.c["mu", "sigma"])
    .where(*_RATED, tuple_(*_ORDER) < _POSITION, participants.c.mu.is_not(None))
    .order_by(*(column.desc() for column in _ORDER))
    .limit(1)
)
_NEXT = (
    select(*participants.c["result_id", "played_at"])
    .where(*_RATED, tuple_(*_ORDER) > _POSITION)
    .order_by(*_ORDER)
    .limit(1)
)
_SEATS = (
    select(participants, *results.c["totals", "winners"])
    .join_from(participants, results)
    .where(participants.c.result_id == bindparam("result"))
    .order_by(participants.c.seat)
)
_SET = update(participants).where(
    participants.c.result_id == bindparam("result"), participants.c.seat == bindparam("number")
)
_FIRST = (
    select(rating_queue.c.result_id).order_by(*rating_queue.c["played_at", "result_id"]).limit(1)
)
_TAKE = delete(rating_queue).where(rating_queue.c.result_id == bindparam("result"))
_QUEUE = {
    dialect.dialect.name: dialect.insert(rating_queue).on_conflict_do_nothing()
    for dialect in (postgresql, sqlite)
}


async def catch_up(database: Database, most_batches: int = 1000) -> None:
    """Rates the results that wait. With none, it costs one read."""
    if await database.run_single(lambda connection: connection.scalar(_FIRST)):
        for _ in range(most_batches):
            if not await database.write(rate_batch, WRITE_KEY):
                return


def rebuild(engine: Engine) -> None:
    """Rates every result again, in short transactions, so that a server can go on meanwhile."""
    with writing(engine) as connection:
        queue_all(connection)
    is_waiting = True
    while is_waiting:
        began = time.monotonic()
        with writing(engine) as connection:
            is_waiting = rate_batch(connection)
        time.sleep(time.monotonic() - began)  # SQLite's lock has no queue, so leave it free


def rate_batch(connection: Connection) -> bool:
    """Rates the earliest results of the queue, and says whether more may be waiting."""
    lock(connection)
    for _ in range(BATCH_SIZE):
        if not (result := connection.scalar(_FIRST)):
            return False
        connection.execute(_TAKE, {"result": result})
        _rate(connection, result)
    return True


def lock(connection: Connection) -> None:
    """Lets one node at a time change ratings, until its transaction ends."""
    if is_shared(connection.engine):
        connection.execute(select(func.pg_advisory_xact_lock(RATINGS_LOCK)))


def queue(connection: Connection, waiting: Iterable[tuple[str, float]]) -> None:
    """Queues results, each given by its id and its time."""
    if rows := [{"result_id": result, "played_at": at} for result, at in waiting]:
        connection.execute(_QUEUE[connection.dialect.name], rows)


def queue_following(connection: Connection, result: str) -> None:
    """Queues the next game of each rated player, before this result is changed or removed."""
    lock(connection)
    seats = connection.execute(_SEATS, {"result": result}).all()
    _queue_next_games(connection, [seat for seat in seats if seat.is_rated])


def queue_all(connection: Connection, player: str | None = None) -> None:
    """Queues every rated result, or one player's."""
    rated = select(*participants.c["result_id", "played_at"]).where(participants.c.is_rated)
    if player is not None:
        rated = rated.where(participants.c.player_id == player)
    adding = _QUEUE[connection.dialect.name]
    connection.execute(adding.from_select(["result_id", "played_at"], rated.distinct()))


def _rate(connection: Connection, result: str) -> None:
    seats = connection.execute(_SEATS, {"result": result}).all()
    before = [_rating_before(connection, seat) for seat in seats]
    after = rate(before, json.loads(seats[0].totals), json.loads(seats[0].winners))
    changed = [
        seat for seat in seats if seat.is_rated and (seat.mu, seat.sigma) != after[seat.seat]
    ]
    if changed:
        rows = [{"result": result, "number": s.seat, **after[s.seat]._asdict()} for s in changed]
        connection.execute(_SET, rows)
        _queue_next_games(connection, changed)


def _rating_before(connection: Connection, seat: Any) -> Rating:
    """A person who is no player counts as a newcomer."""
    if seat.bot and seat.mu is not None:
        return Rating(seat.mu, seat.sigma)
    found = seat.is_rated and connection.execute(_BEFORE, _position_of(seat)).first()
    return Rating(*found) if found else NEWCOMER


def _queue_next_games(connection: Connection, seats: list[Any]) -> None:
    following = (connection.execute(_NEXT, _position_of(seat)).first() for seat in seats)
    queue(connection, {(game.result_id, game.played_at) for game in following if game})


def _position_of(seat: Any) -> dict[str, Any]:
    return {
        "player": seat.player_id,
        "game": seat.game,
        "at": seat.played_at,
        "result": seat.result_id,
    }
