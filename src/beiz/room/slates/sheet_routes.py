"""Slates as CSV and xlsx, for the slate page. Nothing is stored."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from beiz.room.dependencies import RoomDep, charge
from beiz.room.http.schemas import FILE_BODY, GameRules
from beiz.room.slates import sheet_jobs
from beiz.room.workers.job_queue import JobKind
from beiz.sheets.coiffeur.reading import MAX_NAME
from beiz.sheets.writing import MEDIA_TYPES

router = APIRouter(prefix="/api/sheets")
SHEET_COST = 50  # toward the rate limit
MAX_RULES = 30


class Export(GameRules):
    names: list[Annotated[str, Field(min_length=1, max_length=MAX_NAME)]]
    standing: dict[str, Any]
    evening: dict[str, Any] | None = None


@router.post("/import", openapi_extra=FILE_BODY)
async def import_sheet(
    request: Request,
    room: RoomDep,
    preset: str | None = None,
    written: bool = False,
    tens: bool = False,
    rule: Annotated[list[str] | None, Query(max_length=MAX_RULES)] = None,
    tab: str | None = None,
) -> dict[str, Any]:
    charge(request, room, SHEET_COST)
    data = await request.body()
    options = {"preset": preset, "written": written, "tens": tens, "tab": tab}
    return await room.jobs.ask(JobKind.GENERAL, sheet_jobs.read, data, rule or [], options)


@router.post("/export", response_class=Response)
async def export_sheet(
    body: Export,
    request: Request,
    room: RoomDep,
    file_type: Annotated[Literal["csv", "xlsx"], Query(alias="format")] = "csv",
    language: str = "en",
) -> Response:
    charge(request, room, SHEET_COST)
    arguments = dict(body) | {"file_type": file_type}
    data = await room.jobs.ask(JobKind.GENERAL, sheet_jobs.write, language, arguments)
    download = {"Content-Disposition": f'attachment; filename="slate.{file_type}"'}
    return Response(data, headers=download, media_type=MEDIA_TYPES[file_type])
