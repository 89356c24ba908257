"""Ending a player: deleting them, or merging them into another.

Both go through the player's tables and results a few at a time, so that other people's moves need
not wait, and then finish in one transaction. If that is interrupted, asking again completes it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection, delete, select, true, update

from beiz.games.errors import N_
from beiz.room.auth import store as auth
from beiz.room.db.schema import player_tables, players, tables
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError
from beiz.room.players.personal_data import PersonalData
from beiz.room.results import ratings
from beiz.room.results import store as results
from beiz.room.room import Room
from beiz.room.tables.changes import seating
from beiz.room.tables.model.chat import Chat
from beiz.room.tables.model.seats import Seat, Seats
from beiz.room.tables.model.state import TableState
from beiz.room.tables.store import queries, rows

BATCH_SIZE = 20
NO_NAME, NO_TEXT = "?", "…"


async def erase(room: Room, player: str, parts: Sequence[PersonalData]) -> None:
    def finish(connection: Connection) -> None:
        for part in parts:
            part.erase(connection, player)

    await _remove(room, player, None, finish)


async def merge(room: Room, old: str, new: str, parts: Sequence[PersonalData]) -> None:
    """Raises 409 while the two sit at one table, or if they have too many devices together."""

    def finish(connection: Connection) -> None:
        auth.lock(connection, new)
        for part in parts:
            part.merge(connection, old, new)
        auth.move_devices(connection, old, new)

    await room.database.read(partial(_check_mergeable, old=old, new=new))
    await _remove(room, old, new, finish)


async def _remove(
    room: Room, player: str, heir: str | None, finish: Callable[[Connection], None]
) -> None:
    def finish_if_unseated(connection: Connection) -> list[str] | None:
        auth.lock(connection, player, to_delete=True)
        if _tables_of(connection, player):  # they have sat down meanwhile
            return None
        devices = [device["id"] for device in auth.devices_of(connection, player)]
        finish(connection)
        results.finish_hand_over(connection, player, heir, nameless)
        auth.delete_player(connection, player)
        return devices

    nameless = await room.database.read(partial(_nameless_id, player=player))
    hand_over = partial(results.hand_over_some, player=player, heir=heir, nameless=nameless)
    devices = None
    while devices is None:
        while found := await room.database.read(partial(_tables_of, player=player)):
            await _leave_tables(room, found, player, heir)
        while await room.database.write(hand_over, ratings.WRITE_KEY):
            pass
        devices = await room.database.write(finish_if_unseated, ratings.WRITE_KEY)
    room.auth.announce_change(devices)


def _nameless_id(connection: Connection, player: str) -> str:
    """The same at every attempt. Once the player's row is gone, it cannot be traced."""
    made = connection.scalar(select(players.c.created_at).where(players.c.id == player))
    return tokens.derive(f"{player} {made!r}", "nameless")[: tokens.ID_LENGTH]


def _tables_of(connection: Connection, player: str) -> list[tuple[str, str, bool]]:
    """Some of the player's tables, each with their name there and whether it is over."""
    found = connection.execute(
        select(player_tables.c.table_id, player_tables.c.name, tables.c.is_over)
        .join_from(player_tables, tables)
        .where(player_tables.c.player_id == player)
        .limit(BATCH_SIZE)
    )
    return sorted((table, name, is_over) for table, name, is_over in found)


async def _leave_tables(
    room: Room, found: list[tuple[str, str, bool]], player: str, heir: str | None
) -> None:
    """A finished table is rewritten as it is stored, since replaying thousands would take long."""

    def rewrite_finished(connection: Connection) -> None:
        for table, name, is_over in found:
            row = queries.find_row(connection, table) if is_over else None
            if row:
                stored = rows.to_summary(row)
                seats, chat = _without(stored.seats, stored.chat, player, name, heir)
                columns = rows.company_with(row, seats, chat)
                if not queries.update_row(connection, table, row.revision, columns):
                    continue  # it changed meanwhile, and comes up again
                for seat in _relinked(stored.seats, name) if heir is None else ():
                    results.erase_name(connection, table, seat)
            _hand_over_index(connection, table, player, heir)

    for table, name, is_over in found:
        if not is_over:
            leave = partial(_leave, player=player, name=name, heir=heir)
            await (await room.tables.find(table)).change(leave)
    await room.database.write(rewrite_finished, found[0][0])
    for table, _, _ in found:
        if in_memory := room.tables.registry.in_memory(table):
            await in_memory.refresh()


def _leave(state: TableState, player: str, name: str, heir: str | None) -> TableState:
    """A deleted player's seat is freed before the start, and gets a stand-in after it."""
    seat = state.seats.of_player(player)
    seats, chat = _without(state.seats, state.chat, player, name, heir)
    state = replace(state, seats=seats, chat=chat)
    if seat is None or seats[seat].player:
        return state
    if state.progress.stage == "seating" and not state.policy.is_fixed:
        return replace(state, seats=seats.replaced(seat, Seat()))
    return seating.ask_for_stand_in(state, seat) if state.progress.stage == "playing" else state


def _without(
    seats: Seats, chat: Chat, player: str, name: str, heir: str | None
) -> tuple[Seats, Chat]:
    seat = seats.of_player(player)
    if heir is None:
        blank = partial(replace, name=NO_NAME, text=NO_TEXT, phrase=None)
        chat = tuple(blank(line) if line.is_from(seat, name) else line for line in chat)
        for number in _relinked(seats, name):
            seats = seats.updated(number, name=NO_NAME)
    if seat is None:
        return seats, chat
    if heir and seats.of_player(heir) is None:
        return seats.updated(seat, player=heir), chat
    unheld = tokens.digest(tokens.new_token())
    return seats.replaced(
        seat, Seat(NO_NAME, unheld, stand_in="asked", hints=seats[seat].hints)
    ), chat


def _relinked(seats: Seats, name: str) -> list[int]:
    """The seats of this name that have been nobody's since the host gave them a new link."""
    return [
        n
        for n, seat in enumerate(seats)
        if seat.new_links and not seat.player and seat.name == name
    ]


def _hand_over_index(connection: Connection, table: str, player: str, heir: str | None) -> None:
    here = player_tables.c.table_id == table
    own = (here, player_tables.c.player_id == player)
    sitters = connection.scalars(select(player_tables.c.player_id).where(here)).all()
    if heir and heir not in sitters:
        connection.execute(update(player_tables).where(*own).values(player_id=heir))
    else:
        connection.execute(delete(player_tables).where(*own))


def _check_mergeable(connection: Connection, old: str, new: str) -> None:
    auth.check_room_for_devices(connection, new, len(auth.devices_of(connection, old)))
    playing = [
        select(player_tables.c.table_id).where(
            player_tables.c.player_id == player, player_tables.c.is_playing == true()
        )
        for player in (old, new)
    ]
    if connection.execute(playing[0].intersect(playing[1])).first():
        template = N_("These two players sit at the same table. Finish or leave that game first.")
        raise ApiError(409, "same-table", template)
