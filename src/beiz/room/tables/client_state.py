"""A table's state as JSON for clients. It is built field by field, so that no secret leaks."""

import time
from collections import Counter
from dataclasses import asdict

from beiz.games.interfaces import Json, View
from beiz.room.http import tokens
from beiz.room.tables.changes.playing import can_take_back
from beiz.room.tables.model.seats import Seat
from beiz.room.tables.model.state import TableState
from beiz.room.tables.model.votes import Vote
from beiz.room.tables.presence import SPECTATOR
from beiz.room.tables.store.rows import Summary


def state_for(state: TableState, seat: int | None, shared: Json) -> Json:
    """All that a seat is told, or for None a spectator. `shared` comes from `shared_part`."""
    progress = state.progress
    view = view_for(state, seat)
    return {
        "version": progress.version,
        "seat": seat,
        "to_act": progress.to_act,
        "is_over": progress.is_over,
        "legal_actions": view["legal_actions"],
        "view": view,
        "result": state.result,
        "can_take_back": can_take_back(state, seat),
        "table": shared,
    }


def view_for(state: TableState, seat: int | None) -> View:
    match state.progress.stage:
        case "seating":
            # Seats can still be changed, so showing a hand would let people peek.
            return {**state.history.view(None), "seat": seat, "to_act": None, "legal_actions": []}
        case "stopped":
            view = state.history.view(seat)
            standing = view["standing"] | state.result
            return {
                **view,
                "to_act": None,
                "is_over": True,
                "legal_actions": [],
                "standing": standing,
            }
    return state.history.view(seat)


def shared_part(state: TableState, present: Counter[str], clock_ends: float | None) -> Json:
    """The part of the state that is the same for everybody."""
    policy, tally, now = state.policy, state.tally, time.time()
    vote, last_vote = state.votes.open, state.votes.last
    return {
        "id": state.id,
        "code": state.code,
        "game": state.setup.game,
        "revision": state.revision,
        "started": state.progress.stage != "seating",
        "stopped": state.progress.stage == "stopped",
        "practice": state.setup.practice,
        "pace": policy.pace,
        "clock": policy.clock,
        "clock_left": None if clock_ends is None else _seconds(clock_ends - now),
        "aids": policy.aids,
        "hints": state.allows_hints,
        "take_backs": policy.take_backs,
        "stand_ins": policy.stand_ins,
        "watching": policy.watching,
        "fixed": policy.is_fixed,
        "seats": [_seat(seat, present) for seat in state.seats],
        "spectators": present[SPECTATOR],
        "vote": vote
        and {
            **_vote(vote),
            "waiting": vote.waiting,
            "seconds_left": _seconds(vote.lapses_at - now),
        },
        "last_vote": last_vote and {**_vote(last_vote), "outcome": last_vote.outcome},
        "tally": {"games": tally.games, "wins": tally.wins, "totals": tally.totals},
        "rematch": state.rematch,
    }


def chat_after(state: TableState, message_id: int = 0) -> list[Json]:
    return [asdict(message) for message in state.chat if message.id > message_id]


def summary(table: Summary, token: str | None) -> Json:
    """A table in a list, with the seat that `token` holds."""
    setup, progress = table.setup, table.progress
    return {
        "id": table.id,
        "game": setup.game,
        "players": setup.players,
        "rules": setup.rules,
        "seat": table.seats.number_of(tokens.digest(token)) if token else None,
        "to_act": progress.to_act,
        "started": progress.stage != "seating",
        "is_over": progress.is_over,
        "stopped": progress.stage == "stopped",
        "practice": setup.practice,
        "seats": [{"name": seat.name, "bot": seat.bot} for seat in table.seats],
        "deals": progress.deals,
        "totals": progress.totals,
        "winners": progress.winners,
        "rematch": table.rematch,
        "updated": int(table.updated_at),
    }


def _seat(seat: Seat, present: Counter[str]) -> Json:
    return {
        "name": seat.name,
        "bot": seat.bot,
        "online": seat.token_hash in present if seat.token_hash else seat.bot is not None,
        "stand_in": seat.stand_in is not None,
        "hints": seat.hints,
        "substitute": seat.substitute,
    }


def _vote(vote: Vote) -> Json:
    return {"id": vote.id, "kind": vote.kind, "by": vote.by, "seat": vote.seat}


def _seconds(seconds: float) -> float:
    return round(max(0.0, seconds), 1)
