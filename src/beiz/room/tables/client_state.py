"""What a client is told. Built field by field, so that nothing leaves by default."""

import time
from collections import Counter
from dataclasses import asdict

from beiz.games.interfaces import Json
from beiz.room.http import tokens
from beiz.room.tables.changes.playing import can_take_back
from beiz.room.tables.model.session import Seat, Vote
from beiz.room.tables.model.snapshot import COMPANY, PROGRESS, SETUP, Snapshot
from beiz.room.tables.presence import WATCHER
from beiz.room.tables.store import Row


def state_for(now: Snapshot, seat: int | None, table: Json) -> Json:
    progress = now.progress
    view = view_for(now, seat)
    return {
        "version": progress.version,
        "seat": seat,
        "to_act": progress.to_act,
        "is_over": progress.is_over,
        "legal_actions": view["legal_actions"],
        "view": view,
        "result": now.result,
        "can_take_back": can_take_back(now, seat),
        "table": table,
    }


def view_for(now: Snapshot, seat: int | None) -> Json:
    match now.progress.stage:
        case "seating":
            # Seats can still be changed, so a hand shown now would be a peek.
            return {**now.play.view(None), "seat": seat, "to_act": None, "legal_actions": []}
        case "stopped":
            view = now.play.view(seat)
            standing = view["standing"] | now.result
            return {
                **view,
                "to_act": None,
                "is_over": True,
                "legal_actions": [],
                "standing": standing,
            }
    return now.play.view(seat)


def table_for(now: Snapshot, present: Counter[str], clock_ends: float | None) -> Json:
    """The part of the state that is the same for all."""
    company, tally, moment = now.company, now.tally, time.time()
    vote, last_vote = company.vote, company.last_vote
    return {
        "id": now.id,
        "code": now.code,
        "game": now.setup.game,
        "revision": now.revision,
        "started": now.progress.stage != "seating",
        "stopped": now.progress.stage == "stopped",
        "practice": now.setup.practice,
        "pace": company.pace,
        "clock": company.clock,
        "clock_left": None if clock_ends is None else _seconds(clock_ends - moment),
        "aids": company.aids,
        "hints": company.allows_hints,
        "seats": [_seat(seat, present) for seat in company.seats],
        "spectators": present[WATCHER],
        "vote": vote
        and {
            **_vote(vote),
            "waiting": vote.waiting,
            "seconds_left": _seconds(vote.lapses_at - moment),
        },
        "last_vote": last_vote and {**_vote(last_vote), "outcome": last_vote.outcome},
        "tally": {"games": tally.games, "wins": tally.wins, "totals": tally.totals},
        "rematch": company.rematch,
    }


def chat_after(now: Snapshot, line_id: int = 0) -> list[Json]:
    return [asdict(line) for line in now.company.chat if line.id > line_id]


def summary(row: Row, token: str | None) -> Json:
    setup, company = SETUP.validate_json(row.setup), COMPANY.validate_json(row.company)
    progress = PROGRESS.validate_json(row.progress)
    return {
        "id": row.id,
        "game": setup.game,
        "players": setup.players,
        "rules": setup.rules,
        "seat": company.seat_of(tokens.digest(token)) if token else None,
        "to_act": progress.to_act,
        "started": progress.stage != "seating",
        "is_over": progress.is_over,
        "stopped": progress.stage == "stopped",
        "practice": setup.practice,
        "seats": [{"name": seat.name, "bot": seat.bot} for seat in company.seats],
        "deals": progress.deals,
        "totals": progress.totals,
        "winners": progress.winners,
        "rematch": company.rematch,
        "updated": int(row.updated_at),
    }


def _seat(seat: Seat, present: Counter[str]) -> Json:
    return {
        "name": seat.name,
        "bot": seat.bot,
        "online": seat.person in present if seat.person else seat.bot is not None,
        "stand_in": seat.stand_in is not None,
        "hints": seat.hints,
        "substitute": seat.substitute,
    }


def _vote(vote: Vote) -> Json:
    return {"id": vote.id, "kind": vote.kind, "by": vote.by, "seat": vote.seat}


def _seconds(seconds: float) -> float:
    return round(max(0.0, seconds), 1)
