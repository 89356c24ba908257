"""The SQL of clubs that spans several tables. Each function takes a connection from `Database`."""

import time
from collections import defaultdict
from collections.abc import Collection
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Text,
    delete,
    exists,
    false,
    func,
    insert,
    select,
    type_coerce,
    update,
)

from beiz.room.clubs.errors import not_found
from beiz.room.clubs.model import Member, Names, Report, Round, RoundTable, SeatedRow
from beiz.room.clubs.store.rows import REPORTS, ROUNDS, TABLES, Condition
from beiz.room.db.schema import (
    clubs,
    duplicate_rounds,
    listed_tables,
    members,
    organisers,
    participants,
    players,
    reported_slates,
    reports,
    results,
    round_tables,
    rounds,
    tables,
    tournaments,
)


def raise_revision(connection: Connection, club: str) -> bool:
    """Begins every change, and locks the club until the commit. Says whether the club exists."""
    raising = update(clubs).where(clubs.c.id == club).values(revision=clubs.c.revision + 1)
    return connection.execute(raising).rowcount == 1


def clubs_of(connection: Connection, player: str) -> set[str]:
    """Those in which the player is an organiser or has claimed a name."""
    return {
        club
        for table in (organisers, members)
        for club in connection.scalars(select(table.c.club_id).where(table.c.player_id == player))
    }


def revisions(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    found = connection.execute(select(clubs.c.id, clubs.c.revision).where(clubs.c.id.in_(ids)))
    return {row.id: row.revision for row in found}


def names(connection: Connection, club: str) -> Names:
    found = connection.execute(
        select(members.c.id, members.c.name).where(members.c.club_id == club)
    )
    return {row.id: row.name for row in found}


def organiser_names(connection: Connection, club: str) -> dict[str, str]:
    """By player id."""
    named = (
        select(players.c.id, players.c.name).join(organisers).where(organisers.c.club_id == club)
    )
    return {row.id: row.name for row in connection.execute(named)}


def round_counts(connection: Connection, *which: Condition) -> dict[str, int]:
    """For each of these tournaments that has a round."""
    counting = select(tournaments.c.id, func.count()).join(rounds).where(*which)
    return {row[0]: row[1] for row in connection.execute(counting.group_by(tournaments.c.id))}


def duplicates_over(connection: Connection, *which: Condition) -> dict[tuple[str, int], bool]:
    """Whether each duplicate round of these tournaments is over, by tournament and number."""
    found = connection.execute(
        select(rounds.c.tournament_id, rounds.c.number, duplicate_rounds.c.is_over)
        .join_from(tournaments, rounds)
        .join(duplicate_rounds)
        .where(*which)
    )
    return {(row[0], row[1]): row[2] for row in found}


def seated_rows(connection: Connection, *which: Condition) -> list[SeatedRow]:
    """All that a ranking needs of these tournaments' tables. Parsing is left to the caller.

    A duplicate round has no totals until it is over, since they would tell of its cards.
    """
    is_over = duplicates_over(connection, *which)
    was_online = round_tables.c.result_id == round_tables.c.online_id
    seats = type_coerce(round_tables.c.seats, Text)
    found = connection.execute(
        select(round_tables.c.tournament_id, round_tables.c.round, seats, was_online)
        .add_columns(results.c.totals)
        .join_from(tournaments, round_tables)
        .outerjoin(results, results.c.id == round_tables.c.result_id)
        .where(*which)
    )
    seated: list[SeatedRow] = []
    for tournament, number, members_json, online, totals in found.all():
        over = is_over.get((tournament, number))
        shown = None if over is False else totals
        seated.append((tournament, number, members_json, bool(over and online), shown))
    return seated


def tables_of_member(
    connection: Connection, member: Member, tournament: str | None = None
) -> list[RoundTable]:
    """In one tournament, or in all."""
    own = select(tournaments.c.id).where(tournaments.c.club_id == member.club_id)
    within = round_tables.c.tournament_id.in_([tournament] if tournament else own)
    found = TABLES.all(connection, within, _mentions(round_tables.c.seats, member.id))
    return [table for table in found if member.id in table.seats]


def rounds_with_bye(connection: Connection, member: Member) -> list[Round]:
    own = select(tournaments.c.id).where(tournaments.c.club_id == member.club_id)
    return ROUNDS.all(
        connection, rounds.c.tournament_id.in_(own), _mentions(rounds.c.byes, member.id)
    )


def reports_by_table(
    connection: Connection, tournament: str, at_least: int = 1
) -> dict[str, list[Report]]:
    """Of the tournament's tables that have `at_least` so many."""
    counted = reports.alias()
    own = select(round_tables.c.id).join(counted).where(round_tables.c.tournament_id == tournament)
    own = own.where(counted.c.number == at_least)
    found = defaultdict(list)
    for report in REPORTS.all(connection, reports.c.table_id.in_(own)):
        found[report.table_id].append(report)
    return found


def has_game(connection: Connection, club: str, fingerprint: str) -> bool:
    """Whether a table of this club has a result, and a report of this very game."""
    found = (
        select(reports.c.table_id)
        .join_from(reports, round_tables)
        .join(tournaments)
        .where(reports.c.fingerprint == fingerprint, tournaments.c.club_id == club)
        .where(round_tables.c.result_id.is_not(None))
    )
    return connection.scalar(found.limit(1)) is not None


def add_slate(connection: Connection, report: Report, evening: dict[str, Any]) -> None:
    row = {"table_id": report.table_id, "number": report.number, "evening": evening}
    connection.execute(insert(reported_slates), row)


def find_slate(connection: Connection, table: str, number: int) -> dict[str, Any]:
    """The evening of a slate's report, without its names. Raises 404."""
    evening: dict[str, Any] | None = connection.scalar(
        select(reported_slates.c.evening).filter_by(table_id=table, number=number)
    )
    if evening is None:
        raise not_found()
    return evening


def update_participants(connection: Connection, old: str, member: Member) -> None:
    """Gives the real-card results of the member `old` to this member, and to their player."""
    own = update(participants).where(participants.c.member_id == old)
    connection.execute(
        own.values(member_id=member.id, name=member.name, player_id=member.player_id)
    )


def redate_results(connection: Connection, tournament: str, played_at: float) -> None:
    """Only those of real cards, which have their table's id and are not rated."""
    own = select(round_tables.c.id).where(round_tables.c.tournament_id == tournament)
    for column in (results.c.id, participants.c.result_id):
        connection.execute(update(column.table).where(column.in_(own)).values(played_at=played_at))


def remove_results(connection: Connection, tournament: str) -> None:
    """Only those of real cards. A game that was played online stays in its players' histories."""
    own = select(round_tables.c.id).where(round_tables.c.tournament_id == tournament)
    connection.execute(delete(results).where(results.c.id.in_(own)))


def remove_unclaimed_results(connection: Connection, club: str) -> None:
    """Removes the club's real-card results that are in no player's history."""
    own = _tables_of_club(club)
    has_player = (participants.c.result_id == results.c.id, participants.c.player_id.is_not(None))
    connection.execute(delete(results).where(results.c.id.in_(own), ~exists().where(*has_player)))


def listed_table_ids(connection: Connection, club: str) -> dict[str, str | None]:
    """The club's unfinished online tables, newest first, each with the player who listed it."""
    found = connection.execute(
        select(listed_tables.c.table_id, listed_tables.c.by_id)
        .join(tables)
        .where(listed_tables.c.club_id == club, tables.c.is_over == false())
        .order_by(listed_tables.c.at.desc())
    )
    return {row.table_id: row.by_id for row in found}


def list_table(connection: Connection, club: str, table: str, player: str) -> None:
    row = {"club_id": club, "table_id": table, "by_id": player, "at": time.time()}
    connection.execute(insert(listed_tables), row)


def unlist_tables(connection: Connection, club: str, *, but: Collection[str]) -> None:
    others = (listed_tables.c.club_id == club, listed_tables.c.table_id.not_in(but))
    connection.execute(delete(listed_tables).where(*others))


def signed_in_clubs(connection: Connection, player: str) -> set[str]:
    """The clubs in which this player's name stands on a draw or a report."""
    drew = select(tournaments.c.club_id).join(rounds).where(rounds.c.by_id == player)
    typed = select(tournaments.c.club_id).join_from(reports, round_tables).join(tournaments)
    return {*connection.scalars(drew), *connection.scalars(typed.where(reports.c.by_id == player))}


def change_signer(connection: Connection, old: str, new: str | None) -> None:
    """Gives what a player has drawn, typed or listed to another, or with None to nobody."""
    for table in (rounds, reports, listed_tables):
        nameless = {"by_name": None} if new is None and "by_name" in table.c else {}
        connection.execute(update(table).where(table.c.by_id == old).values(by_id=new, **nameless))


def _tables_of_club(club: str) -> Select[Any]:
    return select(round_tables.c.id).join(tournaments).where(tournaments.c.club_id == club)


def _mentions(column: ColumnElement[Any], member: str) -> Condition:
    """Narrows a search in a JSON column. Check what it finds: SQLite ignores letter case."""
    return type_coerce(column, Text).contains(f'"{member}"')
