"""Playing at a table: the state, moves, votes, chat and the record."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Response

from beiz.games.errors import N_
from beiz.room.dependencies import RoomDep
from beiz.room.http.errors import ApiError, too_fast
from beiz.room.tables import client_state
from beiz.room.tables.changes import attending, chatting, playing, voting
from beiz.room.tables.model.record import record_of
from beiz.room.tables.model.state import TableState
from beiz.room.tables.routes.dependencies import (
    Anyone,
    Caller,
    Mover,
    Reader,
    Seated,
)
from beiz.room.tables.routes.schemas import Ballot, Message, Move, Proposal, State

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/actions", response_model=State)
async def move(body: Move, caller: Mover) -> Response:
    # This gives the move its OpenAPI entry. In a running server, `MoveShortcut` answers first.
    await play_move(body, caller)
    return caller.state_response()


async def play_move(body: Move, caller: Caller) -> None:
    if body.version != caller.table.state.progress.version:
        await caller.table.refresh()
    await caller.table.change(
        lambda state: playing.person_moves(state, caller.seat(state), body.action, body.version)
    )
    await caller.count_online()


@router.get("", response_model=State)
async def show_state(caller: Anyone) -> Response:
    return caller.state_response()


@router.get("/record")
async def show_record(caller: Reader) -> dict[str, Any]:
    return record_of(caller.table.state)


@router.post("/votes", response_model=State)
async def propose(body: Proposal, caller: Seated, room: RoomDep) -> Response:
    def change(state: TableState) -> TableState:
        by, attendance = caller.seat(state), caller.table.attendance
        return voting.propose(state, by, body.kind, body.seat, attendance, room.settings)

    await caller.table.change(change)
    return caller.state_response()


@router.post("/votes/{number}", response_model=State)
async def vote(number: int, body: Ballot, caller: Seated) -> Response:
    await caller.table.change(
        lambda state: voting.answer(state, number, caller.seat(state), agree=body.agree)
    )
    return caller.state_response()


@router.delete("/pause", response_model=State)
async def resume(caller: Seated) -> Response:
    await caller.table.change(attending.resume)
    return caller.state_response()


@router.get("/chat")
async def read_chat(caller: Anyone, after: int = 0) -> dict[str, Any]:
    return {"chat": client_state.chat_after(caller.table.state, after)}


@router.post("/chat", status_code=201)
async def chat(body: Message, caller: Seated, room: RoomDep) -> dict[str, Any]:
    if (body.text is None) == (body.phrase is None):
        raise ApiError(422, "bad-message", N_("Send either a text or a phrase."))
    text = (
        None if body.text is None else chatting.clean_message(body.text, room.settings.chat_length)
    )
    if not room.chats.spend(str(caller.token_hash)):
        raise too_fast()
    state = await caller.table.change(
        lambda state: chatting.say(state, caller.seat(state), text, body.phrase)
    )
    return asdict(state.chat[-1])
