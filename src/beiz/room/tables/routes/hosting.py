"""Who hosts a table, and new links for people who have lost theirs."""

from fastapi import APIRouter, Response

from beiz.room.http import tokens
from beiz.room.tables.changes import hosting
from beiz.room.tables.routes.dependencies import Host, Seated
from beiz.room.tables.routes.schemas import HostClaim, NewLink, State

router = APIRouter(prefix="/api/tables/{table_id}")


@router.post("/host", response_model=State)
async def become_host(body: HostClaim, caller: Seated) -> Response:
    table = caller.table
    host_hash = None if body.host_token is None else tokens.digest(body.host_token)
    await table.change(
        lambda state: hosting.become_host(state, caller.seat(state), host_hash, table.attendance)
    )
    return caller.state_response()


@router.post("/seats/{seat}/link", status_code=201)
async def give_new_link(seat: int, body: NewLink, caller: Host) -> dict[str, int | str]:
    table = caller.table
    purpose = f"link for seat {seat} by {body.key}"
    token = tokens.derive(table.state.setup.secret, purpose) if body.key else tokens.new_token()
    token_hash = tokens.digest(token)
    await table.change(
        lambda state: hosting.give_new_link(state, seat, token_hash, table.attendance)
    )
    return {"seat": seat, "token": token}
