"""Founding and dissolving a club, and who runs it."""

import time

from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.room.auth import store as auth
from beiz.room.clubs.errors import check_limit
from beiz.room.clubs.model import MOST_CLUBS, MOST_ORGANISERS, Club, Organiser
from beiz.room.clubs.store import queries
from beiz.room.clubs.store.rows import CLUBS, MEMBERS, ORGANISERS
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError
from beiz.room.settings import DAY


def found(connection: Connection, club: Club, player: str, most_a_day: int) -> None:
    """Stores a new club, unless an earlier attempt has."""
    if CLUBS.count(connection, id=club.id):
        return
    today = CLUBS.c.created_at > club.created_at - DAY
    if CLUBS.count(connection, today, creator=club.creator) >= most_a_day:
        template = N_("Your network has already founded {limit} clubs today.")
        raise ApiError(429, "too-many-clubs", template, limit=most_a_day)
    running = ORGANISERS.count(connection, player_id=player)
    check_limit(running + 1, MOST_CLUBS, N_("One player can run at most {limit} clubs."))
    CLUBS.add(connection, [club])
    appoint(connection, club, player)


def dissolve(connection: Connection, club: Club) -> None:
    queries.remove_unclaimed_results(connection, club.id)
    CLUBS.remove(connection, id=club.id)


def appoint(connection: Connection, club: Club, player: str) -> None:
    others = ORGANISERS.all(connection, club_id=club.id)
    if all(other.player_id != player for other in others):
        template = N_("A club has at most {limit} organisers.")
        check_limit(len(others) + 1, MOST_ORGANISERS, template)
        auth.lock(connection, player)
        ORGANISERS.add(connection, [Organiser(tokens.new_id(), club.id, player, time.time())])


def appoint_member(connection: Connection, club: Club, member_id: str) -> None:
    player = MEMBERS.get(connection, member_id, club_id=club.id).player_id
    if player is None:
        template = N_("This member must first claim their name, by their personal link.")
        raise ApiError(409, "unclaimed", template)
    appoint(connection, club, player)


def dismiss(connection: Connection, club: Club, organiser_id: str) -> None:
    """Also ends the open link for organisers, by which the same person could come back."""
    ORGANISERS.get(connection, organiser_id, club_id=club.id)
    if ORGANISERS.count(connection, club_id=club.id) == 1:
        raise ApiError(409, "last-organiser", N_("A club needs an organiser. Add another first."))
    ORGANISERS.remove(connection, id=organiser_id)
    CLUBS.change(connection, club, organiser_link=None)
