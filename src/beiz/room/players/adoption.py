"""Seats and the devices that hold them: adopting those that a browser took without a player."""

from collections.abc import Mapping
from functools import partial

from sqlalchemy import Connection

from beiz.room.auth import store as auth
from beiz.room.auth.model import Player, seat_token
from beiz.room.http import tokens
from beiz.room.players import games
from beiz.room.players.schemas import MOST_SEATS
from beiz.room.room import Room
from beiz.room.tables.model.seats import Seats
from beiz.room.tables.model.state import TableState
from beiz.room.tables.store import queries


async def adopt(room: Room, player: Player, held: Mapping[str, str]) -> None:
    """`held` has a seat's token for each table. One that is wrong or another player's is left."""
    ids = [table for table in held if tokens.is_id(table)]
    for summary in (await room.database.read(partial(queries.summaries, ids=ids))).values():
        token_hash = tokens.digest(held[summary.id])
        if _seat_to_adopt(summary.seats, player, token_hash) is not None:
            table = await room.tables.find(summary.id)
            await table.change(
                partial(_adopted, player=player, token_hash=token_hash),
                also=partial(auth.lock, player=player.id),
            )


def running_seats(connection: Connection, player: Player) -> list[dict[str, str]]:
    """The latest unfinished tables of the player, each with this device's token for the seat."""
    running = games.running(player.id)
    latest = running.order_by(running.selected_columns.at.desc()).limit(MOST_SEATS)
    summaries = queries.summaries(connection, [row.id for row in connection.execute(latest)])
    return [
        {"id": table.id, "token": seat_token(player.device, str(seat.token_hash))}
        for table in summaries.values()
        for seat in table.seats
        if seat.player == player.id
    ]


def _seat_to_adopt(seats: Seats, player: Player, token_hash: str) -> int | None:
    seat = seats.number_of(token_hash)
    if seat is None or seats[seat].player or seats[seat].is_connected_bot:
        return None
    return seat if seats.of_player(player.id) is None else None


def _adopted(state: TableState, player: Player, token_hash: str) -> TableState:
    seat = _seat_to_adopt(state.seats, player, token_hash)
    if seat is None:
        return state
    is_late = state.progress.stage != "seating"
    return state.with_seat(seat, player=player.id, adopted_by=player.device, adopted_late=is_late)
