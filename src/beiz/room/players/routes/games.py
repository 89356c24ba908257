"""What a player has played: their seats, their games, their record and their ratings."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query

from beiz.room.dependencies import PlayerDep, RoomDep
from beiz.room.players import adoption, games, record
from beiz.room.players.schemas import HeldSeats
from beiz.room.results import ratings

router = APIRouter(prefix="/api/me")


@router.post("/seats")
async def adopt_seats(body: HeldSeats, player: PlayerDep, room: RoomDep) -> dict[str, Any]:
    """Makes these seats the player's, and gives this device the tokens of their running games."""
    await adoption.adopt(room, player, {seat.id: seat.token for seat in body.tables})
    return {"tables": await room.database.read(partial(adoption.running_seats, player=player))}


@router.get("/games")
async def list_games(
    player: PlayerDep,
    room: RoomDep,
    after: Annotated[str | None, Query(pattern=games.CURSOR_PATTERN)] = None,
    limit: Annotated[int, Query(ge=1, le=games.LARGEST_PAGE)] = games.USUAL_PAGE,
    is_over: bool | None = None,
) -> dict[str, Any]:
    """Newest first. `after` takes the `next` of the page before, which is null on the last."""
    await ratings.catch_up(room.database, ratings.BATCHES_FOR_A_READER)
    return await room.database.read(
        partial(games.page, player=player.id, after=after, limit=limit, is_over=is_over)
    )


@router.get("/record")
async def show_record(player: PlayerDep, room: RoomDep) -> dict[str, Any]:
    await ratings.catch_up(room.database, ratings.BATCHES_FOR_A_READER)
    return {"games": await room.database.read(partial(record.by_game, player=player.id))}
