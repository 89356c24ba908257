"""No route shows a duplicate table too early. The routes come from the app, so none is left out.

Each test ends with a caller who may look, to show that the same requests do find what is there.
"""

import json
import sqlite3
from contextlib import closing

import pytest
from fixtures.room.club_client import Club
from fixtures.room.duplicate_tables import DuplicateRound, daily_table
from fixtures.room.every_route import Sweep
from fixtures.room.player_client import Player

import beiz

TABLE = "/api/tables/{table_id}"
OPEN_DOORS = {f"GET {TABLE}", f"GET {TABLE}/record", f"WEBSOCKET {TABLE}/events"}
READING = ["GET", "WEBSOCKET"]


def parts_of(data):
    yield data
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from parts_of(part)


class Secrets:
    """All that a finished table knows, but the first hand of seat 0, which snoopers hold too."""

    def __init__(self, table, *others):
        record = table.record()
        self.hands = [sorted(hand) for deal in record["deals"] for hand in deal["hands"]][1:]
        self.totals = beiz.load(record).result()["totals"]
        self.tables = [each.id for each in (table, *others)]
        with closing(sqlite3.connect(table.server.db.removeprefix("sqlite:///"))) as database:
            [(setup,)] = database.execute("SELECT setup FROM tables WHERE id = ?", [table.id])
            self.seeds = [seed for (seed,) in database.execute("SELECT seed FROM duplicate_rounds")]
        self.seeds.append(json.loads(setup)["seed"])

    def leaks(self, sweep, token, **options):
        answers = sweep.answers(token, **options)
        assert not [route for route, (status, _) in answers.items() if status >= 500]
        assert not [
            route for route, (_, text) in answers.items() if any(map(text.count, self.seeds))
        ]
        return {route for route, (_, text) in answers.items() if self._are_in(text)}

    def _are_in(self, text):
        try:
            return any(map(self._is_secret, parts_of(json.loads(text))))
        except ValueError:
            return False

    def _is_secret(self, part):
        if isinstance(part, list):
            return sorted(map(str, part)) in self.hands or part == self.totals
        if not isinstance(part, dict):
            return False
        is_state = "view" in part and part["table"]["id"] in self.tables
        is_ranked = "rank" in part and bool(part.get("scores") or any(part.get("rounds", ())))
        return is_state or is_ranked


@pytest.mark.usefixtures("compiled_coach")
def test_no_route_shows_the_daily_cards_before_the_player_has_finished(server):
    club = Club(server)
    finisher, playing, stopped, waiting = map(club.phone_of, "ABCD")
    finished = daily_table(finisher, "coiffeur").play()
    ahead = daily_table(Player(server), "coiffeur").play(deals=1)
    secrets, day = Secrets(finished, ahead), finisher.get("/api/daily")["today"]
    own = daily_table(playing, "coiffeur")
    daily_table(stopped, "coiffeur").stop()
    seat_token = own.ask("GET", "/seats/me", 0).json()["token"]
    values = {"game": "coiffeur", "day": day, "club_id": club.id, "seat": 0}
    sweeps = [
        Sweep(server, table.id, code=table.state(0)["table"]["code"], **values)
        for table in (finished, ahead)
    ]
    for token in (None, seat_token, playing.token, stopped.token, waiting.token):
        assert not secrets.leaks(sweeps[1], token, methods=[*READING, "POST"])
        assert not secrets.leaks(sweeps[0], token)

    ahead.stop()
    assert secrets.leaks(sweeps[1], finisher.token, methods=READING) >= OPEN_DOORS
    assert secrets.leaks(sweeps[0], finisher.token) >= {
        "GET /api/daily/{game}/{day}",
        "GET /api/daily/{game}/{day}/expert",
        "POST /api/summaries",
    }


def test_no_route_shows_a_duplicate_rounds_cards_or_totals_before_it_is_over(server):
    duplicate = DuplicateRound(server)
    club, tournament, phones = duplicate.club, duplicate.tournament, duplicate.phones
    tournament.do("PATCH", shared=True)
    first, second = duplicate.games
    secrets = Secrets(first.play())
    assert any(secrets.totals), "the other table's totals, still all 0, would look like a leak"
    sweep = Sweep(
        server,
        first.id,
        code=first.state(0)["table"]["code"],
        club_id=club.id,
        tournament_id=tournament.id,
        season_id=club.season().id,
        round_table=duplicate.tables[0].id,
        number=1,
        seat=0,
        game="coiffeur",
    )
    exported = tournament.ask("GET", "/ranking/export").text
    assert not any(str(total) in exported for total in secrets.totals if total > 9)
    assert not secrets.leaks(sweep, club.organiser.token, methods=READING)
    assert not secrets.leaks(sweep, phones["E"].token, methods=[*READING, "POST", "PUT", "PATCH"])
    for token in (None, duplicate.tables[0].card, phones["I"].token):
        assert not secrets.leaks(sweep, token)

    second.play()
    assert secrets.leaks(sweep, phones["E"].token, methods=READING) >= OPEN_DOORS | {
        "GET /api/tournaments/{tournament_id}",
        "GET /api/tournaments/{tournament_id}/ranking",
        "GET /api/tournaments/{tournament_id}/tables/{table_id}",
    }
