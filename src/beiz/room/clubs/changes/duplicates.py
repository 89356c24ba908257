"""Duplicate rounds, whose online tables are dealt the same cards. Nobody may get them twice."""

from collections.abc import Iterable

from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.room.clubs.errors import stale
from beiz.room.clubs.model import DuplicateRound, Member, Round, RoundTable
from beiz.room.clubs.store.rows import DUPLICATES, ROUNDS, TABLES
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError
from beiz.room.results import store as results
from beiz.room.tables.model.state import TableState

KIND = "round"  # of a table's `Duplicate`


def of_round(connection: Connection, tournament: str, number: int) -> DuplicateRound | None:
    drawn = ROUNDS.first(connection, tournament_id=tournament, number=number)
    return DUPLICATES.first(connection, id=drawn.id) if drawn else None


def check_possible(connection: Connection, tournament: str, number: int) -> None:
    """Raises 409 for an ordinary round in which a table has begun to play."""
    tables = TABLES.all(connection, tournament_id=tournament, round=number)
    if _has_begun(tables) and of_round(connection, tournament, number) is None:
        template = N_("This round has begun, so its tables cannot get the same cards.")
        raise ApiError(409, "begun", template)


def shuffle(drawn: Round) -> DuplicateRound:
    """New cards for a round. They are stored with the first table that gets them."""
    return DuplicateRound(drawn.id, tokens.new_token(), {})


def seed_for(cards: DuplicateRound, table: RoundTable) -> str:
    """Only tables that play alike share cards, since only their totals compare."""
    return tokens.derive(cards.seed, f"{len(table.seats)} players, {table.sides} sides")


def deal(
    connection: Connection,
    table: RoundTable,
    cards: DuplicateRound | None,
    seated: Iterable[Member],
    online_id: str,
) -> None:
    """Notes who gets the cards of a table that opens. Raises 409 if they may not have them."""
    stored = of_round(connection, table.tournament_id, table.round)
    if stored is None and cards and not cards.dealt:
        check_possible(connection, table.tournament_id, table.round)
        DUPLICATES.add(connection, [stored := cards])
    if (stored and stored.seed) != (cards and cards.seed):
        raise stale()
    if stored:
        people = [each for member in seated for each in (member.id, member.player_id) if each]
        if stored.is_over or not stored.dealt.keys().isdisjoint(people):
            raise _seen_already()
        DUPLICATES.change(connection, stored, dealt=stored.dealt | dict.fromkeys(people, online_id))


def admit_player(connection: Connection, table: RoundTable, player: str) -> None:
    """For a player who takes over a seat. Raises 409 if they had the cards under another name."""
    cards = of_round(connection, table.tournament_id, table.round)
    if cards:
        if cards.dealt.get(player, table.online_id) != table.online_id:
            raise _seen_already()
        DUPLICATES.change(connection, cards, dealt=cards.dealt | {player: table.online_id})


def settle(connection: Connection, tournament: str, number: int) -> None:
    """Call it whenever a round's tables or results change.

    A duplicate round is over, for good, once every table has a result and none still plays. One
    whose games have all been given up is an ordinary round again.
    """
    cards = of_round(connection, tournament, number)
    if cards is None or cards.is_over:
        return
    tables = TABLES.all(connection, tournament_id=tournament, round=number)
    if not _has_begun(tables):
        DUPLICATES.remove(connection, id=cards.id)
    elif all(table.result_id for table in tables):
        online = [table.online_id for table in tables if table.online_id]
        if len(results.find(connection, online)) == len(online):
            DUPLICATES.change(connection, cards, is_over=True)


def may_look(connection: Connection, state: TableState, _player: str | None) -> bool:
    """Once its round is over, a table is open to all who have its link, like any other."""
    assert state.setup.duplicate
    cards = DUPLICATES.first(connection, id=state.setup.duplicate.key)
    return cards is not None and cards.is_over


def _has_begun(tables: Iterable[RoundTable]) -> bool:
    return any(table.online_id or table.result_id for table in tables)


def _seen_already() -> ApiError:
    template = N_("Somebody at this table has already seen the cards of this round.")
    return ApiError(409, "seen-cards", template)
