"""The SQL that writes and reads results. Each function takes a connection from `Database`."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from beiz.games.base import AnyGame
from beiz.room.db.schema import declarations, participants, results
from beiz.room.http import tokens
from beiz.room.results import ratings
from beiz.room.results.interfaces import CONTRACTS
from beiz.room.results.model import Participant, Result
from beiz.tournaments.ratings import bot_rating

IDS_PER_STATEMENT = 500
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


def erase_player(connection: Connection, player: str) -> None:
    """Leaves the player's results under a new id without a name, so that no rating changes."""
    ratings.lock(connection)
    _forget_partner(connection, player)
    connection.execute(delete(declarations).where(declarations.c.player_id == player))
    own = update(participants).where(participants.c.player_id == player)
    connection.execute(own.values(player_id=tokens.new_id(), name=None))


def merge_players(connection: Connection, old: str, new: str) -> None:
    """Gives `new` the results of `old`, except where both played, and has them rated again."""
    ratings.lock(connection)
    _forget_partner(connection, old)
    theirs = participants.alias()
    shared = select(theirs.c.result_id).where(theirs.c.player_id == new)
    for table in (declarations, participants):
        only_old = (table.c.player_id == old, table.c.result_id.not_in(shared))
        connection.execute(update(table).where(*only_old).values(player_id=new))
    erase_player(connection, old)
    ratings.queue_all(connection, new)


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


def _forget_partner(connection: Connection, player: str) -> None:
    own = participants.alias()
    played = participants.c.result_id.in_(select(own.c.result_id).where(own.c.player_id == player))
    partnered = update(participants).where(played, participants.c.partner == player)
    connection.execute(partnered.values(partner=None))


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
