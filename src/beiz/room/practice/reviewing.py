"""Reviewing one deal for the player who sat there, and keeping what it shows."""

from dataclasses import replace
from functools import partial

from pydantic_core import to_json
from sqlalchemy import Connection

from beiz.coach.interfaces import THEMES
from beiz.games.checks import whole_number
from beiz.games.errors import N_, BadRecord
from beiz.games.interfaces import Json
from beiz.room.auth import store as auth
from beiz.room.coach.jobs import check_length
from beiz.room.http.clients import charge_storage, check_storage
from beiz.room.http.errors import ApiError
from beiz.room.practice import jobs, puzzle_store, review_store
from beiz.room.practice.puzzle_store import Kept, Origin
from beiz.room.practice.review_store import Review
from beiz.room.practice.schedule import Progress
from beiz.room.room import Room
from beiz.room.tables.model.record import record_of
from beiz.room.tables.model.state import TableState
from beiz.room.workers.job_queue import JobKind


def seat_to_keep(state: TableState, player: str) -> int | None:
    """The player's own seat. A game whose cards others get too must be over first."""
    is_secret = state.setup.duplicate and not state.progress.is_over
    is_offered = state.setup.game in THEMES.games and not is_secret
    return state.seats.of_player(player) if is_offered else None


async def keep(room: Room, player: str, state: TableState, deal: int | None) -> Json:
    """Keeps this deal, or else the first that is missing. One that is kept stays as it is."""
    seat = seat_to_keep(state, player)
    if seat is None:
        template = N_("Only your own games are kept, and one with shared cards once it is over.")
        raise ApiError(403, "not-kept", template)
    record = record_of(state)
    deals = len(record["deals"])
    check_length(deals)
    # A table that was stopped in its first deal is kept empty, so that it is not offered again.
    if not deals and (deal is not None or not state.progress.is_over):
        raise BadRecord(N_("No deal of this game is finished yet."))
    blank = Review(player, state.id, state.setup.game, seat, state.progress.ready_at)
    before = await room.database.read(partial(review_store.find, player=player, table=state.id))
    missing = sorted(set(range(deals)).difference((before or blank).deals))
    wanted = missing[:1] if deal is None else [whole_number("deal", deal, 0, deals - 1)]
    found = {
        each: await _examine(room, state, record, each, seat) for each in wanted if each in missing
    }

    def store(connection: Connection) -> Json:
        auth.lock(connection, player)  # which also makes two requests for one deal take turns
        review = review_store.find(connection, player, state.id) or blank
        for number, (reviewed, puzzles) in found.items():
            if number not in review.deals:
                review = review.plus(number, reviewed.losses)
                review_store.save_deal(connection, review, number, reviewed)
                for puzzle in puzzles:
                    puzzle_store.add(connection, player, puzzle)
        is_whole = state.progress.is_over and len(review.deals) == deals
        review_store.save(connection, replace(review, played_at=blank.played_at, is_whole=is_whole))
        puzzles_made = puzzle_store.count_from(connection, player, state.id)
        return {"kept": review.deals, "deals": deals, "puzzles": puzzles_made}

    return await room.database.write(store, player)


async def _examine(
    room: Room, state: TableState, record: Json, deal: int, seat: int
) -> tuple[jobs.ReviewedDeal, list[Kept]]:
    """Each mistake is a job of its own, so that other clients get their turns in between."""
    check_storage()
    not_own = _moves_by_others(state, record, deal)
    reviewed = await room.jobs.ask(JobKind.REVIEW, jobs.review, record, deal, seat, not_own)
    puzzles = [
        Kept(puzzle, Progress(), Origin(state.id, deal, mistake.move, mistake.played))
        for mistake in reviewed.mistakes
        if (puzzle := await room.jobs.ask(JobKind.REVIEW, jobs.puzzle_from, mistake))
    ]
    charge_storage(len(to_json([reviewed.decisions, [each.puzzle.to_json() for each in puzzles]])))
    return reviewed, puzzles


def _moves_by_others(state: TableState, record: Json, deal: int) -> set[int]:
    """Those of a stand-in or the clock, and those before a practice table took over a record."""
    lengths = [len(each["actions"]) for each in state.game.record()["deals"]]
    inherited = sum(lengths[deal:]) - state.history.played
    by_bots = {move["move"] for move in record.get("bot_moves", ()) if move["deal"] == deal}
    return by_bots.union(range(inherited))
