"""A table's first moment: from a host's wishes, or as the rematch of another."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection

import beiz
from beiz.games import game_class
from beiz.games.base import AnyGame
from beiz.games.errors import N_
from beiz.room.http import tokens
from beiz.room.http.errors import Refusal
from beiz.room.tables import store as rows
from beiz.room.tables.changes import playing, seating
from beiz.room.tables.model import log
from beiz.room.tables.model.session import Company, Seat, Tally
from beiz.room.tables.model.snapshot import Progress, Snapshot


def deal(name: str, players: int | None, rules: Mapping[str, Any], **practice: Any) -> AnyGame:
    """A new game. `rules` is read apart, so that no seed or hand can ride in with it."""
    agreed = game_class(name).read_rules(players, rules)
    return beiz.new_game(name, players=agreed.players, **practice, **agreed.to_json())


def resume(name: str, record: Mapping[str, Any], seed: int | str | None) -> AnyGame:
    game = beiz.load(record, seed=seed)
    if game.name != name:
        raise Refusal(422, "other-game", N_("That record is of another game."))
    return game


def new_table(
    game: AnyGame,
    host_token: str,
    bots: Mapping[int, str],
    options: Mapping[str, Any],
    practice: Mapping[str, Any] | None = None,
) -> Snapshot:
    """`options` are fields of `Company`; `practice` holds the `seed` and `hands` of later deals."""
    seats = (Seat(),) * game.players
    company = Company(tokens.digest(host_token), seats, Tally.empty(game.sides), **options)
    return _as_first(seating.set_bots(_unstarted(game, company, practice), bots))


def next_table(now: Snapshot) -> Snapshot:
    """The same people, bots, tokens and agreements, with fresh cards and the tally carried on."""
    if not now.progress.is_over:
        raise Refusal(409, "not-over", N_("A rematch can start once this game is over."))
    setup, company = now.setup, now.company
    seats = tuple(
        Seat(seat.name, seat.person, seat.bot, _still_away(seat)) for seat in company.seats
    )
    company = replace(
        company, seats=seats, earlier=now.tally, vote=None, last_vote=None, rematch=None
    )
    game = deal(setup.game, setup.players, setup.rules)
    return _as_first(
        playing.start_if_full(_unstarted(game, company, {} if setup.practice else None))
    )


def point_to(now: Snapshot, following: str) -> Snapshot:
    return now if now.company.rematch else now.with_company(replace(now.company, rematch=following))


def store(connection: Connection, first: Snapshot, creator: str) -> Snapshot:
    while rows.id_of_code(connection, first.code):
        first = replace(first, code=tokens.new_code())
    rows.add(connection, first.new_row(creator), to_json(log.open_entry(first.game)).decode())
    return first


def _unstarted(game: AnyGame, company: Company, practice: Mapping[str, Any] | None) -> Snapshot:
    setup = log.Setup(
        game.name,
        game.players,
        game.rules.to_json(),
        game.first_dealer,
        tokens.new_token(),
        practice=practice is not None,
        start=game.record().get("start"),
        **practice or {},
    )
    play = log.Play.settled(game)
    progress = Progress.of(play, 0, "seating")
    return Snapshot(tokens.new_id(), tokens.new_code(), setup, company, progress, play)


def _as_first(now: Snapshot) -> Snapshot:
    """A table that is full from the outset starts with its first entry."""
    return replace(now, progress=replace(now.progress, version=0))


def _still_away(seat: Seat) -> Any:
    """Opening the new table takes the seat back, whoever had chosen the stand-in."""
    return "voted" if seat.stand_in else None
