"""Reports of a table's result. Whichever counts becomes the table's one result."""

import time
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.games.interfaces import leaders
from beiz.room.auth.model import Player
from beiz.room.clubs.changes import duplicates
from beiz.room.clubs.errors import check_limit, stale
from beiz.room.clubs.model import MOST_REPORTS, TABLE_BOT, Report, RoundTable, Source, Tournament
from beiz.room.clubs.store import queries
from beiz.room.clubs.store.rows import MEMBERS, REPORTS, TABLES, TOURNAMENTS
from beiz.room.clubs.verdict import verdict_of
from beiz.room.http.errors import ApiError
from beiz.room.results import store as results
from beiz.room.results.model import Participant, Result
from beiz.room.settings import DAY


def type_in(
    connection: Connection,
    tournament: Tournament,
    table: RoundTable,
    totals: list[int] | None,
    by: Player,
    *,
    note: str | None = None,
    seen: int | None = None,
) -> None:
    """An organiser's totals, or with None the taking away of the result. A repeat adds nothing."""
    if totals is not None:
        check_totals(totals, table.sides)
    reports = REPORTS.all(connection, table_id=table.id)
    counting, _, is_disputed = verdict_of(reports)
    agrees = totals == (counting.totals if counting else None)
    if agrees and not is_disputed and (counting is None or counting.source == "typed"):
        return
    if seen is not None and seen != len(reports) and not agrees:
        raise stale()
    add_report(connection, tournament, table, "typed", totals, by=by, note=note)


def check_totals(totals: list[int], sides: int) -> None:
    if len(totals) != sides:
        template = N_("This table needs {sides} totals, one for each side.")
        raise ApiError(422, "bad-totals", template, sides=sides)


def hear_online_result(connection: Connection, result: Result) -> None:
    """Runs in the transaction that ends any online table."""
    if table := TABLES.first(connection, online_id=result.id):
        tournament = TOURNAMENTS.first(connection, id=table.tournament_id)
        # Until the club is locked, another node may be giving up the game or deleting the club.
        if tournament and queries.raise_revision(connection, tournament.club_id):
            for locked in TABLES.all(connection, online_id=result.id):
                if result.winners:
                    add_report(connection, tournament, locked, "online", list(result.totals))
                else:  # it was stopped before any deal, and can be opened anew
                    TABLES.change(connection, locked, online_id=None)
                    duplicates.settle(connection, tournament.id, locked.round)


def add_report(
    connection: Connection,
    tournament: Tournament,
    table: RoundTable,
    source: Source,
    totals: list[int] | None,
    by: Player | None = None,
    **fields: Any,
) -> Report:
    reports = REPORTS.all(connection, table_id=table.id)
    if source != "online":  # a game's last move is never refused
        check_limit(len(reports) + 1, MOST_REPORTS, N_("A table takes at most {limit} reports."))
    if by:
        fields |= {"by_id": by.id, "by_name": by.name}
    report = Report(table.id, len(reports) + 1, source, totals, time.time(), **fields)
    REPORTS.add(connection, [report])
    _store_result(connection, tournament, table, [*reports, report])
    duplicates.settle(connection, tournament.id, table.round)
    return report


def online_result(connection: Connection, table: RoundTable) -> Result | None:
    """The result of the table's online game, once that is over."""
    if table.online_id is None:
        return None
    return results.find(connection, [table.online_id]).get(table.online_id)


def _store_result(
    connection: Connection, tournament: Tournament, table: RoundTable, reports: list[Report]
) -> None:
    """An online game has a result already, which is corrected. Any other has the table's id."""
    counting = verdict_of(reports).counting
    result_id = None
    if online := online_result(connection, table):
        shown = counting or next(each for each in reversed(reports) if each.source == "online")
        if (totals := tuple(shown.totals or ())) != online.totals:
            results.save(connection, replace(online, totals=totals, winners=(*leaders(totals),)))
        result_id = online.id if counting else None
    elif counting:
        results.save(connection, _real_card_result(connection, tournament, table, counting))
        result_id = table.id
    if table.result_id == table.id != result_id:
        results.remove(connection, table.id)
    TABLES.change(connection, table, result_id=result_id)


def _real_card_result(
    connection: Connection, tournament: Tournament, table: RoundTable, report: Report
) -> Result:
    seated = {
        member.id: Participant(member.name, member.player_id, member=member.id)
        for member in MEMBERS.all(connection, MEMBERS.c.id.in_(filter(None, table.seats)))
    }
    totals = tuple(report.totals or ())
    return Result(
        id=table.id,
        source="slate" if report.source == "slate" else "typed",
        game=tournament.game,
        rules=table.rules,
        played_at=report.at if report.at < tournament.noon + DAY else tournament.noon,
        participants=tuple(seated[it] if it else Participant(bot=TABLE_BOT) for it in table.seats),
        totals=totals,
        winners=tuple(leaders(totals)),
        unrated=("real-cards",),
    )
