"""Who may read and change what. Every route of a club goes through `admit`."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from beiz.room.auth.model import Player, no_player
from beiz.room.clubs import codes
from beiz.room.clubs.errors import not_a_member, not_an_organiser
from beiz.room.clubs.model import Club, Member
from beiz.room.clubs.store.rows import CLUBS, MEMBERS, ORGANISERS, SEASONS, TABLES, TOURNAMENTS

Kind = Literal["club", "tournament", "season"]


@dataclass(frozen=True)
class Needs:
    """What a route asks of its caller, and which other ways in it allows."""

    role: Literal["nobody", "player", "member", "organiser"]
    if_not_shared: bool = False  # anybody may read a shared ranking
    or_card: bool = False  # the code on the table's card will do


@dataclass(frozen=True)
class Credentials:
    """What a request is about, and what it shows for itself."""

    kind: Kind
    id: str
    table: str | None
    player: Player | None
    token: str | None


class Membership(NamedTuple):
    """The caller's place in the club."""

    club: Club
    member: Member | None
    is_organiser: bool


def admit(connection: Connection, shown: Credentials, needs: Needs) -> Membership:
    """Raises 404, 401 or 403, in that order."""
    club_id, is_shared = shown.id, False
    if shown.kind != "club":
        subject = (TOURNAMENTS if shown.kind == "tournament" else SEASONS).get(connection, shown.id)
        club_id, is_shared = subject.club_id, subject.shared
    club = CLUBS.get(connection, club_id)
    has_card = False
    if shown.table is not None:
        TABLES.get(connection, shown.table, tournament_id=shown.id)
        has_card = codes.matches(shown.token or "", codes.card_code(club, shown.table))
    if (
        needs.role == "nobody"
        or (needs.if_not_shared and is_shared)
        or (needs.or_card and has_card)
    ):
        return Membership(club, None, is_organiser=False)
    if shown.player is None:
        raise no_player()
    own = {"club_id": club.id, "player_id": shown.player.id}
    member, is_organiser = MEMBERS.first(connection, **own), ORGANISERS.count(connection, **own) > 0
    if needs.role != "player" and not is_organiser:
        if member is None:
            raise not_a_member()
        if needs.role == "organiser":
            raise not_an_organiser()
    return Membership(club, member, is_organiser)
