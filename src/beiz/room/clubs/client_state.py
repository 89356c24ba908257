"""Clubs, tournaments and tables as clients get them. Each function reads what it needs."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from beiz.games.interfaces import Json
from beiz.room.clubs.changes.rounds import field_of
from beiz.room.clubs.model import Club, Member, Report, Round, RoundTable, Season, Tournament
from beiz.room.clubs.rankings import Sources
from beiz.room.clubs.store import queries
from beiz.room.clubs.store.rows import (
    CLUBS,
    MEMBERS,
    ORGANISERS,
    REPORTS,
    ROUNDS,
    SEASONS,
    TABLES,
    TOURNAMENTS,
)
from beiz.room.clubs.verdict import verdict_of
from beiz.room.tables.store import queries as online_tables
from beiz.tournaments.draw import fit_of


def clubs_of(connection: Connection, player: str) -> Json:
    runs = {organiser.club_id for organiser in ORGANISERS.all(connection, player_id=player)}
    claims = {member.club_id: member.id for member in MEMBERS.all(connection, player_id=player)}
    clubs = [
        _pick(club, "id name") | {"organiser": club.id in runs, "member": claims.get(club.id)}
        for club in CLUBS.all(connection, CLUBS.c.id.in_(runs | claims.keys()))
    ]
    return {"clubs": clubs}


def club_json(connection: Connection, club_id: str, player: str) -> Json:
    club = CLUBS.get(connection, club_id)
    organisers = queries.organiser_names(connection, club.id)
    members = MEMBERS.all(connection, club_id=club.id)
    rounds = queries.round_counts(connection, TOURNAMENTS.c.club_id == club.id)
    own = next((member.id for member in members if member.player_id == player), None)
    return _pick(club, "id name revision house_rules") | {
        "me": {"organiser": player in organisers, "member": own},
        "organisers": [
            {"id": it.id, "name": organisers[it.player_id], "me": it.player_id == player}
            for it in ORGANISERS.all(connection, club_id=club.id)
        ],
        "members": [_member(member, member.player_id in organisers) for member in members],
        "tournaments": [
            _pick(it, "id name date game finished final weight") | {"rounds": rounds.get(it.id, 0)}
            for it in reversed(TOURNAMENTS.all(connection, club_id=club.id))
        ],
        "seasons": [_season(it) for it in reversed(SEASONS.all(connection, club_id=club.id))],
    }


def member_json(connection: Connection, member: Member) -> Json:
    return _member(member, member.player_id in queries.organiser_names(connection, member.club_id))


def listed_tables(connection: Connection, club: str) -> Json:
    listed = queries.listed_table_ids(connection, club)
    summaries = online_tables.summaries(connection, list(listed))
    tables = [
        {
            "id": summary.id,
            **_pick(summary.setup, "game players rules"),
            "started": summary.progress.stage != "seating",
            "free": sum(seat.is_free for seat in summary.seats),
            "seats": [_pick(seat, "name bot") for seat in summary.seats],
        }
        for summary in map(summaries.__getitem__, listed)
    ]
    return {"tables": tables}


def tournament_json(connection: Connection, tournament_id: str) -> Json:
    """All but `me`, so it is the same for every reader."""
    tournament = TOURNAMENTS.get(connection, tournament_id)
    field = field_of(connection, tournament)
    rounds = rounds_json(
        connection, tournament, ROUNDS.all(connection, tournament_id=tournament.id)
    )
    named = set(tournament.members).union(
        *tournament.pairs,
        *(each["byes"] for each in rounds),
        *(table.seats for tables in field.rounds for table in tables),
    )
    names = queries.names(connection, tournament.club_id)
    return {
        **_heading(connection, tournament),
        **_pick(tournament, "date game seatings rank_by drop weight final finished pairs"),
        "members": field.people,
        "names": {member: name for member, name in names.items() if member in named},
        "fit": fit_of(field)._asdict(),
        "rounds": rounds,
    }


def rounds_json(
    connection: Connection, tournament: Tournament, rounds: Sequence[Round]
) -> list[Json]:
    reports = queries.reports_by_table(connection, tournament.id)
    wanted = TABLES.c.round.in_([each.number for each in rounds])
    tables, is_over = defaultdict(list), _duplicates_over(connection, tournament)
    for table in TABLES.all(connection, wanted, tournament_id=tournament.id):
        tables[table.round].append(_table(tournament, table, reports[table.id], is_over))
    return [
        _pick(it, "number revision at byes")
        | {"by": it.by_name, "duplicate": it.number in is_over, "tables": tables[it.number]}
        for it in rounds
    ]


def table_json(connection: Connection, table_id: str) -> Json:
    """A table with all that its slate needs."""
    table = TABLES.get(connection, table_id)
    tournament = TOURNAMENTS.get(connection, table.tournament_id)
    reports = REPORTS.all(connection, table_id=table.id)
    return _table(tournament, table, reports, _duplicates_over(connection, tournament)) | {
        "club": _pick(CLUBS.get(connection, tournament.club_id), "id name"),
        "tournament": _pick(tournament, "id name"),
        "round": table.round,
        "game": tournament.game,
        "rules": table.rules,
        "names": table.names(queries.names(connection, tournament.club_id)),
    }


def tournament_sources(
    connection: Connection, tournament_id: str
) -> tuple[Sources, dict[str, list[int]]]:
    """The arguments of `rankings.tournament_ranking`."""
    tournament = TOURNAMENTS.get(connection, tournament_id)
    reports = queries.reports_by_table(connection, tournament.id, at_least=2)
    names = queries.names(connection, tournament.club_id)
    corrections, corrected = [], defaultdict(list)
    is_over = _duplicates_over(connection, tournament)
    sealed = [number for number in is_over if not is_over[number]]
    for table in TABLES.all(connection, TABLES.c.id.in_(reports), TABLES.c.round.not_in(sealed)):
        shown = _verdict(reports[table.id])
        if shown["corrected"] or shown["disputed"]:
            place = _pick(table, "round number sides")
            corrections.append(place | {"names": table.names(names)} | shown)
        for member in filter(None, table.seats) if shown["corrected"] else ():
            corrected[member].append(table.round)
    heading = {
        **_heading(connection, tournament),
        **_pick(tournament, "date game rank_by drop finished"),
        "corrections": corrections,
        "duplicate_rounds": sorted(is_over),
    }
    which = TOURNAMENTS.c.id == tournament.id
    return _sources(connection, heading, tournament.club_id, which), corrected


def season_sources(connection: Connection, season_id: str) -> tuple[Sources, Season]:
    """The arguments of `rankings.season_ranking`."""
    season = SEASONS.get(connection, season_id)
    heading = _heading(connection, season) | _season(season) | _pick(season, "points best guests")
    which = (TOURNAMENTS.c.club_id == season.club_id) & TOURNAMENTS.c.date.between(
        season.first_day, season.last_day
    )
    return _sources(connection, heading, season.club_id, which), season


def _sources(connection: Connection, heading: Json, club: str, which: Any) -> Sources:
    return Sources(
        heading,
        MEMBERS.all(connection, club_id=club),
        TOURNAMENTS.all(connection, which),
        queries.round_counts(connection, which),
        queries.seated_rows(connection, which),
    )


def _heading(connection: Connection, subject: Tournament | Season) -> Json:
    club: Club = CLUBS.get(connection, subject.club_id)
    return _pick(subject, "id name shared") | {
        "club": _pick(club, "id name"),
        "revision": club.revision,
    }


def _duplicates_over(connection: Connection, tournament: Tournament) -> dict[int, bool]:
    """By the numbers of the duplicate rounds."""
    found = queries.duplicates_over(connection, TOURNAMENTS.c.id == tournament.id)
    return {number: is_over for (_, number), is_over in found.items()}


def _table(
    tournament: Tournament,
    table: RoundTable,
    reports: Sequence[Report],
    duplicates_over: dict[int, bool],
) -> Json:
    is_sealed = duplicates_over.get(table.round) is False
    seating = tournament.seating_for(len(table.seats))
    return {
        **_pick(table, "id number seats sides"),
        "rules": None if seating and seating["rules"] == table.rules else table.rules,
        "online": table.online_id,
        "sealed": is_sealed,
        "playing": bool(table.online_id) and all(it.source != "online" for it in reports),
        "has_result": table.result_id is not None,
        **_verdict([] if is_sealed else reports),
    }


def _verdict(reports: Sequence[Report]) -> Json:
    counting, corrected, disputed = verdict_of(reports)
    return {
        "totals": counting and counting.totals,
        "corrected": corrected,
        "disputed": disputed,
        "reports": [
            _pick(it, "number source totals at note") | {"by": it.by_name, "counts": it is counting}
            for it in reports
        ],
    }


def _member(member: Member, is_organiser: bool) -> Json:
    claim = {"claimed": member.player_id is not None, "organiser": is_organiser}
    return _pick(member, "id name guest active") | claim


def _season(season: Season) -> Json:
    return _pick(season, "id name") | {"from": season.first_day, "to": season.last_day}


def _pick(subject: object, fields: str) -> Json:
    """Only what is named here leaves the server."""
    return {field: getattr(subject, field) for field in fields.split()}
