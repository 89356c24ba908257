"""Adding a drawn round, reseating it by hand, and withdrawing it."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.room import outbox
from beiz.room.auth.model import Player
from beiz.room.clubs.changes import duplicates, reporting, tournaments
from beiz.room.clubs.errors import check_limit, has_result, named_twice, not_found, stale
from beiz.room.clubs.model import MOST_PLAYERS, MOST_ROUNDS, Round, RoundTable, Tournament
from beiz.room.clubs.store import queries
from beiz.room.clubs.store.rows import MEMBERS, ROUNDS, TABLES
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError
from beiz.tournaments.draw import Field, Fill, Table, fit_of
from beiz.tournaments.layout import Seating

NOTICE_SECONDS = 24 * 3600


class Reseating(NamedTuple):
    """A table's new seats. Without an id it is a new table, and without seats it goes."""

    id: str | None
    seats: list[str | None]


def field_of(connection: Connection, tournament: Tournament) -> Field:
    """All that the next draw depends on."""
    gone = {it.id for it in MEMBERS.all(connection, club_id=tournament.club_id, active=False)}
    rounds: list[list[Table]] = [[] for _ in ROUNDS.all(connection, tournament_id=tournament.id)]
    for table in TABLES.all(connection, tournament_id=tournament.id):
        rounds[table.round - 1].append(Table(tuple(table.seats), table.sides))
    return Field(
        people=[member for member in tournament.members if member not in gone],
        seatings=[Seating(each["players"], each["sides"]) for each in tournament.seatings],
        fixed_pairs=[(first, second) for first, second in tournament.pairs],
        rounds=rounds,
    )


def check_next(connection: Connection, tournament: Tournament, number: int) -> None:
    """Raises 409 unless this is the number of the round that may now be added."""
    if drawn := ROUNDS.first(connection, tournament_id=tournament.id, number=number):
        template = N_("{name} has drawn round {number} already.")
        raise ApiError(409, "drawn", template, name=drawn.by_name or "?", number=number)
    if number != ROUNDS.count(connection, tournament_id=tournament.id) + 1:
        raise stale()
    if tournament.finished:
        raise ApiError(409, "finished", N_("This tournament is finished. Open it again first."))
    check_limit(number, MOST_ROUNDS, N_("A tournament has at most {limit} rounds."))


def check_fit(field: Field, fill: Fill | None) -> None:
    fit = fit_of(field)
    if not field.people or (fill == "byes" and fit.byes is None):
        raise ApiError(422, "too-few", N_("Too few people are here for a table."))
    if fit.tables is None and fill is None:
        template = N_("{players} players do not fill these tables. Choose byes or bots.")
        counts = {"players": len(field.people), "byes": fit.byes, "bots": fit.bots}
        raise ApiError(422, "does-not-fit", template, **counts)


def add_drawn(
    connection: Connection,
    tournament: Tournament,
    round_id: str,
    field: Field,
    tables: Sequence[Table],
    by: Player,
) -> Round:
    """Stores what was drawn from `field`. Raises 409 if that has changed meanwhile."""
    if earlier := ROUNDS.first(connection, id=round_id):
        return earlier
    number = len(field.rounds) + 1
    check_next(connection, tournament, number)
    if field_of(connection, tournament) != field:
        raise stale()
    seated = {member for table in tables for member in table.seats}
    byes = [member for member in field.people if member not in seated]
    drawn = Round(round_id, tournament.id, number, byes, by.id, by.name, time.time())
    ROUNDS.add(connection, [drawn])
    numbered = enumerate(tables, 1)
    TABLES.add(connection, [_new_table(tournament, drawn, n, [*it.seats]) for n, it in numbered])
    _notify(connection, tournament, drawn, field.people)
    return drawn


def reseat(
    connection: Connection,
    tournament: Tournament,
    drawn: Round,
    wanted: Sequence[Reseating],
    by: Player,
) -> Round:
    """Makes all the changes or none. Whoever is left without a seat has a bye."""
    before = _tables_of(connection, drawn)
    was_seated = [member for table in before for member in table.seats if member]
    newcomers = {it for table in wanted for it in table.seats if it is not None} - set(was_seated)
    tournaments.admit(
        connection, tournament, sorted(newcomers), are_there=_is_last(connection, drawn)
    )
    number = max((table.number for table in before), default=0)
    for table_id, seats in wanted:
        if seats and not any(seats):
            raise ApiError(422, "only-bots", N_("A table needs at least one person."))
        if table_id is not None:
            table = TABLES.get(
                connection, table_id, tournament_id=tournament.id, round=drawn.number
            )
            _reseat_table(connection, tournament, table, seats, by)
        elif seats:
            number += 1
            TABLES.add(connection, [_new_table(tournament, drawn, number, seats)])
    after = _tables_of(connection, drawn)
    seated = [member for table in after for member in table.seats if member]
    if twice := tournaments.first_repeated(seated):
        raise named_twice(queries.names(connection, tournament.club_id)[twice])
    check_limit(len(seated), MOST_PLAYERS, N_("A tournament has at most {limit} players."))
    if after == before:
        return drawn
    duplicates.settle(connection, tournament.id, drawn.number)
    byes = [member for member in dict.fromkeys(drawn.byes + was_seated) if member not in seated]
    return ROUNDS.change(connection, drawn, byes=byes, revision=drawn.revision + 1)


def withdraw(connection: Connection, drawn: Round) -> None:
    if not _is_last(connection, drawn):
        raise ApiError(409, "not-last", N_("Only the last round can be withdrawn."))
    for table in _tables_of(connection, drawn):
        _check_not_playing(connection, table)
        if table.result_id:
            raise has_result(table.number)
    TABLES.remove(connection, tournament_id=drawn.tournament_id, round=drawn.number)
    ROUNDS.remove(connection, id=drawn.id)
    outbox.withdraw(connection, f"round-{drawn.tournament_id}")


def find(connection: Connection, tournament: Tournament, number: int) -> Round:
    """Raises 404."""
    is_possible = 0 < number <= MOST_ROUNDS
    drawn = is_possible and ROUNDS.first(connection, tournament_id=tournament.id, number=number)
    if not drawn:
        raise not_found()
    return drawn


def _notify(
    connection: Connection, tournament: Tournament, drawn: Round, people: Sequence[str]
) -> None:
    """The notice names no table, since an organiser may still reseat people."""
    seated = outbox.Notice(
        N_("Round {number} is drawn"),
        N_("{tournament}: see where you sit."),
        {"number": drawn.number, "tournament": tournament.name},
        f"/clubs/#tournament={tournament.id}",
        NOTICE_SECONDS,
    )
    bye = replace(seated, body=N_("{tournament}: you sit this one out."))
    present, topic = set(people), f"round-{tournament.id}"
    notices = {
        member.player_id: bye if member.id in drawn.byes else seated
        for member in MEMBERS.all(connection, club_id=tournament.club_id)
        if member.player_id and member.id in present
    }
    outbox.withdraw(connection, topic)
    outbox.add(connection, topic, notices)


def _reseat_table(
    connection: Connection,
    tournament: Tournament,
    table: RoundTable,
    seats: list[str | None],
    by: Player,
) -> None:
    if seats == table.seats:
        return
    _check_not_playing(connection, table)
    if len(seats) == len(table.seats):
        table = TABLES.change(connection, table, seats=seats)
        if table.result_id:
            reporting.add_report(connection, tournament, table, "swap", None, by=by)
    elif table.result_id:
        raise has_result(table.number)
    elif seats:
        sides, rules = _seating(tournament, len(seats))
        TABLES.change(connection, table, seats=seats, sides=sides, rules=rules, online_id=None)
    else:
        TABLES.remove(connection, id=table.id)


def _check_not_playing(connection: Connection, table: RoundTable) -> None:
    if table.online_id and not reporting.online_result(connection, table):
        template = N_("Table {table} is playing online. Give that game up first.")
        raise ApiError(409, "playing", template, table=table.number)


def _is_last(connection: Connection, drawn: Round) -> bool:
    return drawn.number == ROUNDS.count(connection, tournament_id=drawn.tournament_id)


def _tables_of(connection: Connection, drawn: Round) -> list[RoundTable]:
    return TABLES.all(connection, tournament_id=drawn.tournament_id, round=drawn.number)


def _new_table(
    tournament: Tournament, drawn: Round, number: int, seats: list[str | None]
) -> RoundTable:
    seating = _seating(tournament, len(seats))
    return RoundTable(tokens.new_id(), tournament.id, drawn.number, number, seats, *seating)


def _seating(tournament: Tournament, players: int) -> tuple[int, dict[str, object]]:
    seating = tournament.seating_for(players)
    if seating is None:
        template = N_("This tournament has no tables of {players}.")
        raise ApiError(422, "no-seating", template, players=players)
    return seating["sides"], seating["rules"]
