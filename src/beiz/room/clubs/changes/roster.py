"""Changes to a club's members, and their claims."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.room.auth import store as auth
from beiz.room.clubs import codes
from beiz.room.clubs.changes import organisers
from beiz.room.clubs.errors import check_limit, not_on_roster
from beiz.room.clubs.model import MOST_MEMBERS, Club, Member
from beiz.room.clubs.store import queries
from beiz.room.clubs.store.rows import CLUBS, MEMBERS, ORGANISERS, ROUNDS, TABLES, TOURNAMENTS
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError


def add(
    connection: Connection, club: Club, names: Sequence[str], *, guest: bool, key: str | None
) -> list[Member]:
    roster = {member.id: member for member in MEMBERS.all(connection, club_id=club.id)}
    first = max((member.number for member in roster.values()), default=0) + 1
    ids = [codes.id_for(key, club.id, "member", index, name) for index, name in enumerate(names)]
    new = {
        member: Member(member, club.id, number, name, guest, link=tokens.new_id())
        for number, (member, name) in enumerate(zip(ids, names, strict=True), first)
        if member not in roster
    }
    check_limit(len(roster) + len(new), MOST_MEMBERS, N_("A club has at most {limit} members."))
    MEMBERS.add(connection, new.values())
    return [roster.get(member) or new[member] for member in ids]


def change(connection: Connection, member: Member, **changes: Any) -> Member:
    """Stores the changes, and passes a new name or player on to the member's results."""
    if changes.get("active") is False:
        changes |= unclaimed()
    changed = MEMBERS.change(connection, member, **changes)
    if (changed.name, changed.player_id) != (member.name, member.player_id):
        queries.update_participants(connection, member.id, changed)
    return changed


def unclaimed(link: str | None = None) -> dict[str, Any]:
    """The changes that end a member's claim, and their personal link."""
    return {"player_id": None, "claimed_at": None, "link": link or tokens.new_id()}


def remove(connection: Connection, member: Member) -> None:
    if queries.tables_of_member(connection, member):
        change(connection, member, active=False)
    else:
        _replace_in_lists(connection, member, None)
        MEMBERS.remove(connection, id=member.id)


def merge(connection: Connection, member: Member, into_id: str) -> Member:
    """`into` gets the games of both, and the claim of `member` unless it has its own."""
    into = MEMBERS.first(connection, id=into_id, club_id=member.club_id)
    if into is None:
        raise not_on_roster()
    if into == member:
        return into
    played = {(it.tournament_id, it.round) for it in queries.tables_of_member(connection, into)}
    for table in queries.tables_of_member(connection, member):
        if (table.tournament_id, table.round) in played:
            template = N_("Both played in round {round} of {tournament}, so they are two people.")
            name = TOURNAMENTS.get(connection, table.tournament_id).name
            raise ApiError(409, "met", template, round=table.round, tournament=name)
        TABLES.change(connection, table, seats=_replaced(table.seats, member.id, into.id))
    _replace_in_lists(connection, member, into.id)
    MEMBERS.remove(connection, id=member.id)
    if member.player_id and not into.player_id:
        claim = {"player_id": member.player_id, "claimed_at": member.claimed_at}
        into = change(connection, into, active=True, **claim)
    queries.update_participants(connection, member.id, into)
    return into


def renew_link(connection: Connection, member: Member, key: str | None) -> Member:
    link = codes.id_for(key, member.id, "link")
    if link == member.link:
        return member
    return change(connection, member, active=True, **unclaimed(link))


def invited_by(connection: Connection, club: Club, code: str) -> Member | None:
    """The member whose personal link has this code, or None for an organiser's. Raises 403."""
    subject = codes.subject_of(code)
    if codes.matches(code, codes.organiser_code(club)):
        return None
    member = tokens.is_id(subject) and MEMBERS.first(connection, id=subject, club_id=club.id)
    if not (member and member.active and codes.matches(code, codes.member_code(club, member))):
        raise _bad_link()
    return member


def claim(connection: Connection, club: Club, code: str, player: str) -> None:
    """Gives the player what the link offers. A repeat changes nothing."""
    is_organiser = ORGANISERS.count(connection, club_id=club.id, player_id=player)
    if is_organiser and codes.subject_of(code) == codes.ORGANISER:
        return
    member = invited_by(connection, club, code)
    if member is None:
        organisers.appoint(connection, club, player)
        CLUBS.change(connection, club, organiser_link=None)
    elif member.player_id is None:
        if own := MEMBERS.first(connection, club_id=club.id, player_id=player):
            raise ApiError(
                409, "claimed", N_("In this club you are {name} already."), name=own.name
            )
        auth.lock(connection, player)
        change(connection, member, player_id=player, claimed_at=time.time())
    elif member.player_id != player:
        raise _bad_link()


def _replace_in_lists(connection: Connection, member: Member, other: str | None) -> None:
    """In the lists of who is there, of pairs and of byes. None takes the member out."""

    def mended(ids: list[str]) -> list[str]:
        return [each for each in dict.fromkeys(_replaced(ids, member.id, other)) if each]

    for tournament in TOURNAMENTS.all(connection, club_id=member.club_id):
        is_paired = any(other in pair for pair in tournament.pairs)
        pairs = [mended(it) for it in tournament.pairs if not (is_paired and member.id in it)]
        members, pairs = mended(tournament.members), [it for it in pairs if len(it) > 1]
        if (members, pairs) != (tournament.members, tournament.pairs):
            TOURNAMENTS.change(connection, tournament, members=members, pairs=pairs)
    for drawn in queries.rounds_with_bye(connection, member):
        ROUNDS.change(connection, drawn, byes=mended(drawn.byes))


def _replaced(ids: Sequence[str | None], old: str, new: str | None) -> list[str | None]:
    return [new if each == old else each for each in ids]


def _bad_link() -> ApiError:
    template = N_("This link was used or replaced. Ask an organiser for a new one.")
    return ApiError(403, "bad-link", template)
