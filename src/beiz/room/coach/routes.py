"""Hints, reviews and the adviser. A request carries all that it needs, so any node can answer."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from beiz.coach.interfaces import ADVISER
from beiz.room.coach import jobs
from beiz.room.dependencies import room_of
from beiz.room.http.schemas import FILE_BODY, Body, SeatNumber, Word
from beiz.room.tables import scheduler
from beiz.room.tables.changes import playing, seating
from beiz.room.tables.model.state import TableState
from beiz.room.tables.routes.dependencies import Seated
from beiz.room.workers.job_queue import JobKind

router = APIRouter(prefix="/api")
# The enum is only for OpenAPI. The job checks the name.
AdvisedGame = Annotated[Word, Field(json_schema_extra={"enum": list(ADVISER.games)})]


class HintWish(Body):
    version: int


class OneDeal(Body):
    record: dict[str, Any]


class OneSeat(OneDeal):
    seat: SeatNumber


class OneMove(OneDeal):
    move: int


class RealHand(Body):
    game: AdvisedGame
    players: int | None = None
    rules: dict[str, Any] = Field(default_factory=dict)
    standing: dict[str, Any] = Field(default_factory=dict)
    dealer: SeatNumber
    passes: SeatNumber = 0
    hand: Annotated[list[Word], Field(max_length=100)]


@router.post("/tables/{table_id}/hints")
async def hint(body: HintWish, caller: Seated, request: Request) -> Response:
    def count_hint(state: TableState) -> TableState:
        seat = caller.seat(state)
        counted = seating.count_hint(state, seat)
        playing.check_turn(state, seat, body.version)
        return counted

    state = caller.table.state
    count_hint(state)  # a trial run, so that a bad request costs no search
    view, seed = state.game.view(caller.seat(state)), scheduler.bot_seed(state, "hint")
    answer = await _ask(request, JobKind.HINT, jobs.hint, view, seed)
    await caller.table.change(count_hint)  # before answering, so the others see every hint
    return answer


@router.post("/advice")
async def advise(body: RealHand, request: Request) -> Response:
    question = {name: value for name, value in body if name != "game"}
    return await _ask(request, JobKind.HINT, jobs.advice, body.game, question)


@router.post("/reviews", openapi_extra=FILE_BODY)
async def outline(request: Request) -> Response:
    return await _ask(request, JobKind.REVIEW_PAGE, jobs.outline, await request.body())


@router.post("/deals/positions")
async def positions(body: OneSeat, request: Request) -> Response:
    return await _ask(request, JobKind.REVIEW_PAGE, jobs.positions, body.record, body.seat)


@router.post("/deals/decisions")
async def decisions(body: OneSeat, request: Request) -> Response:
    return await _ask(request, JobKind.REVIEW, jobs.decisions, body.record, body.seat)


@router.post("/deals/choices")
async def choices(body: OneMove, request: Request) -> Response:
    return await _ask(request, JobKind.REVIEW_PAGE, jobs.choices, body.record, body.move)


@router.post("/deals/deciding-trick")
async def deciding_trick(body: OneDeal, request: Request) -> Response:
    return await _ask(request, JobKind.REVIEW, jobs.deciding_trick, body.record)


@router.post("/deals/club")
async def club(body: OneDeal, request: Request) -> Response:
    return await _ask(request, JobKind.REVIEW, jobs.club, body.record)


async def _ask(
    request: Request, kind: JobKind, job: Callable[..., object], *arguments: object
) -> Response:
    room = await room_of(request)
    answer = await room.jobs.ask(kind, jobs.answer, job, *arguments)
    return Response(answer, media_type="application/json")
