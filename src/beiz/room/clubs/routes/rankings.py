"""The routes of seasons, and of the rankings of tournaments and seasons."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection

from beiz.games.interfaces import Json
from beiz.room.clubs import client_state, codes, jobs, rankings
from beiz.room.clubs.changes import tournaments
from beiz.room.clubs.model import Club, Season
from beiz.room.clubs.routes.dependencies import (
    TABLE_BYTES,
    Caller,
    ClubOrganiser,
    SeasonOrganiser,
    SeasonReader,
    TournamentReader,
    answer_with,
    page_url,
)
from beiz.room.clubs.routes.schemas import FileType, NewSeason, SeasonChanges
from beiz.room.clubs.store.rows import SEASONS
from beiz.room.http.clients import in_thread
from beiz.room.workers.job_queue import JobKind
from beiz.sheets.writing import MEDIA_TYPES

router = APIRouter(prefix="/api", tags=["rankings"])
MOST_TABLES_IN_THREAD = 1_000  # a few milliseconds; more are ranked in a child process
Format = Annotated[FileType, Query(alias="format")]
# For each kind: what reads the arguments, what ranks them, and the name in a shared link.
_RANKINGS: dict[str, tuple[Callable[..., tuple[Any, ...]], Callable[..., bytes], str]] = {
    "tournament": (client_state.tournament_sources, rankings.tournament_ranking, "ranking"),
    "season": (client_state.season_sources, rankings.season_ranking, "season"),
}


@router.post("/clubs/{club_id}/seasons", status_code=201)
async def add_season(caller: ClubOrganiser, body: NewSeason) -> Json:
    season_id = codes.id_for(body.key, caller.club.id, "season")
    season = Season(season_id, caller.club.id, **body.model_dump(exclude={"key"}))
    await caller.change(
        lambda connection, _: tournaments.add_season(connection, season), TABLE_BYTES
    )
    return {"id": season.id}


@router.patch("/seasons/{season_id}")
async def change_season(caller: SeasonOrganiser, body: SeasonChanges, request: Request) -> Response:
    def change(connection: Connection, club: Club) -> int:
        season = SEASONS.get(connection, caller.shown.id)
        tournaments.change_season(connection, season, body.model_dump(exclude_unset=True))
        return club.revision

    return await _answer(request, caller, await caller.change(change))


@router.delete("/seasons/{season_id}", status_code=204)
async def remove_season(caller: SeasonOrganiser) -> None:
    await caller.change(lambda connection, _: SEASONS.remove(connection, id=caller.shown.id))


@router.get("/tournaments/{tournament_id}/ranking")
async def show_tournament_ranking(caller: TournamentReader, request: Request) -> Response:
    return await _answer(request, caller, caller.club.revision)


@router.get("/seasons/{season_id}/ranking")
async def show_season_ranking(caller: SeasonReader, request: Request) -> Response:
    return await _answer(request, caller, caller.club.revision)


@router.get("/tournaments/{tournament_id}/ranking/export", response_class=Response)
async def export_tournament_ranking(
    caller: TournamentReader, file_type: Format = "csv", language: str = "en"
) -> Response:
    return await _file(caller, file_type, language)


@router.get("/seasons/{season_id}/ranking/export", response_class=Response)
async def export_season_ranking(
    caller: SeasonReader, file_type: Format = "csv", language: str = "en"
) -> Response:
    return await _file(caller, file_type, language)


async def _ranking(caller: Caller, revision: int) -> bytes:
    read, rank, _ = _RANKINGS[caller.shown.kind]

    async def make() -> bytes:
        arguments = await caller.read(lambda connection: read(connection, caller.shown.id))
        if len(arguments[0].tables) > MOST_TABLES_IN_THREAD:
            return await caller.room.jobs.ask(JobKind.GENERAL, rank, *arguments)
        return await in_thread(partial(rank, *arguments))

    return await caller.service.answers.get(("ranking", caller.shown.id), revision, make)


async def _answer(request: Request, caller: Caller, revision: int) -> Response:
    url = page_url(request, caller.room, f"{_RANKINGS[caller.shown.kind][2]}={caller.shown.id}")
    return answer_with(await _ranking(caller, revision), {"url": url})


async def _file(caller: Caller, file_type: str, language: str) -> Response:
    ranking = await _ranking(caller, caller.club.revision)
    data = await caller.room.jobs.ask(
        JobKind.GENERAL, jobs.write_ranking, ranking, file_type, language
    )
    download = {"Content-Disposition": f'attachment; filename="ranking.{file_type}"'}
    return Response(data, headers=download, media_type=MEDIA_TYPES[file_type])
