"""The routes of the daily game."""

import time
from datetime import date
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request

from beiz.games.errors import N_
from beiz.games.interfaces import Json
from beiz.room.daily import client_state, days
from beiz.room.daily.interfaces import DAILY_FORMAT
from beiz.room.daily.model import BOT, SEAT, usual_setup
from beiz.room.daily.service import DailyService
from beiz.room.dependencies import OptionalPlayerDep, PlayerDep, RoomDep
from beiz.room.http.errors import ApiError
from beiz.room.http.rate_limits import client_of
from beiz.room.http.schemas import Body
from beiz.room.tables.routes.schemas import Pace

router = APIRouter(prefix="/api/daily", tags=["daily game"])


class DailySettings(Body):
    pace: Pace = 1


async def _service(request: Request) -> DailyService:
    service: DailyService = request.app.state.daily
    return service


async def _game(
    game: Annotated[str, Path(json_schema_extra={"enum": [*DAILY_FORMAT.games]})],
) -> str:
    DAILY_FORMAT.load(game)  # refuses any other name
    return game


Daily = Annotated[DailyService, Depends(_service)]
Game = Annotated[str, Depends(_game)]


@router.get("")
async def show_days(player: OptionalPlayerDep, daily: Daily, room: RoomDep) -> Json:
    today, attempts = daily.today, []
    if player:
        read = partial(client_state.recent_attempts, player=player.id, today=today)
        attempts = await room.database.read(read)
    return {
        "today": today,
        "seconds_left": round(days.end_of(today, room.settings.time_zone) - time.time()),
        "earlier": [days.days_before(today, back) for back in range(1, days.LISTED_DAYS + 1)],
        "games": {game: _format(game) for game in DAILY_FORMAT.games},
        "attempts": attempts,
    }


@router.post("/{game}")
async def play_today(
    player: PlayerDep, game: Game, daily: Daily, request: Request, body: DailySettings | None = None
) -> Json:
    client, pace = client_of(request.scope), (body or DailySettings()).pace
    table = await daily.open_table(player, game, daily.today, client, is_practice=False, pace=pace)
    return {"table": table, "seat": SEAT}


@router.post("/{game}/{day}/practice")
async def practise(
    player: PlayerDep,
    game: Game,
    day: date,
    daily: Daily,
    request: Request,
    room: RoomDep,
    body: DailySettings | None = None,
) -> Json:
    today, client = daily.today, client_of(request.scope)
    if not days.days_before(today, days.PRACTICE_DAYS) <= day.isoformat() < today:
        template = N_("Only the last {days} days before today can be practised.")
        raise ApiError(422, "no-such-day", template, days=days.PRACTICE_DAYS)
    await room.tables.check_practice_quotas(client)
    pace = (body or DailySettings()).pace
    table = await daily.open_table(player, game, str(day), client, is_practice=True, pace=pace)
    return {"table": table, "seat": SEAT}


@router.get("/{game}/{day}")
async def show_result(
    player: PlayerDep, game: Game, day: date, daily: Daily, room: RoomDep, practice: bool = False
) -> Json:
    attempt, sees_all = await daily.attempt(player, game, str(day), prefer_practice=practice)
    read = partial(client_state.club_results, player=player.id, game=game, day=attempt.day)
    clubs = await room.database.read(read) if sees_all else None
    return client_state.attempt_json(attempt) | {"clubs": clubs}


@router.get("/{game}/{day}/expert")
async def compare_with_expert(
    player: PlayerDep, game: Game, day: date, daily: Daily, practice: bool = False
) -> Json:
    attempt, sees_all = await daily.attempt(player, game, str(day), prefer_practice=practice)
    return await daily.compare(attempt, sees_all=sees_all)


def _format(game: str) -> Json:
    players, rules = usual_setup(game)
    return {"players": players, "rules": rules, "bot": BOT}
