"""The SQL that writes and reads results. Each function takes a connection from `Database`."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Delete, Update, bindparam, delete, insert, select, update

from beiz.games.base import AnyGame
from beiz.room.db.schema import declarations, participants, results
from beiz.room.results import ratings
from beiz.room.results.interfaces import CONTRACTS
from beiz.room.results.model import Participant, Result
from beiz.tournaments.ratings import bot_rating

IDS_PER_STATEMENT = 500
GAMES_PER_HAND_OVER = 50  # few, because moves may share the transaction
BOT_PREFIX = "bot "


def save(connection: Connection, result: Result) -> None:
    """Stores a result, or corrects the one with its id. The ratings follow by themselves."""
    bots = {one.bot for one in result.participants if one.bot}
    if not result.unrated and not all(bot_rating(result.game, bot) for bot in bots):
        result = replace(result, unrated=("other-bots",))
    row = {
        "source": result.source,
        "game": result.game,
        "played_at": result.played_at,
        **{name: json.dumps(getattr(result, name)) for name in _JSON_COLUMNS},
    }
    if connection.execute(update(results).where(results.c.id == result.id), row).rowcount:
        ratings.queue_following(connection, result.id)
        connection.execute(delete(participants).where(participants.c.result_id == result.id))
    else:
        connection.execute(insert(results), {"id": result.id, **row})
    seats = [_participant_row(result, seat) for seat in range(len(result.participants))]
    connection.execute(insert(participants), seats)
    if any(seat["is_rated"] for seat in seats):
        ratings.queue(connection, [(result.id, result.played_at)])


def remove(connection: Connection, result: str) -> None:
    ratings.queue_following(connection, result)
    connection.execute(delete(results).where(results.c.id == result))


def find(connection: Connection, ids: Collection[str]) -> dict[str, Result]:
    """Those of these results that exist, by id."""
    wanted, found = list(ids), {}
    for start in range(0, len(wanted), IDS_PER_STATEMENT):
        some = wanted[start : start + IDS_PER_STATEMENT]
        seats = defaultdict(list)
        for result, *fields in connection.execute(
            select(*participants.c["result_id", "name", "player_id", "bot", "member_id"])
            .where(participants.c.result_id.in_(some))
            .order_by(participants.c.result_id, participants.c.seat)
        ):
            seats[result].append(Participant(*fields))
        for row in connection.execute(select(results).where(results.c.id.in_(some))):
            found[row.id] = _to_result(row, tuple(seats[row.id]))
    return found


def assign(connection: Connection, result: str, seat: int, player: str) -> None:
    """Lists a past game as this player's, unless its seat is somebody's or they have another.

    It is not rated for them, or they could choose to claim only their wins.
    """
    of_result = participants.c.result_id == result
    if player not in connection.scalars(select(participants.c.player_id).where(of_result)).all():
        is_unclaimed = (participants.c.seat == seat, participants.c.player_id.is_(None))
        connection.execute(
            update(participants).where(of_result, *is_unclaimed).values(player_id=player)
        )


def save_declarations(
    connection: Connection, result: str, game: AnyGame, players: Mapping[int, str]
) -> None:
    """Adds a finished game to the records by contract of these players, given by seat."""
    if game.name not in CONTRACTS.games or not players:
        return
    rows: dict[tuple[str, str], dict[str, Any]] = {}
    for deal in game.finished_deal_views():
        for declared in CONTRACTS.load(game.name).declarations(deal):
            if player := players.get(declared.seat):
                key = {"player_id": player, "contract": declared.contract, "result_id": result}
                row = rows.setdefault(
                    (player, declared.contract),
                    {**key, "game": game.name, "times": 0, "points": 0, "successes": 0},
                )
                row["times"] += 1
                row["points"] += declared.points
                row["successes"] += declared.is_success
    if rows:
        connection.execute(insert(declarations), list(rows.values()))


def hand_over_some(connection: Connection, player: str, heir: str | None, nameless: str) -> bool:
    """Takes the player's oldest results from them, and says whether there were any.

    They go to `heir`. With none, or where both played, they go to the id `nameless` and lose the
    name, so that nobody's rating changes.
    """
    ratings.lock(connection)
    own = connection.execute(
        select(*participants.c["result_id", "seat", "game", "played_at", "is_rated"])
        .where(participants.c.player_id == player)
        .order_by(participants.c.played_at, participants.c.result_id)
        .limit(GAMES_PER_HAND_OVER)
    ).all()
    if not own:
        return False
    ids = [row.result_id for row in own]
    among = participants.c.result_id.in_(ids)
    # Filtered here, since a database might go through all of a player's rows to find these few.
    sitters = connection.execute(select(*participants.c["result_id", "player_id"]).where(among))
    inherited = set(ids) - {result for result, one in sitters if one == heir} if heir else set()
    declared = connection.execute(
        select(*declarations.primary_key).where(declarations.c.result_id.in_(ids))
    )
    theirs = [row for row in declared if row.player_id == player]
    for rows, kept, lost in (
        (own, update(participants), update(participants).values(player_id=nameless, name=None)),
        (theirs, update(declarations), delete(declarations)),
    ):
        passed_on = kept.values(player_id=heir)
        _for_each(connection, passed_on, [row for row in rows if row.result_id in inherited])
        _for_each(connection, lost, [row for row in rows if row.result_id not in inherited])
    partnered = update(participants).where(among, participants.c.partner == player)
    connection.execute(partnered.values(partner=None))
    # The first of these may have been rated while the games before it had the other id.
    firsts = {row.game: (row.result_id, row.played_at) for row in reversed(own) if row.is_rated}
    ratings.queue(connection, firsts.values())
    return True


def finish_hand_over(connection: Connection, player: str, heir: str | None, nameless: str) -> None:
    """Hands over what is left, and has the heir's games rated again."""
    while hand_over_some(connection, player, heir, nameless):
        pass
    connection.execute(delete(declarations).where(declarations.c.player_id == player))
    if heir:
        ratings.queue_all(connection, heir)


def erase_name(connection: Connection, result: str, seat: int) -> None:
    here = (participants.c.result_id == result, participants.c.seat == seat)
    connection.execute(update(participants).where(*here).values(name=None))


_JSON_COLUMNS = ("rules", "totals", "winners", "unrated")


def _to_result(row: Any, seats: tuple[Participant, ...]) -> Result:
    rules, *lists = (json.loads(getattr(row, name)) for name in _JSON_COLUMNS)
    return Result(row.id, row.source, row.game, rules, row.played_at, seats, *map(tuple, lists))


def _partner_of(result: Result, seat: int) -> str | None:
    """A player's id, a bot's level after `BOT_PREFIX`, or "" for somebody who plays alone.

    None is always safe, and leaves it to the other seats' rows. A guest or a member may yet become
    a player, so they get None.
    """
    side = range(result.side_of(seat), len(result.participants), len(result.totals))
    match [result.participants[other] for other in side if other != seat]:
        case []:
            return ""
        case [Participant(bot=str(level))]:
            return BOT_PREFIX + level
        case [Participant(player=player, member=None)]:
            return player
    return None


def _for_each(connection: Connection, change: Update | Delete, rows: Sequence[Any]) -> None:
    """Applies `change` to each of these rows, which have their table's primary key."""
    key = list(change.table.primary_key)
    if rows:
        connection.execute(
            change.where(*(column == bindparam(f"its_{column.name}") for column in key)),
            [{f"its_{column.name}": getattr(row, column.name) for column in key} for row in rows],
        )


def _participant_row(result: Result, seat: int) -> dict[str, Any]:
    one, side = result.participants[seat], result.side_of(seat)
    # Stored, so that an old game keeps the rating of the bot as it was then.
    fixed = bot_rating(result.game, one.bot) if one.bot else None
    return {
        "result_id": result.id,
        "seat": seat,
        "side": side,
        "name": one.name,
        "bot": one.bot,
        "player_id": one.player,
        "member_id": one.member,
        "has_won": side in result.winners if result.winners else None,
        "partner": _partner_of(result, seat),
        "is_rated": one.player is not None and not result.unrated,
        "game": result.game,
        "played_at": result.played_at,
        "mu": fixed.mu if fixed else None,
        "sigma": fixed.sigma if fixed else None,
    }
