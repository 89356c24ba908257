"""Slates as CSV and xlsx, for the slate page. Nothing is stored."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from beiz.i18n import set_language
from beiz.room.dependencies import RoomDep, charge
from beiz.room.http.schemas import FILE_BODY, GameRules
from beiz.sheets.coiffeur.reading import MAX_NAME, read_sheet
from beiz.sheets.writing import MEDIA_TYPES, write_sheet

router = APIRouter(prefix="/api/sheets")
SHEET_COST = 50  # toward the rate limit


class Export(GameRules):
    names: list[Annotated[str, Field(min_length=1, max_length=MAX_NAME)]]
    standing: dict[str, Any]


@router.post("/import", openapi_extra=FILE_BODY)
async def import_sheet(
    request: Request,
    room: RoomDep,
    preset: str | None = None,
    written: bool = False,
    tab: str | None = None,
) -> dict[str, Any]:
    charge(request, room, SHEET_COST)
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
    charge(request, room, SHEET_COST)
    set_language(language)  # for this request's task, and the thread that it starts
    data = await asyncio.to_thread(
        write_sheet, body.game, body.players, body.rules, body.standing, body.names, file_type
    )
    download = {"Content-Disposition": f'attachment; filename="slate.{file_type}"'}
    return Response(data, headers=download, media_type=MEDIA_TYPES[file_type])
