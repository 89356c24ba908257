"""Playing at a table: the state, moves, votes, chat and the record."""

from collections.abc import Callable, Coroutine
from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError

from beiz.games.errors import N_
from beiz.room.http.errors import Refusal, too_fast
from beiz.room.tables.changes import chatting, playing, voting
from beiz.room.tables.model.snapshot import Snapshot
from beiz.room.tables.routes.dependencies import (
    Anyone,
    Mover,
    RoomDep,
    Seated,
    TableDep,
    admit_mover,
)
from beiz.room.tables.routes.schemas import Ballot, Message, Move, Proposal, State

router = APIRouter(prefix="/api/tables/{table_id}")


class _MoveRoute(APIRoute):
    """FastAPI describes the move, but its way of finding any route's arguments is too slow here."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        async def handle(request: Request) -> Response:
            caller = await admit_mover(request, request.path_params["table_id"])
            try:
                body = Move.model_validate_json(await request.body())
            except ValidationError as error:
                faults = [fault | {"loc": ("body", *fault["loc"])} for fault in error.errors()]
                raise RequestValidationError(faults) from None
            return await move(body, caller)

        return handle


async def move(body: Move, caller: Mover) -> Response:
    if body.version != caller.table.now.progress.version:
        await caller.table.refresh()
    await caller.table.change(
        lambda now: playing.person_moves(now, caller.seat(now), body.action, body.version)
    )
    return caller.state()


router.add_api_route(
    "/actions", move, methods=["POST"], response_model=State, route_class_override=_MoveRoute
)


@router.get("", response_model=State)
async def show_state(caller: Anyone) -> Response:
    return caller.state()


@router.get("/record")
async def show_record(table: TableDep) -> dict[str, Any]:
    return table.now.game.record(finished_only=True)


@router.post("/votes", response_model=State)
async def propose(body: Proposal, caller: Seated, room: RoomDep) -> Response:
    def change(now: Snapshot) -> Snapshot:
        by, online = caller.seat(now), caller.table.online_seats()
        return voting.propose(now, by, body.kind, body.seat, online, room.settings)

    await caller.table.change(change)
    return caller.state()


@router.post("/votes/{number}", response_model=State)
async def vote(number: int, body: Ballot, caller: Seated) -> Response:
    await caller.table.change(
        lambda now: voting.answer(now, number, caller.seat(now), agree=body.agree)
    )
    return caller.state()


@router.post("/chat", status_code=201)
async def chat(body: Message, caller: Seated, room: RoomDep) -> dict[str, Any]:
    if (body.text is None) == (body.phrase is None):
        raise Refusal(422, "bad-message", N_("Send either a text or a phrase."))
    text = (
        None if body.text is None else chatting.clean_message(body.text, room.settings.chat_length)
    )
    if not room.chats.spend(str(caller.person)):
        raise too_fast()
    now = await caller.table.change(
        lambda now: chatting.say(now, caller.seat(now), text, body.phrase)
    )
    return asdict(now.company.chat[-1])
