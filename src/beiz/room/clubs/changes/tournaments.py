"""Creating, changing and removing tournaments and seasons."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.room.clubs.errors import check_limit, named_twice, not_on_roster
from beiz.room.clubs.model import MOST_PLAYERS, MOST_SEASONS, MOST_TOURNAMENTS, Season, Tournament
from beiz.room.clubs.seatings import score_alike
from beiz.room.clubs.store import queries
from beiz.room.clubs.store.rows import MEMBERS, SEASONS, TABLES, TOURNAMENTS
from beiz.room.http.errors import ApiError
from beiz.tournaments.layout import Seating


def add(connection: Connection, tournament: Tournament) -> None:
    """Stores a new tournament, unless an earlier attempt has."""
    if not TOURNAMENTS.count(connection, id=tournament.id):
        held = TOURNAMENTS.count(connection, club_id=tournament.club_id)
        check_limit(held + 1, MOST_TOURNAMENTS, N_("A club has at most {limit} tournaments."))
        _check_people(connection, tournament, arriving=tournament.members)
        check_scores(connection, tournament)
        TOURNAMENTS.add(connection, [tournament])


def change(connection: Connection, before: Tournament, given: Mapping[str, Any]) -> Tournament:
    """`given` has fields of a tournament, and may have the members who `arrive` and `leave`."""
    changes = dict(given)
    there = [*changes.get("members", before.members), *changes.pop("arrive", ())]
    leaving = set(changes.pop("leave", ()))
    changes["members"] = [member for member in dict.fromkeys(there) if member not in leaving]
    after = replace(before, **changes)
    _check_people(connection, after, arriving=set(after.members) - set(before.members))
    if (after.rank_by, after.seatings) != (before.rank_by, before.seatings):
        check_scores(connection, after)
    if after.date != before.date:
        queries.redate_results(connection, before.id, min(after.noon, time.time()))
    return TOURNAMENTS.change(connection, before, **changes)


def admit(
    connection: Connection, tournament: Tournament, seated: Iterable[str], *, are_there: bool = True
) -> None:
    """Checks those who are seated by hand, and ticks them for the next draw if they `are_there`."""
    members = list(dict.fromkeys([*tournament.members, *seated]))
    _check_people(connection, replace(tournament, members=members), arriving=())
    if are_there:
        TOURNAMENTS.change(connection, tournament, members=members)


def remove(connection: Connection, tournament: Tournament) -> None:
    queries.remove_results(connection, tournament.id)
    TOURNAMENTS.remove(connection, id=tournament.id)


def check_scores(connection: Connection, tournament: Tournament) -> None:
    """Points are added up only where all seatings, and all tables so far, count the same thing."""
    if tournament.rank_by == "places":
        return
    tables = TABLES.all(connection, tournament_id=tournament.id)
    used = [(len(table.seats), table.rules) for table in tables]
    used += [(seating["players"], seating["rules"]) for seating in tournament.seatings]
    if not score_alike(tournament.game, used):
        template = N_(
            "These tables are not scored alike, so their points cannot be added up."
            " Rank by places, or give them the same scoring and rounding."
        )
        raise ApiError(422, "unlike-scores", template)


def add_season(connection: Connection, season: Season) -> None:
    if not SEASONS.count(connection, id=season.id):
        held = SEASONS.count(connection, club_id=season.club_id)
        check_limit(held + 1, MOST_SEASONS, N_("A club has at most {limit} seasons."))
        _check_dates(season)
        SEASONS.add(connection, [season])


def change_season(connection: Connection, season: Season, changes: Mapping[str, Any]) -> None:
    _check_dates(SEASONS.change(connection, season, **changes))


def _check_people(connection: Connection, tournament: Tournament, arriving: Iterable[str]) -> None:
    roster = {member.id: member for member in MEMBERS.all(connection, club_id=tournament.club_id)}
    paired = [member for pair in tournament.pairs for member in pair]
    if not roster.keys() >= {*tournament.members, *paired}:
        raise not_on_roster()
    if not all(roster[member].active for member in arriving):
        raise not_on_roster()
    template = N_("A tournament has at most {limit} players.")
    check_limit(len(tournament.members), MOST_PLAYERS, template)
    if twice := first_repeated(paired):
        raise named_twice(roster[twice].name)
    seatings = [Seating(each["players"], each["sides"]) for each in tournament.seatings]
    if paired and not any(seating.has_partners for seating in seatings):
        raise ApiError(422, "no-partners", N_("Fixed pairs need tables that play in teams."))


def first_repeated(members: Sequence[str | None]) -> str | None:
    """Bots, which are None, may repeat."""
    seen = set()
    for member in filter(None, members):
        if member in seen:
            return member
        seen.add(member)
    return None


def _check_dates(season: Season) -> None:
    if season.first_day > season.last_day:
        raise ApiError(422, "bad-dates", N_("A season cannot end before it begins."))
