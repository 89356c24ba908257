"""Telling the players of a slow game when it waits for their move or their vote."""

import time

from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.room import outbox
from beiz.room.tables.model.policy import LONGEST_CLOCK
from beiz.room.tables.model.state import TableState


def write_notices(connection: Connection, before: TableState | None, after: TableState) -> None:
    """Call it in the change's transaction. In a live game it does nothing."""
    if after.policy.slow or (before and before.policy.slow):
        _write_turn(connection, before, after)
        _write_vote(connection, before, after)


def _write_turn(connection: Connection, before: TableState | None, after: TableState) -> None:
    topic, seat = f"turn-{after.id}", _awaited_seat(after)
    is_new_version = before is None or before.progress.version != after.progress.version
    if before and (was := _awaited_seat(before)) is not None:
        has_looked = before.seats[was].seen != after.seats[was].seen
        is_same_player = before.seats[was].player == after.seats[was].player
        if not (is_new_version or has_looked) and seat == was and is_same_player:
            return
        outbox.withdraw(connection, topic)
    if seat is None:
        return
    is_taken_back = is_new_version and after.entry and after.entry["kind"] == "take-back"
    if is_taken_back or after.seats[seat].seen != after.history.played:
        seconds = after.policy.clock or LONGEST_CLOCK
        outbox.add(connection, topic, _notice(after, seat, N_("Your turn"), seconds))


def _write_vote(connection: Connection, before: TableState | None, after: TableState) -> None:
    topic, vote = f"vote-{after.id}", after.votes.open
    were, are = _voters(before) if before else set(), _voters(after)
    if answered := were - are:
        outbox.withdraw(connection, topic, [player for _, _, player in answered])
    for _, seat, _ in are - were:
        assert vote
        seconds = vote.lapses_at - time.time()
        outbox.add(connection, topic, _notice(after, seat, N_("Your answer, please"), seconds))


def _awaited_seat(state: TableState) -> int | None:
    """The seat to move, if it is a player's and the server will not move for them."""
    if not state.policy.slow or (number := state.progress.to_act) is None:
        return None
    seat = state.seats[number]
    is_automatic = seat.stand_in or (seat.forced_moves and state.is_forced)
    return number if seat.player and not is_automatic else None


def _voters(state: TableState) -> set[tuple[int, int, str]]:
    """The open vote's id, with the seat and id of each player that it waits for."""
    vote, players = state.votes.open, state.seats.players
    if not (vote and state.policy.slow):
        return set()
    return {(vote.id, seat, players[seat]) for seat in vote.waiting if seat in players}


def _notice(state: TableState, seat: int, title: str, seconds: float) -> dict[str, outbox.Notice]:
    others = [each.name for number, each in enumerate(state.seats) if each.name and number != seat]
    body = N_("{game} with {names}") if others else N_("{game} against bots")
    params: dict[str, str | int] = {"game": state.setup.game, "names": ", ".join(others)}
    notice = outbox.Notice(title, body, params, f"/t/{state.id}", seconds)
    return {state.seats.players[seat]: notice}
