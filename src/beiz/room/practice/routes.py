"""Kept reviews, puzzles and losses. The shipped puzzles are open to anybody."""

import time
from collections import Counter
from dataclasses import asdict
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path, Response
from pydantic_core import to_json
from sqlalchemy import Connection

from beiz.coach.interfaces import THEMES
from beiz.coach.puzzles import shipped
from beiz.games.errors import N_
from beiz.games.interfaces import Json
from beiz.room.auth import store as auth
from beiz.room.auth.model import Player
from beiz.room.daily.days import day_at
from beiz.room.dependencies import OptionalPlayerDep, PlayerDep, RoomDep
from beiz.room.http.clients import charge_storage
from beiz.room.http.errors import ApiError
from beiz.room.http.schemas import Body, Word
from beiz.room.practice import jobs, losses, puzzle_store, review_store, reviewing
from beiz.room.practice.puzzle_store import Kept
from beiz.room.practice.schedule import UNSEEN, Progress
from beiz.room.room import Room
from beiz.room.workers.job_queue import JobKind

router = APIRouter(prefix="/api")
PuzzleId = Annotated[str, Path(pattern="^[0-9a-f]{16}$")]


class WhichDeal(Body):
    deal: int | None = None


class Answer(Body):
    action: Word


@router.post("/me/reviews/{table_id}")
async def keep_review(table_id: str, body: WhichDeal, player: PlayerDep, room: RoomDep) -> Json:
    """Reviews a deal for the player's seat, and keeps it with its puzzles."""
    table = await room.tables.find(table_id)
    return await reviewing.keep(room, player.id, table.state, body.deal)


@router.get("/me/reviews/{table_id}")
async def show_review(table_id: str, player: PlayerDep, room: RoomDep) -> Response:
    """`seat` is null where nothing can be kept for this player."""
    state = (await room.tables.find(table_id)).state

    def read(connection: Connection) -> bytes:
        review = review_store.find(connection, player.id, state.id)
        return to_json(
            {
                "seat": reviewing.seat_to_keep(state, player.id),
                "kept": review.deals if review else [],
                "decisions": review_store.decisions(connection, player.id, state.id),
                "puzzles": puzzle_store.count_from(connection, player.id, state.id),
            }
        )

    return Response(await room.database.read(read), media_type="application/json")


@router.get("/me/losses")
async def show_losses(player: PlayerDep, room: RoomDep) -> dict[str, Any]:
    return {"games": await room.database.read(partial(losses.by_game, player=player.id))}


@router.get("/puzzles")
async def list_puzzles(player: OptionalPlayerDep, room: RoomDep) -> Response:
    """The shipped sets, and a player's progress."""
    today = _today(room)

    def read(connection: Connection) -> bytes:
        own = puzzle_store.progress_by_game(connection, player.id) if player else {}
        games = {game: _overview(game, own.get(game, {}), today) for game in THEMES.games}
        unreviewed = review_store.unreviewed(connection, player.id) if player else []
        return to_json({"games": games, "unreviewed": unreviewed})

    return Response(await room.database.read(read), media_type="application/json")


@router.get("/puzzles/{puzzle_id}")
async def show_puzzle(puzzle_id: PuzzleId, player: OptionalPlayerDep, room: RoomDep) -> Json:
    """Only the mover's view. The answer comes with `POST answers`."""
    kept = await room.database.read(partial(_find, player=player, puzzle_id=puzzle_id))
    facts = {name: getattr(kept.puzzle, name) for name in ("id", "game", "theme", "difficulty")}
    return facts | {"view": await room.jobs.ask(JobKind.REVIEW_PAGE, jobs.view, kept.puzzle)}


@router.post("/puzzles/{puzzle_id}/answers")
async def answer_puzzle(
    puzzle_id: PuzzleId, body: Answer, player: OptionalPlayerDep, room: RoomDep
) -> Json:
    """Judges a move. For a player, the first answer of a day counts."""
    kept = await room.database.read(partial(_find, player=player, puzzle_id=puzzle_id))
    verdict = await room.jobs.ask(JobKind.REVIEW_PAGE, jobs.answer, kept.puzzle, body.action)
    verdict["origin"] = kept.origin and asdict(kept.origin)
    if player is None:
        return verdict | {"counted": False, "days_left": None}
    if kept.progress is UNSEEN:
        charge_storage(len(to_json(kept.puzzle.to_json())))
    today = _today(room)

    def count(connection: Connection) -> Json:
        auth.lock(connection, player.id)
        now = puzzle_store.find(connection, player.id, puzzle_id) or kept
        progress = now.progress.after(today, is_right=verdict["is_right"])
        puzzle_store.add(connection, player.id, Kept(now.puzzle, progress, now.origin))
        return {"counted": now.progress.is_due(today), "days_left": progress.days_left}

    return verdict | await room.database.write(count, player.id)


def _today(room: Room) -> str:
    return day_at(time.time(), room.settings.time_zone)


def _find(connection: Connection, player: Player | None, puzzle_id: str) -> Kept:
    """Raises 404, also for a puzzle of another player."""
    if player and (kept := puzzle_store.find(connection, player.id, puzzle_id)):
        return kept
    for game in THEMES.games:
        if puzzle := shipped.puzzles(game).get(puzzle_id):
            return Kept(puzzle, UNSEEN)
    raise ApiError(404, "no-puzzle", N_("There is no such puzzle."))


def _overview(game: str, own: dict[str, Progress], today: str) -> Json:
    status = {puzzle: progress.status(today) for puzzle, progress in own.items()}
    counts = Counter(status.values())
    return {
        "due": [puzzle for puzzle in status if status[puzzle] == "due"],
        "waiting": counts["waiting"],
        "learned": counts["learned"],
        "set": [
            {
                "id": each.id,
                "theme": each.theme,
                "difficulty": each.difficulty,
                "status": status.get(each.id, "new"),
            }
            for each in shipped.puzzles(game).values()
        ],
    }
