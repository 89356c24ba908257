"""Slates as CSV and xlsx, for the slate page. Nothing is stored."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from beiz.i18n import speak
from beiz.room.http.errors import too_fast
from beiz.room.http.rate_limits import client_of
from beiz.room.room import Room
from beiz.room.tables.routes.dependencies import RoomDep
from beiz.room.tables.routes.schemas import A_FILE, GameRules
from beiz.sheets.coiffeur.reading import MAX_NAME, read_sheet
from beiz.sheets.writing import MEDIA_TYPES, write_sheet

router = APIRouter(prefix="/api/sheets")
SHEET_COST = 50  # in requests


class Export(GameRules):
    names: list[Annotated[str, Field(min_length=1, max_length=MAX_NAME)]]
    standing: dict[str, Any]


@router.post("/import", openapi_extra=A_FILE)
async def import_sheet(
    request: Request,
    room: RoomDep,
    preset: str | None = None,
    written: bool = False,
    tab: str | None = None,
) -> dict[str, Any]:
    _charge(request, room)
    data = await request.body()
    sheet = await asyncio.to_thread(read_sheet, data, preset=preset, written=written, tab=tab)
    slate = sheet.slate
    undecided = slate.undecided()
    return {
        "players": slate.rules.players,
        "rules": slate.rules.to_json(),
        "names": sheet.names,
        "result": slate.result(),
        "cuts": {row: order for row, order in slate.cut_orders().items() if row not in undecided},
        "warnings": [remark.to_json() for remark in sheet.remarks],
    }


@router.post("/export", response_class=Response)
async def export_sheet(
    body: Export,
    request: Request,
    room: RoomDep,
    file_type: Annotated[Literal["csv", "xlsx"], Query(alias="format")] = "csv",
    language: str = "en",
) -> Response:
    _charge(request, room)
    speak(language)  # for this request's task, and the thread that it starts
    data = await asyncio.to_thread(
        write_sheet, body.game, body.players, body.rules, body.standing, body.names, file_type
    )
    download = {"Content-Disposition": f'attachment; filename="slate.{file_type}"'}
    return Response(data, headers=download, media_type=MEDIA_TYPES[file_type])


def _charge(request: Request, room: Room) -> None:
    if not room.rate_limiter.spend(client_of(request.scope), SHEET_COST):
        raise too_fast()
