"""The list of a player's games: the tables at which they are playing, and their results."""

from typing import Any

from sqlalchemy import Connection, Row, Select, select, true, tuple_

from beiz.games.interfaces import Json
from beiz.room.db.schema import participants, player_tables, tables
from beiz.room.results import store as results
from beiz.room.results.model import Result
from beiz.room.tables.store import queries
from beiz.room.tables.store.rows import Summary

USUAL_PAGE, LARGEST_PAGE = 50, 500
CURSOR_PATTERN = r"^-?[0-9]{1,15}\.[0-9]{1,20}_[!-~]{1,200}$"  # the last game's time and id


def page(
    connection: Connection, player: str, after: str | None, limit: int, is_over: bool | None
) -> Json:
    """A running game is as new as the player's seat, and a finished one as new as its end."""
    kinds = {False: running(player), True: _finished(player)}
    found = [
        (row, over)
        for over, query in kinds.items()
        if is_over in (None, over)
        for row in connection.execute(_older(query, after).limit(limit + 1))
    ]
    found.sort(key=lambda each: -each[0].at)  # stable, so equal times keep the database's order
    shown = found[:limit]
    summaries = queries.summaries(connection, [row.id for row, over in shown if not over])
    ids = [row.id for row, over in shown if over]
    finished = results.find(connection, ids)
    kept = set(connection.scalars(select(tables.c.id).where(tables.c.id.in_(ids))))
    games = [
        _finished_game(row, finished[row.id], row.id in kept)
        if over
        else _running_game(row, summaries[row.id], player)
        for row, over in shown
    ]
    has_more = len(found) > limit
    return {"games": games, "next": f"{shown[-1][0].at!r}_{shown[-1][0].id}" if has_more else None}


def running(player: str) -> Select[Any]:
    """The time and id of each unfinished table at which the player sits."""
    own = (player_tables.c.player_id == player, player_tables.c.is_playing == true())
    columns = (player_tables.c.since.label("at"), player_tables.c.table_id.label("id"))
    return select(*columns).where(*own)


def _finished(player: str) -> Select[Any]:
    columns = (participants.c.played_at.label("at"), participants.c.result_id.label("id"))
    return select(*columns, *participants.c["seat", "is_rated", "mu"]).where(
        participants.c.player_id == player
    )


def _older(query: Select[Any], after: str | None) -> Select[Any]:
    at, name = query.selected_columns.at, query.selected_columns.id
    if after:
        time, _, last = after.partition("_")
        query = query.where(tuple_(at, name) < (float(time), last))
    return query.order_by(at.desc(), name.desc())


def _running_game(row: Row[Any], table: Summary, player: str) -> Json:
    seat, progress = table.seats.of_player(player), table.progress
    return {
        "table": table.id,
        "game": table.setup.game,
        "seat": seat,
        "is_over": False,
        "my_turn": table.waits_for_move_of(seat),
        "totals": progress.totals,
        "winners": progress.winners,
        "at": row.at,
        "seats": [{"name": each.name, "bot": each.shown_bot} for each in table.seats],
        "started": progress.stage != "seating",
    }


def _finished_game(row: Row[Any], result: Result, has_table: bool) -> Json:
    return {
        "table": result.id if result.source == "table" else None,
        "game": result.game,
        "seat": row.seat,
        "is_over": True,
        "my_turn": False,
        "totals": result.totals,
        "winners": result.winners,
        "at": row.at,
        "seats": [{"name": each.name, "bot": each.bot} for each in result.participants],
        "result": result.id,
        "source": result.source,
        "has_table": has_table,
        "unrated": result.unrated or (() if row.is_rated else ("adopted",)),
        "rating": None if row.mu is None else round(row.mu),
    }
