"""Online tables: those that a round's tables play at, and those that members list for the club."""

from dataclasses import replace

from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.room.clubs.changes import duplicates, reporting
from beiz.room.clubs.errors import check_limit, has_result, not_an_organiser, stale
from beiz.room.clubs.model import MOST_LISTED_TABLES, Club, DuplicateRound, Member, RoundTable
from beiz.room.clubs.store import queries
from beiz.room.clubs.store.rows import TABLES
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError, no_table
from beiz.room.tables.changes import creation, seating
from beiz.room.tables.model.log import Duplicate
from beiz.room.tables.model.policy import TablePolicy
from beiz.room.tables.model.state import TableState
from beiz.room.tables.store import queries as online_tables

# Nobody gets the host's token, so whoever organises can neither change nor see more than others.
POLICY = TablePolicy(hints_alone=False, take_backs=False, is_fixed=True)


def new_table(
    game: str,
    table: RoundTable,
    members: dict[str, Member],
    policy: TablePolicy,
    level: str,
    name_length: int,
    cards: DuplicateRound | None,
) -> TableState:
    """A table with every seat taken. A member's seat opens to whoever has claimed their name."""
    seed = duplicates.seed_for(cards, table) if cards else None
    dealt = creation.new_game(game, len(table.seats), table.rules, seed=seed)
    bots = {seat: level for seat, member in enumerate(table.seats) if member is None}
    state = creation.new_table(dealt, tokens.new_token(), bots, replace(policy, is_fixed=False))
    for seat, member_id in enumerate(table.seats):
        if member_id:
            member = members[member_id]
            name = (member.name or "?")[:name_length].strip()
            state = seating.join(state, _unheld_token(), name, seat, member.player_id)
    state = creation.at_version_zero(replace(state, policy=policy))
    if cards and seed:
        return creation.as_duplicate(state, seed, Duplicate(duplicates.KIND, cards.id))
    return state


def attach(connection: Connection, table: RoundTable, online_id: str) -> None:
    """Raises 409 if the table is no longer as it was when its online table was made."""
    if TABLES.get(connection, table.id) != table:
        raise stale()
    TABLES.change(connection, table, online_id=online_id)


def give_up(connection: Connection, table: RoundTable) -> None:
    if table.result_id and reporting.online_result(connection, table):
        raise has_result(table.number)
    TABLES.change(connection, table, online_id=None)
    duplicates.settle(connection, table.tournament_id, table.round)


def give_seat(state: TableState, seat: int, player: str) -> TableState:
    """For a member who has claimed their name since the table opened. An earlier holder is out."""
    if state.seats.of_player(player) is not None or state.progress.is_over:
        return state
    return state.with_seat(seat, player=player, token_hash=_unheld_token(), adopted_by=None)


def list_table(connection: Connection, club: Club, table_id: str, player: str) -> None:
    if not (tokens.is_id(table_id) and online_tables.find_row(connection, table_id)):
        raise no_table()
    listed = queries.listed_table_ids(connection, club.id)
    if table_id not in listed:
        template = N_("A club lists at most {limit} online tables.")
        check_limit(len(listed) + 1, MOST_LISTED_TABLES, template)
        queries.unlist_tables(connection, club.id, but=listed)  # those that are over
        queries.list_table(connection, club.id, table_id, player)


def unlist_table(connection: Connection, club: Club, table_id: str, owner: str | None) -> None:
    """With an `owner`, only if that player has listed it."""
    listed = queries.listed_table_ids(connection, club.id)
    if listed.pop(table_id, owner) != owner and owner is not None:
        raise not_an_organiser()
    queries.unlist_tables(connection, club.id, but=listed)


def no_seat() -> ApiError:
    return ApiError(403, "no-seat", N_("You have no seat at this table."))


def not_online() -> ApiError:
    return ApiError(409, "not-online", N_("This table does not play online."))


def _unheld_token() -> str:
    return tokens.digest(tokens.new_token())
