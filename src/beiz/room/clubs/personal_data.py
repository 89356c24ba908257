"""What clubs store about a player: exporting it, erasing it, and giving it to another player."""

from sqlalchemy import Connection

from beiz.games.interfaces import Json
from beiz.room.clubs.changes import organisers, roster
from beiz.room.clubs.store import queries
from beiz.room.clubs.store.rows import (
    CLUBS,
    MEMBERS,
    ORGANISERS,
    REPORTS,
    ROUNDS,
    TOURNAMENTS,
)


def export(connection: Connection, player: str) -> Json:
    """The results are in the player's own part of the export."""
    clubs = []
    for club in CLUBS.all(connection, CLUBS.c.id.in_(queries.clubs_of(connection, player))):
        member = MEMBERS.first(connection, club_id=club.id, player_id=player)
        organiser = ORGANISERS.first(connection, club_id=club.id, player_id=player)
        held = {it.id: it for it in TOURNAMENTS.all(connection, club_id=club.id)}
        tables = [
            {
                "tournament": held[table.tournament_id].name,
                "date": held[table.tournament_id].date,
                "round": table.round,
                "table": table.number,
                "seat": table.seats.index(member.id),
                "result": table.result_id,
            }
            for table in (queries.tables_of_member(connection, member) if member else ())
            if member
        ]
        clubs.append(
            {
                "id": club.id,
                "name": club.name,
                "organiser_since": organiser and organiser.since,
                "member": member
                and {"name": member.name, "guest": member.guest, "claimed_at": member.claimed_at},
                "tables": tables,
            }
        )
    return {
        "clubs": clubs,
        "rounds_drawn": [
            {"tournament": drawn.tournament_id, "number": drawn.number, "at": drawn.at}
            for drawn in ROUNDS.all(connection, by_id=player)
        ],
        "reports": [
            {
                "table": report.table_id,
                "totals": report.totals,
                "note": report.note,
                "at": report.at,
            }
            for report in REPORTS.all(connection, by_id=player)
        ],
    }


def erase(connection: Connection, player: str) -> None:
    """The player's rows in rankings stay, without a name.

    The member who has had a claim the longest follows a last organiser. A club with neither goes.
    """
    _lock_clubs(connection, player)
    queries.change_signer(connection, player, None)
    for member in MEMBERS.all(connection, player_id=player):
        roster.change(connection, member, name=None, active=False)
    for organiser in ORGANISERS.all(connection, player_id=player):
        ORGANISERS.remove(connection, id=organiser.id)
        club = CLUBS.get(connection, organiser.club_id)
        if ORGANISERS.count(connection, club_id=club.id):
            continue
        claimed = MEMBERS.all(connection, MEMBERS.c.player_id.is_not(None), club_id=club.id)
        if heir := min(claimed, key=lambda it: (it.guest, it.claimed_at), default=None):
            organisers.appoint_member(connection, club, heir.id)
        else:
            organisers.dissolve(connection, club)


def merge(connection: Connection, old: str, new: str) -> None:
    """Where both have claimed a name in one club, `new` keeps its own."""
    _lock_clubs(connection, old)
    queries.change_signer(connection, old, new)
    for member in MEMBERS.all(connection, player_id=old):
        has_own = MEMBERS.count(connection, club_id=member.club_id, player_id=new)
        roster.change(connection, member, **roster.unclaimed() if has_own else {"player_id": new})
    for organiser in ORGANISERS.all(connection, player_id=old):
        if ORGANISERS.count(connection, club_id=organiser.club_id, player_id=new):
            ORGANISERS.remove(connection, id=organiser.id)
        else:
            ORGANISERS.change(connection, organiser, player_id=new)


def _lock_clubs(connection: Connection, player: str) -> None:
    signed = queries.signed_in_clubs(connection, player)
    for club in sorted(queries.clubs_of(connection, player) | signed):
        queries.raise_revision(connection, club)
