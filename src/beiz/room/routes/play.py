"""Playing at a table: the state, moves, votes, chat and the record."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Response

from beiz.games.errors import N_
from beiz.room.access import SEATED, PersonDep, RoomDep, TableDep
from beiz.room.refusals import Refusal, too_fast
from beiz.room.routes.bodies import Ballot, Message, Move, Proposal, State, state_answer
from beiz.room.tables import playing, talk, voting
from beiz.room.tables.seating import seat_of
from beiz.room.tables.snapshot import Snapshot

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/actions", response_model=State, dependencies=[SEATED])
async def move(body: Move, table: TableDep, person: PersonDep) -> Response:
    await table.change(
        lambda now: playing.person_moves(now, seat_of(now, person), body.action, body.version)
    )
    return state_answer(table, person)


@router.get("", response_model=State)
async def show_state(table: TableDep, person: PersonDep) -> Response:
    return state_answer(table, person)


@router.get("/record")
async def show_record(table: TableDep) -> dict[str, Any]:
    return table.now.game.record(finished_only=True)


@router.post("/votes", response_model=State, dependencies=[SEATED])
async def propose(body: Proposal, table: TableDep, person: PersonDep, room: RoomDep) -> Response:
    def change(now: Snapshot) -> Snapshot:
        by, online = seat_of(now, person), table.online_seats()
        return voting.propose(now, by, body.kind, body.seat, online, room.settings)

    await table.change(change)
    return state_answer(table, person)


@router.post("/votes/{number}", response_model=State, dependencies=[SEATED])
async def vote(number: int, body: Ballot, table: TableDep, person: PersonDep) -> Response:
    await table.change(
        lambda now: voting.answer(now, number, seat_of(now, person), agree=body.agree)
    )
    return state_answer(table, person)


@router.post("/chat", status_code=201, dependencies=[SEATED])
async def chat(body: Message, table: TableDep, person: PersonDep, room: RoomDep) -> dict[str, Any]:
    if (body.text is None) == (body.phrase is None):
        raise Refusal(422, "bad-message", N_("Send either a text or a phrase."))
    text = None if body.text is None else talk.clean_message(body.text, room.settings.chat_length)
    if not room.chats.spend(str(person)):
        raise too_fast()
    now = await table.change(lambda now: talk.say(now, seat_of(now, person), text, body.phrase))
    return asdict(now.company.chat[-1])
