"""What is written beside a table, in its own transaction: players' seats, notices, its result."""

import time
from collections.abc import Callable, Iterator, Sequence

from pydantic_core import from_json
from sqlalchemy import Connection, insert, select, update

from beiz.room.db.schema import entries, player_tables
from beiz.room.results import store as results
from beiz.room.results.model import Participant, Result, Unrated
from beiz.room.tables.model.state import TableState
from beiz.room.tables.store.notices import write_notices

ResultHook = Callable[[Connection, Result], None]
# A weaker bot makes the odd move while a strong one starts up, and that barely changes a game.
MOST_MOVES_BY_OTHER_BOTS = 0.1
_UNRATED_HELP: dict[str, Unrated] = {
    "hints": "hints",
    "take-backs": "take-backs",
    "stand-in": "stand-ins",
    "clock": "stand-ins",
}


def write_outcomes(
    connection: Connection,
    before: TableState | None,
    after: TableState,
    hooks: Sequence[ResultHook] = (),
) -> None:
    """Call it once the row and the log have the change. For a live game's move it does nothing."""
    write_notices(connection, before, after)
    has_ended = after.progress.is_over and not (before and before.progress.is_over)
    if before and before.seats is after.seats and not has_ended:
        return
    if has_ended or _names(after) != (_names(before) if before else {}):
        _index_players(connection, after)
    if has_ended:
        result = _result_of(connection, after)
        results.save(connection, result)
    if after.progress.is_over:  # a seat can still be adopted then
        counted = before.seats.players if before and not has_ended else {}
        new = {seat: one for seat, one in after.seats.players.items() if seat not in counted}
        results.save_declarations(connection, after.id, after.game, new)
        for seat, player in new.items():
            if after.seats[seat].adopted_late:
                results.assign(connection, after.id, seat, player)
    if has_ended:
        for hook in hooks:
            hook(connection, result)


def _names(state: TableState) -> dict[str, str | None]:
    return {seat.player: seat.name for seat in state.seats if seat.player}


def _index_players(connection: Connection, state: TableState) -> None:
    here = update(player_tables).where(player_tables.c.table_id == state.id)
    connection.execute(here.values(is_playing=False))
    for player, name in _names(state).items():
        row = {"name": name or "", "is_playing": not state.progress.is_over}
        if not connection.execute(here.where(player_tables.c.player_id == player), row).rowcount:
            new = {"table_id": state.id, "player_id": player, "since": time.time()}
            connection.execute(insert(player_tables), row | new)


def _result_of(connection: Connection, state: TableState) -> Result:
    logged = connection.scalars(select(entries.c.entry).where(entries.c.table_id == state.id))
    return Result(
        id=state.id,
        source="table",
        game=state.setup.game,
        rules=state.setup.rules,
        played_at=state.progress.ready_at,
        participants=tuple(
            Participant(seat.name, None if seat.adopted_late else seat.player, seat.shown_bot)
            for seat in state.seats
        ),
        totals=state.progress.totals,
        winners=state.progress.winners,
        unrated=tuple(_reasons_not_to_rate(state, logged.all())),
    )


def _reasons_not_to_rate(state: TableState, logged: Sequence[str]) -> Iterator[Unrated]:
    if state.setup.practice:
        yield "chosen-cards"
    if any(seat.is_connected_bot for seat in state.seats):
        yield "connected-bot"
    used = {kind for seat in state.seats.people for kind in state.help_used(seat)}
    yield from sorted({_UNRATED_HELP[kind] for kind in used})
    if state.progress.stage == "stopped":
        yield "stopped"
    moves = [entry for entry in map(from_json, logged) if entry["kind"] == "move"]
    for number, seat in enumerate(state.seats):
        by_others = [move.get("bot") != seat.bot for move in moves if move["seat"] == number]
        if seat.bot and sum(by_others) > MOST_MOVES_BY_OTHER_BOTS * len(by_others):
            yield "other-bots"
            return
