"""A table's state as JSON for clients. It is built field by field, so that no secret leaks."""

import time
from dataclasses import asdict

from beiz.games.interfaces import Json, View
from beiz.room.tables.changes.hosting import may_replace_host
from beiz.room.tables.changes.playing import can_take_back
from beiz.room.tables.model.attendance import Attendance
from beiz.room.tables.model.state import TableState
from beiz.room.tables.model.votes import Vote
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
        "own": None if seat is None else _own(state, seat),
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


def shared_part(state: TableState, attendance: Attendance, clock_ends: float | None) -> Json:
    """The part of the state that is the same for everybody."""
    policy, tally, now = state.policy, state.tally, time.time()
    vote, last_vote, duplicate = state.votes.open, state.votes.last, state.setup.duplicate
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
        "slow": policy.slow,
        "fixed": policy.is_fixed,
        "stepping_out": policy.stepping_out,
        "duplicate": duplicate and {"kind": duplicate.kind, "key": duplicate.key},
        "seats": _seats(state, attendance),
        "spectators": attendance.spectators,
        "host": state.seats.number_of(state.host_person),
        "host_gone": may_replace_host(state, attendance),
        "paused_by": state.paused_by,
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


def summary(table: Summary, token_hash: str | None) -> Json:
    """A table in a list, with the seat that has this `token_hash`."""
    setup, progress = table.setup, table.progress
    seat = table.seats.number_of(token_hash)
    is_secret = setup.duplicate and seat is None  # a score tells of the cards
    return {
        "id": table.id,
        "game": setup.game,
        "players": setup.players,
        "rules": setup.rules,
        "seat": seat,
        "awaited": seat is not None and table.seats[seat].is_awaited,
        "to_act": progress.to_act,
        "my_turn": table.waits_for_move_of(seat),
        "my_vote": table.votes.waits_for(seat),
        "slow": table.policy.slow,
        "clock_left": None if table.deadline is None else _seconds(table.deadline - time.time()),
        "started": progress.stage != "seating",
        "is_over": progress.is_over,
        "stopped": progress.stage == "stopped",
        "practice": setup.practice,
        "seats": [{"name": each.name, "bot": each.shown_bot} for each in table.seats],
        "deals": progress.deals,
        "totals": () if is_secret else progress.totals,
        "winners": () if is_secret else progress.winners,
        "rematch": table.rematch,
        "updated": int(table.updated_at),
    }


def _own(state: TableState, number: int) -> Json:
    """Only for this seat, since with `forced_moves` any wait shows that it has a choice."""
    seat, history = state.seats[number], state.history
    unseen = by_bots = 0
    if state.policy.slow:
        seen = seat.seen or 0
        unseen = history.played - seen
        made = history.assistance.bot_moves
        by_bots = sum(move.seat == number and move.number >= seen for move in made)
    return {"forced_moves": seat.forced_moves, "unseen_moves": unseen, "unseen_bot_moves": by_bots}


def _seats(state: TableState, attendance: Attendance) -> list[Json]:
    bot_moves = state.history.assistance.counts
    return [
        {
            "name": seat.name,
            "bot": seat.shown_bot,
            "online": seat.bot is not None or seat.token_hash in attendance.online,
            "stand_in": seat.stand_in is not None,
            "hints": seat.hints,
            "substitute": seat.substitute,
            "awaited": seat.is_awaited,
            "new_links": seat.new_links,
            "stand_in_moves": bot_moves.get((number, "stand-in"), 0),
            "clock_moves": bot_moves.get((number, "clock"), 0),
        }
        for number, seat in enumerate(state.seats)
    ]


def _vote(vote: Vote) -> Json:
    return {"id": vote.id, "kind": vote.kind, "by": vote.by, "seat": vote.seat}


def _seconds(seconds: float) -> float:
    return round(max(0.0, seconds), 1)
