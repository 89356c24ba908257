"""The routes of a tournament and its rounds."""

import secrets
import time
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json
from sqlalchemy import Connection

from beiz.games.interfaces import Json
from beiz.room.clubs import client_state, codes, jobs
from beiz.room.clubs.changes import duplicates, rounds, slates, tournaments
from beiz.room.clubs.errors import stale
from beiz.room.clubs.model import Club, Round, Tournament
from beiz.room.clubs.routes.dependencies import (
    TABLE_BYTES,
    Caller,
    ClubOrganiser,
    TournamentMember,
    TournamentOrganiser,
    answer_with,
)
from beiz.room.clubs.routes.opening import open_table
from beiz.room.clubs.routes.schemas import (
    KeptGames,
    NewRound,
    NewTournament,
    OnlineSettings,
    RoundChanges,
    TournamentChanges,
    checked,
)
from beiz.room.clubs.seatings import read_seating, score_alike, usual_seatings
from beiz.room.clubs.store import queries
from beiz.room.clubs.store.rows import ROUNDS, TABLES
from beiz.room.workers.job_queue import JobKind
from beiz.tournaments.draw import Field, draw_round

router = APIRouter(prefix="/api", tags=["tournaments"])


@router.post("/clubs/{club_id}/tournaments", status_code=201)
async def add_tournament(caller: ClubOrganiser, body: NewTournament) -> Json:
    if body.seatings:
        seatings = checked(body.game, body.seatings)
    else:
        seatings = caller.club.house_rules.get(body.game) or usual_seatings(body.game)
    are_alike = score_alike(body.game, [(each["players"], each["rules"]) for each in seatings])
    tournament = Tournament(
        id=codes.id_for(body.key, caller.club.id, "tournament"),
        club_id=caller.club.id,
        seatings=seatings,
        rank_by=body.rank_by or ("points" if are_alike else "places"),
        members=list(dict.fromkeys(body.members)),
        created_at=time.time(),
        **body.model_dump(include={"name", "date", "game", "pairs", "drop", "weight", "final"}),
    )
    size = len(to_json(tournament))
    await caller.change(lambda connection, _: tournaments.add(connection, tournament), size)
    return {"id": tournament.id}


@router.get("/tournaments/{tournament_id}")
async def show_tournament(caller: TournamentMember) -> Response:
    return await _tournament_answer(caller, caller.club.revision)


@router.patch("/tournaments/{tournament_id}")
async def change_tournament(caller: TournamentOrganiser, body: TournamentChanges) -> Response:
    changes = body.model_dump(exclude_unset=True)
    if body.seatings:
        changes["seatings"] = checked((await caller.read(caller.tournament)).game, body.seatings)

    def change(connection: Connection, club: Club) -> int:
        tournaments.change(connection, caller.tournament(connection), changes)
        return club.revision

    return await _tournament_answer(caller, await caller.change(change))


@router.delete("/tournaments/{tournament_id}", status_code=204)
async def remove_tournament(caller: TournamentOrganiser) -> None:
    def remove(connection: Connection, _club: Club) -> None:
        tournaments.remove(connection, caller.tournament(connection))

    await caller.change(remove)


@router.post("/tournaments/{tournament_id}/rounds", status_code=201)
async def draw(caller: TournamentOrganiser, body: NewRound | None = None) -> Json:
    """The draw runs with no lock held. It is stored only if nothing has changed meanwhile."""
    asked = body or NewRound()
    round_id = codes.id_for(asked.key, caller.shown.id, "round")

    def prepare(connection: Connection) -> Round | Field:
        if earlier := ROUNDS.first(connection, id=round_id):
            return earlier
        tournament = caller.tournament(connection)
        field = rounds.field_of(connection, tournament)
        rounds.check_next(connection, tournament, asked.number or len(field.rounds) + 1)
        rounds.check_fit(field, asked.fill)
        return field

    field = await caller.read(prepare)
    if isinstance(field, Round):
        return await _round_answer(caller, field.number)
    seed = secrets.randbits(64)
    tables = await caller.room.jobs.ask(JobKind.GENERAL, draw_round, field, asked.fill, seed)

    def store(connection: Connection, _club: Club) -> Round:
        tournament = caller.tournament(connection)
        return rounds.add_drawn(connection, tournament, round_id, field, tables, caller.player)

    drawn = await caller.change(store, TABLE_BYTES * len(tables))
    return await _round_answer(caller, drawn.number)


@router.patch("/tournaments/{tournament_id}/rounds/{number}")
async def reseat(caller: TournamentOrganiser, number: int, body: RoundChanges) -> Json:
    wanted = [rounds.Reseating(table.id, table.seats) for table in body.tables]

    def change(connection: Connection, _club: Club) -> None:
        tournament = caller.tournament(connection)
        drawn = rounds.find(connection, tournament, number)
        if body.revision not in (None, drawn.revision):
            raise stale()
        rounds.reseat(connection, tournament, drawn, wanted, caller.player)

    await caller.change(change, TABLE_BYTES * sum(table.id is None for table in wanted))
    return await _round_answer(caller, number)


@router.put("/tournaments/{tournament_id}/rounds/{number}/duplicate")
async def open_duplicate(
    caller: TournamentOrganiser, number: int, request: Request, body: OnlineSettings | None = None
) -> Json:
    """Opens the tables one by one. If that is interrupted, asking again opens the rest."""

    def read(connection: Connection) -> tuple[Round, list[str]]:
        drawn = rounds.find(connection, caller.tournament(connection), number)
        tables = TABLES.all(connection, tournament_id=drawn.tournament_id, round=number)
        duplicates.check_possible(connection, drawn.tournament_id, number)
        return drawn, [table.id for table in tables if not table.result_id]

    drawn, tables = await caller.read(read)
    cards = duplicates.shuffle(drawn)
    for table in tables:
        await open_table(caller, request, table, body or OnlineSettings(), cards)
    return await _round_answer(caller, number)


@router.delete("/tournaments/{tournament_id}/rounds/{number}", status_code=204)
async def withdraw_round(caller: TournamentOrganiser, number: int) -> None:
    def withdraw(connection: Connection, _club: Club) -> None:
        rounds.withdraw(connection, rounds.find(connection, caller.tournament(connection), number))

    await caller.change(withdraw)


@router.post("/tournaments/{tournament_id}/games", status_code=201)
async def add_games(caller: TournamentOrganiser, body: KeptGames, request: Request) -> Json:
    game = (await caller.read(caller.tournament)).game
    kept = [each.evening.model_dump() for each in body.games if each.evening]
    scored = iter(await caller.room.jobs.ask(JobKind.GENERAL, jobs.score_evenings, kept))
    games = [
        slates.KeptGame(
            each.members,
            next(scored)
            if each.evening
            else jobs.Scored(game, read_seating(game, len(each.members), each.rules), each.totals),
        )
        for each in body.games
    ]

    def add(connection: Connection, _club: Club) -> list[str]:
        tournament = caller.tournament(connection)
        return slates.add_games(connection, tournament, games, caller.player, body.key)

    size = len(await request.body()) + TABLE_BYTES * len(games)
    return {"tables": await caller.change(add, size)}


async def _tournament_answer(caller: Caller, revision: int) -> Response:
    tournament, (club, member, is_organiser) = caller.shown.id, caller.membership

    def own_tables(connection: Connection) -> list[str]:
        if is_organiser or member is None:
            return [table.id for table in TABLES.all(connection, tournament_id=tournament)]
        return [table.id for table in queries.tables_of_member(connection, member, tournament)]

    def shared_part(connection: Connection) -> bytes:
        return to_json(client_state.tournament_json(connection, tournament))

    cached = await caller.service.answers.get(
        tournament, revision, partial(caller.read, shared_part)
    )
    cards = {table: codes.card_code(club, table) for table in await caller.read(own_tables)}
    me = {"organiser": is_organiser, "member": member and member.id, "codes": cards}
    return answer_with(cached, {"me": me})


async def _round_answer(caller: Caller, number: int) -> Json:
    def read(connection: Connection) -> Json:
        tournament = caller.tournament(connection)
        drawn = rounds.find(connection, tournament, number)
        return client_state.rounds_json(connection, tournament, [drawn])[0]

    return await caller.read(read)
