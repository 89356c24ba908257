"""Opening a player's daily table, keeping its result, and comparing it with the expert's."""

import time
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from beiz.games.errors import N_
from beiz.games.interfaces import Json
from beiz.room.auth import store as auth
from beiz.room.auth.model import Player
from beiz.room.daily import days, jobs, store
from beiz.room.daily.model import (
    BOT,
    KIND,
    SEAT,
    Attempt,
    DailyGame,
    deal_scores,
    may_see_all,
    usual_setup,
)
from beiz.room.http import tokens
from beiz.room.http.errors import ApiError
from beiz.room.results.model import Result
from beiz.room.room import Room
from beiz.room.tables.changes import creation, seating
from beiz.room.tables.model.log import Duplicate
from beiz.room.tables.model.policy import TablePolicy
from beiz.room.tables.model.state import TableState
from beiz.room.tables.scheduler import bot_seed
from beiz.room.tables.store import queries as tables
from beiz.room.workers.job_queue import JobKind

UNAIDED = TablePolicy(hints_alone=False, take_backs=False, stand_ins=False, stepping_out=False)


class _AlreadyOpenError(Exception):
    """Another request of the same player has just opened the table."""


class DailyService:
    """Make it before the room starts to run."""

    def __init__(self, room: Room) -> None:
        self._room = room
        room.tables.registry.result_hooks.append(_keep_result)
        room.tables.secrecy.rules[KIND] = self._may_look

    @property
    def today(self) -> str:
        return days.day_at(time.time(), self._room.settings.time_zone)

    async def open_table(
        self, player: Player, game: str, day: str, client: str, *, is_practice: bool, pace: float
    ) -> str:
        """The id of the player's table for that day, which is made unless they have one.

        Asked for practice, it gives any unfinished table of the day first: practice would show
        the cards of a game that still counts.
        """

        def existing(connection: Connection) -> str | None:
            own = store.attempts(connection, player_id=player.id, game=game, day=day)
            if is_practice:
                return next((each.table_id for each in own if each.status == "playing"), None)
            return next((each.table_id for each in own), None)

        def add(connection: Connection) -> None:
            auth.lock(connection, player.id)  # so one player's requests take turns
            if existing(connection):
                raise _AlreadyOpenError
            attempt = Attempt(
                player.id, game, day, is_practice, state.id, "playing", [], time.time()
            )
            store.save_attempt(connection, attempt)

        while (table := await self._room.database.read(existing)) is None:
            empty = _new_table(
                await self._daily_game(game, day), is_practice=is_practice, pace=pace
            )
            unheld = tokens.digest(tokens.new_token())  # it opens only to the player's devices
            state = creation.at_version_zero(
                seating.join(empty, unheld, player.name, SEAT, player.id)
            )
            try:
                return (await self._room.tables.create(state, client, also=add)).state.id
            except _AlreadyOpenError:
                continue
        return table

    async def attempt(
        self, player: Player, game: str, day: str, *, prefer_practice: bool
    ) -> tuple[Attempt, bool]:
        """An attempt that is over, and whether the player may see all of that day. Raises 409."""
        own = await self._room.database.read(
            partial(store.attempts, player_id=player.id, game=game, day=day)
        )
        counted = next((each for each in own if not each.is_practice), None)
        attempt = own[-1 if prefer_practice else 0] if own else None
        if attempt is None or attempt.status == "playing":
            raise ApiError(409, "unfinished", N_("Finish that day's game first."))
        return attempt, may_see_all(counted, day, self.today)

    async def compare(self, attempt: Attempt, *, sees_all: bool) -> Json:
        """The expert's game, as far as the player may see it, and where the two parted."""
        daily = await self._daily_game(attempt.game, attempt.day)
        dealt = _new_table(daily)
        seeds = [bot_seed(dealt, f"seat {seat}") for seat in range(daily.players)]
        ask, database = partial(self._room.jobs.ask, JobKind.REVIEW), self._room.database
        expert = daily.expert
        if expert is None:
            expert = await ask(jobs.expert_game, dealt.game.record(), daily.seed, seeds)
            await database.write(partial(store.save_expert, daily=daily, expert=expert))
        table = await database.read(partial(tables.load, table=attempt.table_id))
        played = table and table.game.record(finished_only=True)
        scores = expert["scores"] if sees_all else expert["scores"][: len(attempt.scores)]
        return {
            "scores": scores,
            "total": sum(scores),
            "record": expert["record"] if sees_all else None,
            "rules": daily.rules,
            "partings": await ask(jobs.partings, played, seeds[SEAT]) if played else None,
        }

    async def _daily_game(self, game: str, day: str) -> DailyGame:
        database = self._room.database
        if found := await database.read(partial(store.find_game, game=game, day=day)):
            return found
        drawn = DailyGame(game, day, tokens.new_token(), *usual_setup(game))
        return await database.write(partial(store.add_game, drawn=drawn))

    def _may_look(self, connection: Connection, state: TableState, player: str | None) -> bool:
        """Never without a player, or one who is still playing need only leave out their token."""
        assert state.setup.duplicate
        day = state.setup.duplicate.key
        return player is not None and may_see_all(
            store.counted_attempt(connection, player, state.setup.game, day), day, self.today
        )


def _new_table(daily: DailyGame, *, is_practice: bool = False, pace: float = 1) -> TableState:
    """Dealt, with the bots seated. Nobody gets the host's token."""
    game = creation.new_game(daily.game, daily.players, daily.rules, seed=daily.seed)
    bots = {seat: BOT for seat in range(daily.players) if seat != SEAT}
    policy = replace(TablePolicy() if is_practice else UNAIDED, pace=pace)
    state = creation.new_table(game, tokens.new_token(), bots, policy, {} if is_practice else None)
    return creation.as_duplicate(state, daily.seed, Duplicate(KIND, daily.day))


def _keep_result(connection: Connection, result: Result) -> None:
    """Runs in the transaction that ends any table."""
    if store.attempts(connection, table_id=result.id):
        state = tables.load(connection, result.id)
        assert state
        status = "finished" if state.progress.stage == "over" else "stopped"
        store.end_attempt(connection, result.id, status, deal_scores(state.game))
