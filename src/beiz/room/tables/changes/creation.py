"""A table's first state: from a host's request, or as the rematch of another."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import beiz
from beiz.games import game_class
from beiz.games.base import AnyGame
from beiz.games.errors import N_
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError
from beiz.room.tables.changes import playing, seating
from beiz.room.tables.model.log import Duplicate, History, Setup
from beiz.room.tables.model.policy import TablePolicy
from beiz.room.tables.model.progress import Progress, Tally
from beiz.room.tables.model.seats import Seat, Seats
from beiz.room.tables.model.state import TableState


def new_game(name: str, players: int | None, rules: Mapping[str, Any], **practice: Any) -> AnyGame:
    """Checks `rules` by themselves first, so that they cannot smuggle in a seed or hands."""
    agreed = game_class(name).read_rules(players, rules)
    return beiz.new_game(name, players=agreed.players, **practice, **agreed.to_json())


def resume_game(name: str, record: Mapping[str, Any], seed: int | str | None) -> AnyGame:
    game = beiz.load(record, seed=seed)
    if game.name != name:
        raise ApiError(422, "other-game", N_("That record is of another game."))
    return game


def new_table(
    game: AnyGame,
    host_token: str,
    bots: Mapping[int, str],
    policy: TablePolicy,
    practice: Mapping[str, Any] | None = None,
) -> TableState:
    """`practice` makes it a practice table, and holds the `seed` and `hands` of later deals."""
    empty = _empty_table(game, tokens.digest(host_token), policy, practice)
    return at_version_zero(seating.set_bots(empty, bots))


def as_duplicate(state: TableState, seed: str, duplicate: Duplicate) -> TableState:
    """Makes a new table, whose game was dealt from `seed`, one of several with the same cards.

    The seed gives the later deals and the bots' choices too, so equal moves get equal answers.
    """
    policy = replace(state.policy, watching=False, is_fixed=True, real_bots=True)
    setup = replace(state.setup, seed=seed, duplicate=duplicate)
    return replace(state, setup=setup, policy=policy)


def rematch_of(state: TableState) -> TableState:
    """A table with the same people, bots, tokens, rules, policy and chat, and the tally so far."""
    if not state.progress.is_over:
        raise ApiError(409, "not-over", N_("A rematch can start once this game is over."))
    seating.check_not_fixed(state)
    setup = state.setup
    game = new_game(setup.game, setup.players, setup.rules)
    empty = _empty_table(game, state.host_hash, state.policy, {} if setup.practice else None)
    # Every stand-in counts as voted, so that opening the new table takes the seat back.
    seats = Seats(
        replace(
            seat,
            stand_in="voted" if seat.stand_in and state.policy.stand_ins else None,
            hints=0,
            substitute=None,
            new_links=0,
            is_awaited=seat.token_hash is not None,
            adopted_late=False,
            seen=None,
        )
        for seat in state.seats
    )
    seated = replace(
        empty, seats=seats, earlier=state.tally, chat=state.chat, host_person=state.host_person
    )
    return at_version_zero(playing.start_if_full(seated))


def link_rematch(state: TableState, rematch_id: str) -> TableState:
    """Names the table that follows, unless one is named already."""
    return state if state.rematch else replace(state, rematch=rematch_id)


def _empty_table(
    game: AnyGame, host_hash: str, policy: TablePolicy, practice: Mapping[str, Any] | None
) -> TableState:
    setup = Setup(
        game.name,
        game.players,
        game.rules.to_json(),
        game.first_dealer,
        secret=tokens.new_token(),
        practice=practice is not None,
        start=game.record().get("start"),
        **practice or {},
    )
    history = History.starting_at(game)
    return TableState(
        id=tokens.new_id(),
        code=tokens.new_code(),
        setup=setup,
        host_hash=host_hash,
        seats=Seats((Seat(),) * game.players),
        policy=policy,
        earlier=Tally.empty(game.sides),
        progress=Progress.of(history, 0, "seating"),
        history=history,
    )


def at_version_zero(state: TableState) -> TableState:
    """A table that is full from the outset has no "start" entry in its log."""
    return replace(state, progress=replace(state.progress, version=0))
