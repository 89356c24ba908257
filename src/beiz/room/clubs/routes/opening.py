"""Opening a round's table online: by itself, or as one of a duplicate round's."""

from dataclasses import replace

from fastapi import Request
from sqlalchemy import Connection

from beiz.room.clubs.changes import duplicates, online
from beiz.room.clubs.model import DuplicateRound, Member, RoundTable
from beiz.room.clubs.routes.dependencies import Caller
from beiz.room.clubs.routes.schemas import OnlineSettings
from beiz.room.clubs.store.rows import MEMBERS, TABLES
from beiz.room.http.rate_limits import client_of


async def open_table(
    caller: Caller,
    request: Request,
    table_id: str,
    asked: OnlineSettings,
    new_cards: DuplicateRound | None = None,
) -> None:
    """Does nothing if it is open. `new_cards` make its round duplicate, unless it already is."""

    def read(connection: Connection) -> tuple[str, RoundTable, list[Member], DuplicateRound | None]:
        table = TABLES.get(connection, table_id)
        seated = MEMBERS.all(connection, MEMBERS.c.id.in_(filter(None, table.seats)))
        cards = duplicates.of_round(connection, table.tournament_id, table.round)
        return caller.tournament(connection).game, table, seated, cards or new_cards

    def attach(connection: Connection) -> None:
        caller.lock(connection)
        duplicates.deal(connection, table, cards, seated, state.id)
        online.attach(connection, table, state.id)

    game, table, seated, cards = await caller.read(read)
    if table.online_id is None:
        policy = replace(online.POLICY, clock=asked.clock, pace=asked.pace)
        members, name_length = {it.id: it for it in seated}, caller.room.settings.name_length
        state = online.new_table(game, table, members, policy, asked.level, name_length, cards)
        await caller.room.tables.create(state, client_of(request.scope), also=attach)
